import type { JsonObject } from '../../fx/json';
import { asList, asObject, asText, getAt } from '../../game/edits/keys';
import { AssistFailure, cutOff } from './failure';
import type { Prompt } from './prompt';
import type { Provider } from './providers';

/** One provider's wire format. */
export interface Adapter {
  path: string;
  modelsPath: string;
  headers: Record<string, string>;
  body(prompt: Prompt, model: string, provider: Provider): JsonObject;
  /** The model's text; undefined if this is no reply of this format. Throws if the model did not finish. */
  read(reply: JsonObject): string | undefined;
}

const MOST_TOKENS = 16_000;

const refusal = (words: string): AssistFailure =>
  new AssistFailure(
    'The model declined to answer',
    'Something in the game’s text may have set off its filters. Try another model, or the built-in suggestions.',
    words,
  );

const anthropic: Adapter = {
  path: '/messages',
  modelsPath: '/models?limit=1000',
  headers: { 'anthropic-version': '2026-10-21', 'anthropic-dangerous-direct-browser-access': 'true' },
  body: ({ system, user, schema }, model) => ({
    model,
    max_tokens: MOST_TOKENS,
    system,
    messages: [{ role: 'user', content: user }],
    output_config: { format: { type: 'json_schema', schema } },
  }),
  read({ content, stop_reason: stop }) {
    if (!Array.isArray(content)) return undefined;
    const text = content
      .map(asObject)
      .flatMap((block) => (block.type === 'text' ? asText(block.text) : []))
      .join('');
    if (stop === 'end_turn') return text;
    if (stop === 'max_tokens' || stop === 'model_context_window_exceeded') throw cutOff();
    if (stop === 'refusal') throw refusal(text);
    throw new AssistFailure(
      'The model stopped early',
      'It gave no complete answer. Ask again, or try another model.',
      asText(stop),
    );
  },
};

const openai: Adapter = {
  path: '/chat/completions',
  modelsPath: '/models',
  headers: {},
  body: ({ system, user, schema }, model, { lengthField = 'max_tokens', extras }) => ({
    model,
    [lengthField]: MOST_TOKENS,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'proposal', strict: true, schema } },
    ...extras,
  }),
  read({ choices }) {
    const [choice] = asList(choices);
    if (choice === undefined) return undefined;
    const [stop, declined] = [['finish_reason'], ['message', 'refusal']].map((keys) =>
      asText(getAt(choice, keys)),
    );
    if (declined || stop === 'content_filter') throw refusal(declined);
    if (stop === 'length') throw cutOff();
    return asText(getAt(choice, ['message', 'content']));
  },
};

export const ADAPTERS: Record<Provider['api'], Adapter> = { anthropic, openai };
