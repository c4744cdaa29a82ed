import { createParser } from 'eventsource-parser';
import { isObject, type JsonObject } from '../../fx/json';
import { asList, asObject, asText } from '../../game/edits/keys';
import { plural } from '../../lab/figures';
import { ADAPTERS, answerOf, type Reply } from './adapters';
import { AssistFailure, excerpt } from './failure';
import { errorIn, failureOf, unreachable } from './http-failures';
import { factsOf, isUsable, type ModelFacts } from './models';
import type { Prompt } from './prompt';
import { parseAddress, PROVIDERS, type ProviderId } from './providers';

/** The designer's own model. It comes from this browser's settings, and never from a game. */
export interface Endpoint {
  provider: ProviderId;
  address: string;
  key: string;
  model: string;
  /** The longest silence. An answer that keeps coming may take any time. */
  timeoutSeconds: number;
}

export interface CallControl {
  /** Cancelling rejects with the signal's reason. */
  signal?: AbortSignal;
  /** A busy endpoint is about to be asked once more. */
  onRetry?: (waitMs: number) => void;
  onProgress?: (reply: Reply) => void;
}

const BACK_OFF_MS = 2000;
/** The designer is told of a longer wait, and not made to sit through it. */
const LONGEST_WAIT_MS = 15_000;
const SHORTEST_SECRET = 8;
/** Our prompts take a token for every three or four characters. */
const MOST_CHARACTERS_PER_TOKEN = 5;
const SMALLEST_CONTEXT = 2000;

const TEST_PROMPT: Prompt = {
  system: 'This is a connection test.',
  user: 'Reply with the JSON object {"ok": true}.',
  schema: {
    type: 'object',
    properties: { ok: { type: 'boolean' } },
    required: ['ok'],
    additionalProperties: false,
  },
};

/** Endpoints quote keys in their errors. A short one, such as a local server's "ollama", is a word and no secret. */
const withoutKey = (text: string, key: string): string =>
  key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '[your key]');

function jsonOf(text: string, key: string): unknown {
  try {
    return JSON.parse(text, (_, value: unknown) =>
      typeof value === 'string' ? withoutKey(value, key) : value,
    );
  } catch {
    return undefined;
  }
}

const notAModel = (): AssistFailure =>
  new AssistFailure(
    'That is not a model’s endpoint',
    'Something answered, but not as this provider would. Check the provider, and the address, which usually ends in /v1.',
  );

/** Hands over each event of a stream, or else the whole body. */
async function readParts(
  response: Response,
  onText: (text: string) => void,
  onBytes: () => void,
): Promise<void> {
  if (!response.ok || !response.headers.get('content-type')?.includes('text/event-stream'))
    return onText(await response.text());
  const parser = createParser({ onEvent: ({ data }) => data !== '[DONE]' && onText(data) });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    parser.feed(chunk.value);
  }
}

async function call(
  endpoint: Endpoint,
  path: string,
  body: JsonObject | undefined,
  onPart: (part: JsonObject) => void,
  cancel?: AbortSignal,
): Promise<void> {
  const provider = PROVIDERS[endpoint.provider];
  const key = endpoint.key.trim();
  const { address, mistake } = parseAddress(endpoint.address);
  if (address === undefined) throw new AssistFailure('The address cannot be used', mistake);
  if (!/^[!-~]*$/.test(key))
    throw new AssistFailure(
      'The key cannot be sent',
      'It holds a space or an unusual character. Copy it again.',
    );
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), endpoint.timeoutSeconds * 1000);
  };
  wait();
  try {
    const response = await fetch(address + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...ADAPTERS[provider.api].headers,
        ...(body && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: body && JSON.stringify(body),
      signal: cancel ? AbortSignal.any([cancel, silence.signal]) : silence.signal,
      // A redirect would take the game, and perhaps the key, to a place that the designer never named.
      redirect: 'error',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
    });
    const onText = (text: string): void => {
      const part = jsonOf(text, key);
      if (!response.ok || errorIn(part)) throw failureOf(response, part);
      if (!isObject(part)) throw notAModel();
      onPart(part);
    };
    await readParts(response, onText, wait);
  } catch (error) {
    cancel?.throwIfAborted();
    if (error instanceof AssistFailure) throw error;
    if (!silence.signal.aborted) throw unreachable(address, provider);
    const advice = `Nothing came for ${plural(endpoint.timeoutSeconds, 'second')}. Allow more time in the model’s settings, or use a faster model.`;
    throw new AssistFailure('The model took too long', advice);
  } finally {
    clearTimeout(timer);
    // A stream that has reported an error may still be open.
    silence.abort();
  }
}

