import type { CardFace } from '../../game/card-face';

type Named = Pick<CardFace, 'id' | 'label'>;

export interface PictureMatch<File> {
  file: File;
  /** Ids. Several designs can share a name. */
  cards: string[];
  /** Why it has no cards. */
  reason?: string;
}

/** Capitals, accents, spaces and punctuation do not count. */
const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');

/** A file's name as it is, and then without what people add: a number in front, or "art" or "(1)" behind. */
function readings(fileName: string): string[] {
  const stem = fileName.replace(/\.\w+$/, '');
  const unnumbered = (name: string): string => name.replace(/^\d+[\s._-]+/, '');
  const bare = stem.replace(/(?:[\s_-]*\(\d+\)|[\s_-]+(?:art|front|face|final|copy|v\d+)|\[.*\])+$/i, '');
  return [stem, bare, unnumbered(stem), unnumbered(bare)].map(plain);
}

/** Pairs files with the cards whose name or id they bear. Where two files claim a card, the closer name has it. */
export function matchPictures<File extends { name: string }>(
  files: File[],
  cards: Named[],
): PictureMatch<File>[] {
  const byName = new Map<string, string[]>();
  for (const { id, label } of cards) byName.set(plain(label), [...(byName.get(plain(label)) ?? []), id]);
  for (const { id } of cards) if (!byName.has(plain(id))) byName.set(plain(id), [id]);
  byName.delete('');

  const claims = files.map((file) => {
    const names = readings(file.name);
    const distance = names.findIndex((name) => byName.has(name));
    return { file, distance, wanted: byName.get(names[distance]) ?? [] };
  });
  const owners = new Map<string, File>();
  const closestFirst = claims.toSorted(
    (a, b) => a.distance - b.distance || a.wanted.length - b.wanted.length,
  );
  for (const { file, wanted } of closestFirst)
    for (const id of wanted) if (!owners.has(id)) owners.set(id, file);

  return claims.map(({ file, wanted }) => {
    const won = wanted.filter((id) => owners.get(id) === file);
    if (won.length > 0) return { file, cards: won };
    const reason =
      wanted.length > 0 ? `“${owners.get(wanted[0])!.name}” is for the same card.` : 'No card has this name.';
    return { file, cards: [], reason };
  });
}
