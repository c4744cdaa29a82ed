import type { JsonObject } from '../../fx/json';
import { asList, asObject, asText, getAt } from '../../game/edits/keys';
import { AssistFailure, cutOff } from './failure';
import type { ModelFacts } from './models';
import type { Prompt } from './prompt';
import type { Provider } from './providers';

/** What a model has sent so far. */
export interface Reply {
  text: string;
  thinking: string;
  refusal: string;
  /** Why it stopped, in the provider's word. */
  stop: string;
  promptTokens?: number;
}

/** One provider's wire format. */
export interface Adapter {
  path: string;
  modelsPath: string;
  headers: Record<string, string>;
  body(prompt: Prompt, model: ModelFacts, provider: Provider): JsonObject;
  /** Adds an event of a stream, or a whole message from a server that does not stream. False if it is neither. */
  gather(reply: Reply, part: JsonObject): boolean;
}

/** Thinking counts against the answer's room, and at a higher effort it can use all of it. */
const EFFORT = 'medium';

const anthropic: Adapter = {
  path: '/messages',
  modelsPath: '/models?limit=1000',
  headers: { 'anthropic-version': '2026-10-21', 'anthropic-dangerous-direct-browser-access': 'true' },
  body: ({ system, user, schema }, { id, mostTokens, takesEffort }) => ({
    model: id,
    max_tokens: mostTokens,
    stream: true,
    system,
    messages: [{ role: 'user', content: user }],
    output_config: { format: { type: 'json_schema', schema }, ...(takesEffort && { effort: EFFORT }) },
  }),
  gather(reply, { type, content, delta, stop_reason: stop }) {
    for (const block of [...asList(content), delta].map(asObject)) {
      reply.text += asText(block.text);
      reply.thinking += asText(block.thinking);
    }
    reply.stop ||= asText(stop ?? asObject(delta).stop_reason);
    return Array.isArray(content) || type === 'message_start';
  },
};

const openai: Adapter = {
  path: '/chat/completions',
  modelsPath: '/models',
  headers: {},
  body: ({ system, user, schema }, model, { lengthField = 'max_tokens', extras }) => ({
    model: model.id,
    [lengthField]: model.mostTokens,
    stream: true,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'proposal', strict: true, schema } },
    ...(model.takesEffort && { reasoning_effort: EFFORT }),
    ...extras,
  }),
  gather(reply, { choices, usage }) {
    const { message, delta, finish_reason: stop } = asObject(getAt(choices, [0]));
    const { content, reasoning_content, reasoning, refusal } = asObject(delta ?? message);
    reply.text += asText(content);
    reply.thinking += asText(reasoning_content ?? reasoning);
    reply.refusal += asText(refusal);
    reply.stop ||= asText(stop);
    reply.promptTokens ??= asObject(usage).prompt_tokens as number | undefined;
    return asList(choices).length > 0;
  },
};

export const ADAPTERS: Record<Provider['api'], Adapter> = { anthropic, openai };

/** The model's answer. Throws if the model did not finish. */
export function answerOf({ text, thinking, refusal, stop }: Reply): string {
  if (refusal || stop === 'refusal' || stop === 'content_filter') {
    throw new AssistFailure(
      'The model declined to answer',
      'Something in the game’s text may have set off its filters. Try another model, or the built-in suggestions.',
      refusal || text,
    );
  }
  if (['max_tokens', 'model_context_window_exceeded', 'length'].includes(stop)) throw cutOff();
  if (stop === 'schema_enforcement_failed') {
    throw new AssistFailure(
      'The model could not keep to the schema',
      'The provider gave up on making the answer fit. Ask again, or try another model.',
    );
  }
  // Under a schema, LM Studio may file a thinking model's whole answer as its reasoning.
  if (['end_turn', 'stop', 'eos'].includes(stop)) return text.trim() ? text : thinking;
  throw new AssistFailure(
    'The model stopped early',
    'It gave no complete answer, or the connection broke. Ask again, or try another model.',
    stop,
  );
}