function pause(ms: number, signal?: AbortSignal): Promise<unknown> {
  const over = AbortSignal.any([AbortSignal.timeout(Math.ceil(ms)), ...(signal ? [signal] : [])]);
  return new Promise((resolve) =>
    over.aborted ? resolve(undefined) : over.addEventListener('abort', resolve),
  );
}

async function listed(endpoint: Endpoint, signal?: AbortSignal): Promise<JsonObject[]> {
  let data: unknown;
  const { modelsPath } = ADAPTERS[PROVIDERS[endpoint.provider].api];
  await call(endpoint, modelsPath, undefined, (part) => (data = part.data), signal);
  if (data === undefined) throw notAModel();
  return asList(data).map(asObject);
}

export async function listModels(endpoint: Endpoint, signal?: AbortSignal): Promise<string[]> {
  const ids = (await listed(endpoint, signal)).filter(isUsable).map(({ id }) => asText(id));
  return [...new Set(ids)].filter(Boolean);
}

/** If the list cannot be read, the question itself will meet the cause and name it. */
async function lookUp(endpoint: Endpoint, signal?: AbortSignal): Promise<ModelFacts> {
  const [provider, id] = [PROVIDERS[endpoint.provider], endpoint.model.trim()];
  const models = provider.describesModels ? await listed(endpoint, signal).catch(() => []) : [];
  return factsOf(
    id,
    provider,
    models.find((model) => model.id === id),
  );
}

function checkPromptWasRead({ system, user }: Prompt, { promptTokens = Infinity }: Reply): void {
  const least = Math.round((system.length + user.length) / MOST_CHARACTERS_PER_TOKEN);
  if (least < SMALLEST_CONTEXT || promptTokens >= least) return;
  throw new AssistFailure(
    'The model saw only part of the prompt',
    `It read ${plural(promptTokens, 'token')} of more than ${least.toLocaleString('en')}. Start Ollama with a larger OLLAMA_CONTEXT_LENGTH.`,
  );
}

/** The model's text. A busy endpoint is asked a second time; nothing else is. */
export async function askModel(
  endpoint: Endpoint,
  prompt: Prompt,
  { signal, onRetry, onProgress }: CallControl = {},
): Promise<string> {
  const provider = PROVIDERS[endpoint.provider];
  const adapter = ADAPTERS[provider.api];
  const body = adapter.body(prompt, await lookUp(endpoint, signal), provider);

  async function send(): Promise<Reply> {
    const reply: Reply = { text: '', thinking: '', refusal: '', stop: '' };
    let isModel = false;
    const onPart = (part: JsonObject): void => {
      isModel = adapter.gather(reply, part) || isModel;
      onProgress?.(reply);
    };
    await call(endpoint, adapter.path, body, onPart, signal);
    if (!isModel) throw notAModel();
    return reply;
  }

  const reply = await send().catch(async (error: unknown) => {
    const asked = error instanceof AssistFailure ? error.retryAfterMs : undefined;
    const wait = asked === null ? BACK_OFF_MS : asked;
    if (wait === undefined || wait > LONGEST_WAIT_MS) throw error;
    onRetry?.(wait);
    await pause(wait, signal);
    return send();
  });
  if (provider.cutsPrompts) checkPromptWasRead(prompt, reply);
  // A stream may split the key between two events.
  const key = endpoint.key.trim();
  const [text, thinking, refusal] = [reply.text, reply.thinking, reply.refusal].map((part) =>
    withoutKey(part, key),
  );
  return answerOf({ ...reply, text, thinking, refusal });
}

/** A real, tiny question with nothing of the game in it: some servers list their models without a key. */
export async function testConnection(endpoint: Endpoint, signal?: AbortSignal): Promise<void> {
  const text = await askModel(endpoint, TEST_PROMPT, { signal });
  if (/"ok"\s*:\s*true/.test(text)) return;
  throw new AssistFailure(
    'The model ignored the schema',
    'The connection works, but this model may not give usable proposals.',
    excerpt(text),
  );
}
