import { entriesOf, isObject } from '../fx/json';
import type { Draft } from '../game/draft';
import { fromBase64, toBase64 } from '../game/base64';
import { LIMITS } from '../game/limits';
import { refuseOver, type Refusal } from './refusal';

/** No SVG: opened by itself, one can run scripts. */
const DATA_URL = /^data:(image\/(?:png|jpeg|webp|gif|avif));base64,/;

/** The hashes of the pictures that cards name. */
export const pictureHashes = (draft: Draft): string[] => [
  ...new Set(
    entriesOf(draft.cards).flatMap(([, card]) =>
      isObject(card) && typeof card.image === 'string' ? card.image : [],
    ),
  ),
];

export function withoutPictures({ images, ...draft }: Draft): Draft {
  if (!isObject(draft.cards)) return draft;
  const bare = (card: unknown): unknown =>
    isObject(card) ? Object.fromEntries(Object.entries(card).filter(([key]) => key !== 'image')) : card;
  return {
    ...draft,
    cards: Object.fromEntries(entriesOf(draft.cards).map(([id, card]) => [id, bare(card)])),
  };
}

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
