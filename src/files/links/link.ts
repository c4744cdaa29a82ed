import type { Draft } from '../../game/draft';
import { authoredOnly } from '../../game/edits/authored';
import { untrained } from '../../game/edits/trained';
import { LIMITS } from '../../game/limits';
import { fromBase64, toBase64 } from '../../game/base64';
import { parseGameFile, type GameFileResult } from '../game-json';
import { withoutPictures } from '../pictures';
import { refuse } from '../refusal';
import { LINK_PREFIX } from './link-id';

const LINK_VERSION = 1;
/** Chat apps leave a final "-" or "_" out of a link. */
const LAST_LETTER = 'z';
const ASK_AGAIN = 'Ask for the whole link, or for the game’s file.';

/** The most characters that each carries in one message or address. */
export const LINK_ROOM = { discord: 2000, slack: 4000, browsers: 80_000 } as const;

/** Fed in small pieces, so that a bomb is noticed before much of it has unpacked. Null if over `limit`. */
async function pipe(
  bytes: Uint8Array<ArrayBuffer>,
  through: GenericTransformStream,
  limit: number,
): Promise<Uint8Array<ArrayBuffer> | null> {
  let offset = 0;
  const source = new ReadableStream<Uint8Array>({
    pull: (stream) =>
      offset < bytes.length ? stream.enqueue(bytes.subarray(offset, (offset += 4096))) : stream.close(),
  });
  const reader = source.pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) return reader.cancel().then(() => null);
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** `link.VERSION.LENGTH.DATA`, where the data is the authored game as JSON, in zlib and then base64url. */
export async function makeLinkId(draft: Draft): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(untrained(withoutPictures(authoredOnly(draft)))));
  const packed = await pipe(json, new CompressionStream('deflate'), Infinity);
  const data = toBase64(packed!).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${LINK_PREFIX}${LINK_VERSION}.${data.length}.${data}${LAST_LETTER}`;
}

/** Spaces from a wrapped line, and punctuation after the link, are passed over. */
export async function parseLinkId(id: string): Promise<GameFileResult> {
  const text = id.slice(LINK_PREFIX.length).replace(/\s/g, '');
  const [head, version, length] = /^(\d+)\.(\d+)\./.exec(text) ?? [];
  if (Number(/^\d+(?=\.)/.exec(text)?.[0]) > LINK_VERSION) {
    return refuse('This link is from a newer Verb Forge. Update this one to open it.');
  }
  if (!head && /^[\d.]*$/.test(text))
    return refuse(`This link was cut off before the game begins. ${ASK_AGAIN}`);
  const damaged = refuse(`This link is damaged: some of its characters were changed. ${ASK_AGAIN}`);
  if (!head || Number(version) !== LINK_VERSION) return damaged;

  const data = text.slice(head.length, head.length + Number(length));
  if (data.length < Number(length)) {
    const [has, needs] = [data.length, Number(length)].map((count) => count.toLocaleString('en'));
    return refuse(`This link was cut off: it has ${has} of the game’s ${needs} characters. ${ASK_AGAIN}`);
  }
  let json: Uint8Array | null;
  try {
    const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    json = await pipe(packed, new DecompressionStream('deflate'), LIMITS.fileBytes);
  } catch {
    return damaged;
  }
  if (!json)
    return refuse(`Unpacked, this link’s game is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  return parseGameFile(json);
}
