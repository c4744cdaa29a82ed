import { pictureHashes, refuseLargePictures } from '../../files/pictures';
import type { Draft } from '../../game/draft';
import { setAt, type Keys } from '../../game/edits/keys';
import { getImage, saveImage } from '../../store/images';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/avif';

/**
 * Stores pictures that are to replace those at `replaced`, and gives their hashes. They are refused here,
 * so that no game grows into a file that cannot be imported.
 */
export async function storePictures(
  pictures: Blob[],
  draft: Draft,
  replaced: Keys[],
  what: string,
): Promise<string[]> {
  const rest = replaced.reduce((left, keys) => setAt(left, keys, undefined), draft);
  const others = await Promise.all(pictureHashes(rest).map(getImage));
  const refusal = refuseLargePictures([...pictures, ...others.flatMap((blob) => blob ?? [])]);
  if (refusal) throw new Error(`${what} not added. ${refusal.message}`);
  return Promise.all(pictures.map(saveImage));
}
