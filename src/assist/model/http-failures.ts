import { asObject, asText, getAt } from '../../game/edits/keys';
import { plural } from '../../lab/figures';
import { AssistFailure } from './failure';
import { isLocal, type Provider } from './providers';

/** Not the word "billing" in a message: an ordinary rate limit often links to that page. */
const OUT_OF_CREDIT =
  /insufficient_quota|billing_(error|hard_limit|not_active)|credit balance|insufficient credits/i;

/** An error may be an object or a text, and may come with any status. */
export const errorIn = (body: unknown): unknown =>
  getAt(body, ['error']) ?? getAt(body, ['choices', 0, 'error']);

/** Null when the endpoint does not say, or hides the header from pages. */
function waitIn(headers: Headers): number | null {
  const exact = Number.parseFloat(headers.get('retry-after-ms') ?? '');
  const stated = headers.get('retry-after')?.trim() ?? '';
  const wait =
    exact >= 0 ? exact : /^[\d.]+$/.test(stated) ? Number(stated) * 1000 : Date.parse(stated) - Date.now();
  return Number.isFinite(wait) ? Math.max(0, wait) : null;
}

export function failureOf({ status, ok, headers }: Response, body: unknown): AssistFailure {
  const error = errorIn(body);
  const { message, type, code } = asObject(error);
  const said = asText(error) || asText(message);
  const wait = headers.get('x-should-retry') === 'false' ? undefined : waitIn(headers);
  const failure = (title: string, advice: string, retry?: number | null): AssistFailure =>
    new AssistFailure(title, advice, said, retry);

  if (ok)
    return failure(
      'The endpoint failed while answering',
      'It took the request, and then reported an error. Ask again, or try another model.',
    );
  if (status === 402 || OUT_OF_CREDIT.test(`${asText(type)} ${asText(code)} ${said}`))
    return failure('The account is out of credit', 'Check its billing and its spending limits.');
  if (status === 401 && /^CORS requests are not allowed/i.test(said))
    return failure(
      'Your organisation bars calls from browsers',
      'The key itself may be fine. Use Copy and paste instead.',
    );
  if (status === 401)
    return failure(
      'The key was not accepted',
      'Check that it is complete, still valid, and made for this endpoint.',
    );
  if (status === 403)
    return failure(
      'The endpoint does not allow this',
      'The key may lack access to this model, or the request was moderated.',
    );
  if (status === 404 && /no endpoints found that/i.test(said))
    return failure(
      'No provider of this model takes a schema',
      'The model exists, but none of its providers has structured outputs. List the models, and choose another.',
    );
  if (status === 404)
    return failure(
      'No such model or address',
      'Check the model’s name, and the address, which usually ends in /v1.',
    );
  if (status === 429) {
    const when = wait ? `in ${plural(Math.ceil(wait / 1000), 'second')}` : 'in a minute';
    return failure(
      'Too many requests',
      `The endpoint is limiting how often you call. Try again ${when}.`,
      wait,
    );
  }
  if (status >= 500 || status === 408 || status === 409)
    return failure(
      'The endpoint is having trouble',
      `It answered with status ${status}. Try again shortly.`,
      wait,
    );
  return failure(
    'The endpoint rejected the request',
    `It answered with status ${status}. The model may not take a schema, or this much text.`,
  );
}

/** A browser gives no reason for these, so every likely one is named. */
export function unreachable(address: string, provider: Provider): AssistFailure {
  const url = new URL(address);
  const causes = isLocal(url)
    ? 'its server is not running, the address is wrong or redirects, the browser denied this page access to local servers'
    : 'you are offline, the address is wrong or redirects';
  return new AssistFailure(
    `No connection to ${url.host}`,
    `The browser does not say why. It may be that ${causes}, or ${provider.unreachable}.`,
  );
}
