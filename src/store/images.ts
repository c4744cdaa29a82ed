import { database, transact, type ImageRow } from './database';

/** Plain-http hosts lack `crypto.subtle`. There a random name serves, at the price of storing a picture twice. */
async function hashOf(blob: Blob): Promise<string> {
  const bytes = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer()))
    : crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Gives the hash by which a card names the picture. */
export async function saveImage(blob: Blob): Promise<string> {
  const hash = await hashOf(blob);
  await transact('rw', () => database.images.put({ hash, blob }));
  return hash;
}

export async function getImage(hash: string): Promise<Blob | undefined> {
  return (await transact('r', () => database.images.get(hash)))?.blob;
}

/** For pictures that come with a game file. One that is already stored stays as it is. */
export async function addImages(pictures: ImageRow[]): Promise<void> {
  await transact('rw', async () => {
    const stored = await database.images.bulkGet(pictures.map(({ hash }) => hash));
    await database.images.bulkAdd(pictures.filter((_picture, index) => !stored[index]));
  });
}
