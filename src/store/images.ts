import { database, transact, type ImageRow } from './database';

/** Bytes and not a Blob, which Safari's private windows refuse to store. */
export async function imageRow(hash: string, blob: Blob): Promise<ImageRow> {
  return { hash, type: blob.type, bytes: await blob.arrayBuffer() };
}

/** Plain-http hosts lack `crypto.subtle`. There a random name serves, at the price of storing a picture twice. */
async function hashOf(blob: Blob): Promise<string> {
  const bytes = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer()))
    : crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Gives the hash by which a card names the picture. */
export async function saveImage(blob: Blob): Promise<string> {
  const row = await imageRow(await hashOf(blob), blob);
  await transact('rw', () => database.images.put(row));
  return row.hash;
}

export async function getImage(hash: string): Promise<Blob | undefined> {
  const row = await transact('r', () => database.images.get(hash));
  return row && ('blob' in row ? row.blob : new Blob([row.bytes], { type: row.type }));
}

/** For pictures that come with a game file. One that is already stored stays as it is. */
export async function addImages(pictures: { hash: string; blob: Blob }[]): Promise<void> {
  const rows = await Promise.all(pictures.map(({ hash, blob }) => imageRow(hash, blob)));
  await transact('rw', async () => {
    const stored = await database.images.bulkGet(rows.map(({ hash }) => hash));
    await database.images.bulkAdd(rows.filter((_row, index) => !stored[index]));
  });
}
