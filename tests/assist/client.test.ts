import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { askModel, listModels, testConnection } from '../../src/assist/model/client';
import { buildPrompt } from '../../src/assist/model/prompt';
import { isBlockedBySafari, parseAddress, PROVIDERS } from '../../src/assist/model/providers';
import { withoutVerbs } from './helpers';
import { MOCK_KEY, startMock } from './mock-endpoint';

const PROMPT = buildPrompt(withoutVerbs('starters/simple'), { task: { kind: 'game' }, description: '' });

let mock;
beforeEach(async () => (mock = await startMock()) && undefined);
afterEach(() => mock.close());

/** Every provider is pointed at the mock, never at its own address. */
const endpoint = (provider = 'other', more = {}) => ({
  provider,
  address: mock.addressOf(PROVIDERS[provider].api),
  key: MOCK_KEY,
  model: 'mock-large',
  timeoutSeconds: 60,
  ...more,
});

test.each(Object.keys(PROVIDERS))('%s lists its models, and is asked in its own format', async (provider) => {
  mock.replies.push({ text: 'Hello' });
  expect(await askModel(endpoint(provider), PROMPT)).toBe('Hello');
  expect(await listModels(endpoint(provider))).toEqual(['mock-large', 'mock-small']);
  const [{ body, text }] = mock.calls;
  expect('max_completion_tokens' in body).toBe(provider === 'openai');
  expect('max_tokens' in body).toBe(provider !== 'openai');
  expect(body.provider).toEqual(provider === 'openrouter' ? { require_parameters: true } : undefined);
  expect(text).not.toContain(MOCK_KEY);
});

test.each([
  [{ status: 429, error: 'Quota', type: 'insufficient_quota' }, 'The account is out of credit'],
  [{ status: 400, error: 'Your credit balance is too low' }, 'The account is out of credit'],
  [
    { status: 401, error: 'CORS requests are not allowed for this Organization' },
    'Your organisation bars calls from browsers',
  ],
  [
    { status: 429, error: 'Rate limit. See /account/billing', headers: { 'x-should-retry': 'false' } },
    'Too many requests',
  ],
  [
    { status: 404, error: 'No endpoints found that can handle the requested parameters.' },
    'No provider of this model takes a schema',
  ],
  [{ events: [{ choices: [{ delta: { content: '{' } }] }] }, 'The model stopped early'],
  [{ events: [{ error: { message: 'Upstream' } }] }, 'The endpoint failed while answering'],
  [{ status: 403, error: 'Moderated' }, 'The endpoint does not allow this'],
  [{ status: 404, raw: { error: 'model not found' } }, 'No such model or address'],
  [{ status: 400, raw: '<html>' }, 'The endpoint rejected the request'],
  [
    { status: 529, error: 'Overloaded', headers: { 'x-should-retry': 'false' } },
    'The endpoint is having trouble',
  ],
  [
    {
      status: 429,
      error: 'Slow',
      headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() },
    },
    'Too many requests',
  ],
  [{ raw: { choices: [{ error: { message: 'Upstream' } }] } }, 'The endpoint failed while answering'],
  [{ raw: '<html>' }, 'That is not a model’s endpoint'],
  [{ raw: { hello: 1 } }, 'That is not a model’s endpoint'],
])('a failure is named, and not asked again: %j', async (reply, title) => {
  mock.replies.push(reply);
  await expect(askModel(endpoint(), PROMPT)).rejects.toMatchObject({ title });
  expect(mock.calls).toHaveLength(1);
});

test.each([
  ['anthropic', 'mock-large', 64_000, 'medium'],
  ['anthropic', 'mock-small', 8192, undefined],
  ['anthropic', 'unlisted', 16_000, undefined],
  ['openrouter', 'mock-large', 64_000, 'medium'],
  ['openai', 'gpt-5', 64_000, 'medium'],
  ['openai', 'gpt-4o', 16_000, undefined],
  ['lm_studio', 'mock-large', 16_000, undefined],
])('%s gives %s the room and the effort that it takes', async (provider, model, room, effort) => {
  mock.replies.push({ text: 'Hello' });
  await askModel(endpoint(provider, { model }), PROMPT);
  const [{ body }] = mock.calls;
  expect(body.max_tokens ?? body.max_completion_tokens).toBe(room);
  expect(body.reasoning_effort ?? body.output_config?.effort).toBe(effort);
});

