import { isObject, type JsonObject } from '../../fx/json';
import { asList, asObject, asText, getAt } from '../../game/edits/keys';
import { plural } from '../../lab/figures';
import { ADAPTERS } from './adapters';
import { AssistFailure, excerpt } from './failure';
import { errorIn, failureOf, unreachable } from './http-failures';
import type { Prompt } from './prompt';
import { parseAddress, PROVIDERS, type ProviderId } from './providers';

/** The designer's own model. It comes from this browser's settings, and never from a game. */
export interface Endpoint {
  provider: ProviderId;
  address: string;
  key: string;
  model: string;
  timeoutSeconds: number;
}

export interface CallControl {
  /** Cancelling rejects with the signal's reason. */
  signal?: AbortSignal;
  /** A busy endpoint is about to be asked once more. */
  onRetry?: (waitMs: number) => void;
}

const BACK_OFF_MS = 2000;
/** The designer is told of a longer wait, and not made to sit through it. */
const LONGEST_WAIT_MS = 15_000;
const SHORTEST_SECRET = 8;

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

async function call(
  endpoint: Endpoint,
  path: string,
  body: JsonObject | undefined,
  cancel?: AbortSignal,
): Promise<JsonObject> {
  const provider = PROVIDERS[endpoint.provider];
  const key = endpoint.key.trim();
  const { address, mistake } = parseAddress(endpoint.address);
  if (address === undefined) throw new AssistFailure('The address cannot be used', mistake);
  if (!/^[!-~]*$/.test(key))
    throw new AssistFailure(
      'The key cannot be sent',
      'It holds a space or an unusual character. Copy it again.',
    );
  const timeout = AbortSignal.timeout(endpoint.timeoutSeconds * 1000);
  let response: Response;
  let text: string;
  try {
    response = await fetch(address + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...ADAPTERS[provider.api].headers,
        ...(body && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: body && JSON.stringify(body),
      signal: cancel ? AbortSignal.any([cancel, timeout]) : timeout,
      // A redirect would take the game, and perhaps the key, to a place that the designer never named.
      redirect: 'error',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
    });
    text = await response.text();
  } catch {
    cancel?.throwIfAborted();
    if (!timeout.aborted) throw unreachable(address, provider);
    const advice = `Nothing came within ${plural(endpoint.timeoutSeconds, 'second')}. Allow more time in the model’s settings, or use a faster model.`;
    throw new AssistFailure('The model took too long', advice);
  }
  const reply = jsonOf(text, key);
  if (!response.ok || errorIn(reply)) throw failureOf(response, reply);
  if (!isObject(reply)) throw notAModel();
  return reply;
}

function pause(ms: number, signal?: AbortSignal): Promise<unknown> {
  const over = AbortSignal.any([AbortSignal.timeout(Math.ceil(ms)), ...(signal ? [signal] : [])]);
  return new Promise((resolve) =>
    over.aborted ? resolve(undefined) : over.addEventListener('abort', resolve),
  );
}

/** The model's text. A busy endpoint is asked a second time; nothing else is. */
export async function askModel(
  endpoint: Endpoint,
  prompt: Prompt,
  { signal, onRetry }: CallControl = {},
): Promise<string> {
  const provider = PROVIDERS[endpoint.provider];
  const adapter = ADAPTERS[provider.api];
  const send = (): Promise<JsonObject> =>
    call(endpoint, adapter.path, adapter.body(prompt, endpoint.model.trim(), provider), signal);
  const reply = await send().catch(async (error: unknown) => {
    const asked = error instanceof AssistFailure ? error.retryAfterMs : undefined;
    const wait = asked === null ? BACK_OFF_MS : asked;
    if (wait === undefined || wait > LONGEST_WAIT_MS) throw error;
    onRetry?.(wait);
    await pause(wait, signal);
    return send();
  });
  const text = adapter.read(reply);
  if (text === undefined) throw notAModel();
  return text;
}

export async function listModels(endpoint: Endpoint, signal?: AbortSignal): Promise<string[]> {
  const { data } = await call(
    endpoint,
    ADAPTERS[PROVIDERS[endpoint.provider].api].modelsPath,
    undefined,
    signal,
  );
  if (data === undefined) throw notAModel();
  const takesSchema = (model: unknown): boolean => {
    const support = getAt(model, ['capabilities', 'structured_outputs']);
    return support !== false && asObject(support).supported !== false;
  };
  return [
    ...new Set(
      asList(data)
        .filter(takesSchema)
        .map((model) => asText(asObject(model).id)),
    ),
  ].filter(Boolean);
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
