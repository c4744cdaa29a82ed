import { createServer } from 'node:http';

export const MOCK_KEY = 'mock-key-0123456789';

const ALLOWED_HEADERS = {
  anthropic: [
    'authorization',
    'content-type',
    'anthropic-version',
    'anthropic-dangerous-direct-browser-access',
  ],
  // As strict as the strictest compatible server.
  openai: ['authorization', 'content-type'],
};
const BARRED_KEYWORDS = {
  anthropic:
    'oneOf not minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems $ref'.split(
      ' ',
    ),
  openai: 'allOf oneOf not if default $ref prefixItems'.split(' '),
};
const DEEPEST = 10;

/** The first of the provider's rules that a schema breaks. */
export function schemaFault(api, schema, depth = 1) {
  if (depth === 1 && schema?.type !== 'object') return 'the root must be an object';
  if (depth > DEEPEST) return 'nested too deeply';
  const barred = BARRED_KEYWORDS[api].find((keyword) => keyword in schema);
  if (barred) return `${barred} is not supported`;
  if (!schema.type || schema.anyOf) return 'each part needs one type';
  if (schema.minItems > 1 || schema.enum?.length > 1000) return 'a bound is too large';
  if (schema.type === 'array') return schemaFault(api, schema.items, depth + 1);
  if (schema.type !== 'object') return undefined;
  if (schema.additionalProperties !== false) return 'objects must be closed';
  const optional = Object.keys(schema.properties).find((name) => !schema.required?.includes(name));
  if (optional) return `${optional} must be required`;
  return Object.values(schema.properties)
    .map((part) => schemaFault(api, part, depth + 1))
    .find(Boolean);
}

function requestFault(api, { headers, body }) {
  if (!body.stream) return 'a long answer must be streamed';
  if (api === 'openai') {
    const { type, json_schema: format } = body.response_format ?? {};
    return type === 'json_schema' && format.strict && format.name
      ? schemaFault(api, format.schema)
      : 'no strict schema';
  }
  if (!headers['anthropic-version']) return 'anthropic-version is required';
  if (!body.max_tokens) return 'max_tokens is required';
  if (['temperature', 'top_p', 'top_k', 'tool_choice'].some((key) => key in body)) return 'unsupported field';
  if (body.messages.some(({ role }) => role !== 'user')) return 'only user messages are taken';
  return schemaFault(api, body.output_config?.format?.schema);
}

const errorBody = (api, message, type = 'api_error') =>
  api === 'anthropic'
    ? { type: 'error', error: { type, message } }
    : { error: { message, type, code: null } };

const STOPS = {
  anthropic: { done: 'end_turn', cut: 'max_tokens', refused: 'refusal' },
  openai: { done: 'stop', cut: 'length', refused: 'stop' },
};

/** The events of a streamed reply. Its text comes in pieces of seven characters. */
function eventsOf(api, { answer, text = JSON.stringify(answer), stop = 'done', field = 'content', usage }) {
  const reason = STOPS[api][stop] ?? stop;
  const pieces = text.match(/.{1,7}/gsu) ?? [];
  if (api === 'anthropic')
    return [
      { type: 'message_start', message: { content: [] } },
      { type: 'content_block_delta', delta: { type: 'thinking_delta', thinking: '{"no": 1}' } },
      { type: 'ping' },
      ...pieces.map((piece) => ({ type: 'content_block_delta', delta: { type: 'text_delta', text: piece } })),
      { type: 'message_delta', delta: { stop_reason: reason } },
      { type: 'message_stop' },
    ];
  return [
    ...pieces.map((piece) => ({ choices: [{ delta: { [stop === 'refused' ? 'refusal' : field]: piece } }] })),
    { choices: [{ delta: {}, finish_reason: reason }] },
    { choices: [], usage },
    '[DONE]',
  ];
}

const MODELS = [
  {
    id: 'mock-large',
    max_tokens: 128_000,
    capabilities: { effort: { supported: true, medium: { supported: true } } },
    supported_parameters: ['structured_outputs', 'reasoning_effort'],
  },
  { id: 'mock-small', max_tokens: 8192 },
  { id: 'mock-old', capabilities: { structured_outputs: { supported: false } } },
  { id: 'mock-plain', supported_parameters: ['max_tokens'] },
  { id: 'mock-leaving', lifecycle: 'deprecated' },
];

/**
 * A model's endpoint on a free loopback port, at `/anthropic/v1` and `/openai/v1`. Each call takes the next of
 * `replies`: `{ answer | text, stop }` or `{ events }`, which are streamed, `{ status, error, type, headers }` or `{ raw }`, with `after` (a promise to
 * wait for) or `noCors`.
 */
export async function startMock() {
  const mock = { replies: [], calls: [], listings: [] };
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const [, api, , ...rest] = url.split('?')[0].split('/');
    const cors = {
      'access-control-allow-origin': headers.origin ?? '*',
      'access-control-expose-headers': 'retry-after',
    };
    const send = (status, body, more = cors) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...more })
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    if (!(api in ALLOWED_HEADERS)) return send(404, { error: 'Not found' });
    if (method === 'OPTIONS')
      return send(204, '', { ...cors, 'access-control-allow-headers': ALLOWED_HEADERS[api].join() });

    const text = Buffer.concat(await request.toArray()).toString();
    const call = { api, url, headers, text, body: text ? JSON.parse(text) : undefined, isAborted: false };
    (method === 'GET' ? mock.listings : mock.calls).push(call);
    response.on('close', () => (call.isAborted = !response.writableEnded));
    if (api === 'anthropic' && headers.origin && !headers['anthropic-dangerous-direct-browser-access'])
      return send(401, errorBody(api, 'CORS requests must set the browser header'), {});
    if (headers.authorization !== `Bearer ${MOCK_KEY}`)
      return send(
        401,
        errorBody(api, `Incorrect API key: ${headers.authorization?.slice(7)}`, 'authentication_error'),
      );
    if (rest.join() === 'models') return send(200, { data: MODELS });
    if (rest.join('/') !== (api === 'anthropic' ? 'messages' : 'chat/completions'))
      return send(404, errorBody(api, 'Not found'));
    const fault = requestFault(api, call);
    if (fault) return send(400, errorBody(api, fault, 'invalid_request_error'));

    const reply = mock.replies.shift() ?? { status: 400, error: 'The test scripted no reply.' };
    await reply.after;
    const more = { ...(reply.noCors ? {} : cors), ...reply.headers };
    if (reply.raw !== undefined || reply.error)
      return send(reply.status ?? 200, reply.raw ?? errorBody(api, reply.error, reply.type), more);
    response.writeHead(200, { 'content-type': 'text/event-stream', ...more });
    for (const event of reply.events ?? eventsOf(api, reply)) {
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
      await reply.between?.();
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(mock, {
    addressOf: (api) => `${origin}/${api}/v1`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}

export const NEVER = new Promise(() => undefined);

export const setting = (name, value, reason = '') => ({ name, value, reason });
export const verb = (id, preset, slots = [], more = {}) => ({
  id,
  label: id,
  reason: '',
  preset,
  slots,
  bindings: [],
  ...more,
});
export const gameAnswer = (verbs, more = {}) => ({
  new_zones: [],
  new_trackers: [],
  verbs,
  notes: [],
  ...more,
});

/** Verbs for the deck-builder starter. */
export const GOOD_ANSWER = gameAnswer([
  verb('play', 'play_card', [setting('from', '[hand]', 'Cards are held there.')]),
  verb('buy', 'buy', [setting('currency', 'coins')]),
  verb('hit', 'spend_pool_at_player'),
  verb('done', 'end_turn'),
]);