test('the time limit is on silence, not on a long answer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const events = ['Three ', 'slow ', 'pieces'].map((content, at) => ({
    choices: [{ delta: { content }, finish_reason: at === 2 ? 'stop' : null }],
  }));
  let heard;
  const between = () => new Promise((resolve) => (heard = resolve));
  const onProgress = () => {
    vi.advanceTimersByTime(40_000);
    heard();
  };
  mock.replies.push({ events, between });
  const answer = await askModel(endpoint(), PROMPT, { onProgress }).finally(() => vi.useRealTimers());
  expect(answer).toBe('Three slow pieces');
});

test('an answer is found in the reasoning, and in a reply that is not streamed', async () => {
  mock.replies.push(
    { text: '{"ok": true}', field: 'reasoning_content' },
    { raw: { choices: [{ message: { content: 'Whole' }, finish_reason: 'stop' }] } },
  );
  expect(await askModel(endpoint('lm_studio'), PROMPT)).toBe('{"ok": true}');
  expect(await askModel(endpoint(), PROMPT)).toBe('Whole');
});

test.each([
  ['ollama', { usage: { prompt_tokens: 2048 } }, 'The model saw only part of the prompt'],
  ['anthropic', { stop: 'schema_enforcement_failed' }, 'The model could not keep to the schema'],
])('%s’s own way of failing is named', async (provider, reply, title) => {
  mock.replies.push({ text: '{}', ...reply });
  await expect(askModel(endpoint(provider), PROMPT)).rejects.toMatchObject({ title });
});

test('only Safari on https is kept from a local model', () => {
  const safari = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15';
  const chrome = 'Mozilla/5.0 (Macintosh) AppleWebKit/537.36 Chrome/156.0 Safari/537.36';
  const [local, hosted] = ['http://localhost:1234/v1', 'https://forge.example/'];
  expect(isBlockedBySafari(local, hosted, safari)).toBe(true);
  expect(isBlockedBySafari(local, hosted, chrome)).toBe(false);
  expect(isBlockedBySafari(local, 'http://localhost/', safari)).toBe(false);
});

test('a busy endpoint is asked once more, unless the wait is cancelled', async () => {
  const busy = { status: 503, error: 'Busy', headers: { 'retry-after-ms': '5' } };
  mock.replies.push(busy, busy, busy);
  await expect(askModel(endpoint(), PROMPT)).rejects.toMatchObject({
    title: 'The endpoint is having trouble',
    quote: 'Busy',
  });
  const abort = new AbortController();
  await expect(
    askModel(endpoint(), PROMPT, { signal: abort.signal, onRetry: () => abort.abort() }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(mock.calls).toHaveLength(3);
});

test('a redirect is not followed', async () => {
  mock.replies.push({
    status: 307,
    raw: '',
    headers: { location: `${mock.addressOf('anthropic')}/messages` },
  });
  await expect(askModel(endpoint(), PROMPT)).rejects.toMatchObject({
    message: expect.stringContaining('redirects'),
  });
  expect(mock.calls).toHaveLength(1);
});

test('a key is taken out of whatever comes back, and a mangled one is not sent', async () => {
  mock.replies.push({ text: `You sent ${MOCK_KEY}` });
  expect(await askModel(endpoint(), PROMPT)).toBe('You sent [your key]');
  await expect(askModel(endpoint('other', { key: 'a key…' }), PROMPT)).rejects.toMatchObject({
    title: 'The key cannot be sent',
  });
  expect(mock.calls).toHaveLength(1);
});

test('the connection test needs an answer in the schema', async () => {
  mock.replies.push({ answer: { ok: true } }, { text: 'Hi!' });
  await testConnection(endpoint());
  await expect(testConnection(endpoint())).rejects.toMatchObject({ title: 'The model ignored the schema' });
});

test('addresses have one spelling, and must be private on the way', () => {
  expect(parseAddress(' HTTPS://Models.Example/v1/chat/completions/ ').address).toBe(
    'https://models.example/v1',
  );
  for (const text of [
    '',
    'models.example',
    'http://models.example/v1',
    'https://a:b@models.example',
    'https://models.example?key=1',
    'file:///v1',
  ])
    expect(parseAddress(text).mistake).toBeTruthy();
});
