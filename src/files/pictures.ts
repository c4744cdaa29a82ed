import { entriesOf } from '../fx/json';
import type { Draft } from '../game/draft';
import { fromBase64, toBase64 } from '../game/base64';
import { getAt, setAt, type Keys } from '../game/edits/keys';
import { LIMITS } from '../game/limits';
import { refuseOver, type Refusal } from './refusal';

/** No SVG: opened by itself, one can run scripts. */
const DATA_URL = /^data:(image\/(?:png|jpeg|webp|gif|avif));base64,/;

/** The fields that name a picture: a card's, or that of a back. */
function pictureFields(draft: Draft): Keys[] {
  const each = (section: string, ...keys: string[]): Keys[] =>
    entriesOf(draft[section]).map(([id]) => [section, id, ...keys, 'image']);
  const fields = [
    ...each('cards'),
    ...each('decks', 'back'),
    ...each('zones', 'back'),
    ['card_style', 'back', 'image'],
  ];
  return fields.filter((keys) => typeof getAt(draft, keys) === 'string');
}

/** The hashes of the pictures that cards and backs name. */
export const pictureHashes = (draft: Draft): string[] => [
  ...new Set(pictureFields(draft).map((keys) => getAt(draft, keys) as string)),
];

export const withoutPictures = ({ images, ...draft }: Draft): Draft =>
  pictureFields(draft).reduce((rest: Draft, keys) => setAt(rest, keys, undefined), draft);

/** Refuses pictures that would be too many for the game's file, where each 3 bytes take 4 letters. */
export function refuseLargePictures(blobs: Blob[]): Refusal | null {
  const written = blobs.map(({ type, size }) => `data:${type};base64,`.length + 4 * Math.ceil(size / 3));
  const bytes = written.reduce((sum, length) => sum + length, 0);
  return refuseOver(LIMITS.pictureBytes, bytes, 'This game’s pictures would take');
}

/** A game file carries its pictures under `images`, by hash. */
export async function embedPictures(
  draft: Draft,
  find: (hash: string) => Promise<Blob | undefined>,
): Promise<Draft> {
  const images = entriesOf(draft.images);
  for (const hash of pictureHashes(draft)) {
    const blob = await find(hash);
    if (blob)
      images.push([hash, `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`]);
  }
  return images.length > 0 ? { ...draft, images: Object.fromEntries(images) } : draft;
}

function blobOf(url: unknown): Blob | undefined {
  const [start, type] = (typeof url === 'string' && DATA_URL.exec(url)) || [];
  try {
    return start ? new Blob([fromBase64((url as string).slice(start.length))], { type }) : undefined;
  } catch {
    return undefined;
  }
}

/** Takes out the pictures that cards name. Anything else under `images` stays in the draft. */
export function extractPictures(file: Draft): { draft: Draft; pictures: { hash: string; blob: Blob }[] } {
  const named = new Set(pictureHashes(file));
  const pictures = entriesOf(file.images).flatMap(([hash, url]) => {
    const blob = named.has(hash) ? blobOf(url) : undefined;
    return blob ? [{ hash, blob }] : [];
  });
  if (pictures.length === 0) return { draft: file, pictures };
  const { images, ...draft } = file;
  const taken = new Set(pictures.map(({ hash }) => hash));
  const rest = entriesOf(images).filter(([hash]) => !taken.has(hash));
  return { draft: rest.length > 0 ? { ...draft, images: Object.fromEntries(rest) } : draft, pictures };
}
