import { playingIndex } from '../../files/cards/suits';
import type { CardFace } from '../../game/card-face';
import type { Definition } from '../../game/definition';
import { idsOf, inRules } from '../../game/format/visit';

/**
 * The designs as a player would sort them. Playing cards go by suit where a suit decides what may be played,
 * and by the rank that the verbs compare; any others keep the file's order.
 */
export function sortedDesigns({ verbs, cards, combinations }: Definition, faces: CardFace[]): string[] {
  const ids = faces.map(({ id }) => id);
  const [suit, rank] = faces.map((face) => playingIndex(face)?.attributes).find((pair) => pair?.[1]) ?? [];
  if (!suit || !faces.every(playingIndex)) return ids;

  const designs = new Map(cards.map((design) => [design.id, design.attributes]));
  const valuesOf = (attribute: string): unknown[] => [
    ...new Set(ids.map((id) => designs.get(id)?.[attribute])),
  ];
  const offered = idsOf(inRules({ verbs: verbs.map(({ offer }) => ({ offer })) }), 'attribute');
  const isRanking = (attribute: string): boolean =>
    attribute !== suit && valuesOf(attribute).length === valuesOf(rank).length;
  const ranking = [...offered, ...idsOf(inRules({ combinations }), 'attribute')].find(isRanking) ?? rank;
  const keys = offered.includes(suit) ? [suit, ranking] : [ranking];
  const orders = keys
    .map(valuesOf)
    .map((values) =>
      values.every((value) => typeof value === 'number') ? values.sort((a, b) => a - b) : values,
    );
  const placeOf = (id: string): number =>
    keys.reduce(
      (place, key, at) => place * orders[at].length + orders[at].indexOf(designs.get(id)?.[key]),
      0,
    );
  return ids.sort((a, b) => placeOf(a) - placeOf(b));
}
