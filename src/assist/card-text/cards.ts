/* Builds a game's cards from their texts. */
import { entriesOf, withoutUndefined, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { labelOf } from '../../fx/context';
import { asList, asObject, asText, getAt, mapParts, setAt } from '../../game/edits/keys';
import { FED_ABILITY, givenByText, textFault, withTextChecked } from '../../game/text-checks';
import { provide } from './needs';
import { readText, type Meaning, type TextReading } from './reader';

export interface CardReading {
  id: string;
  label: string;
  text: string;
  reading: TextReading;
}

/** The cards that have a text which they are not known to follow. */
export const unbuiltCards = (draft: Draft): string[] =>
  entriesOf(draft.cards).flatMap(([id, card]) => (textFault(asObject(card)) ? id : []));

export function readCard(draft: Draft, id: string): CardReading {
  const card = asObject(getAt(draft, ['cards', id]));
  const text = asText(card.text);
  return { id, label: labelOf(id, card), text, reading: readText(draft, text, id) };
}

const orNothing = <Value extends object>(value: Value): Value | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** The card with what a text means, in place of its own abilities and of all that an earlier text gave it. */
export function withMeaning(
  before: JsonObject,
  meaning: Pick<Meaning, 'abilities' | 'attributes' | 'keywords'>,
): JsonObject {
  const card = givenByText(before).reduce((rest, keys) => setAt(rest, keys, undefined), before);
  const fed = asList(card.abilities).filter((ability) => asObject(ability).id === FED_ABILITY);
  const built = withoutUndefined({
    ...card,
    attributes: orNothing({ ...asObject(card.attributes), ...meaning.attributes }),
    keywords: orNothing({ ...asObject(card.keywords), ...meaning.keywords }),
    abilities: orNothing([...fed, ...meaning.abilities]),
    text_check: undefined,
  });
  const gave = (['attributes', 'keywords'] as const).flatMap((section) =>
    Object.keys(meaning[section]).map((id) => `${section}.${id}`),
  );
  return asText(card.text).trim() ? withTextChecked(built, gave) : built;
}

/** Gives cards their meanings, and the game what those need. */
export function buildCards(draft: Draft, meanings: ReadonlyMap<string, Meaning>): Draft {
  if (meanings.size === 0) return draft;
  const cards = mapParts(draft.cards, (card, id) =>
    meanings.has(String(id)) ? withMeaning(asObject(card), meanings.get(String(id))!) : card,
  );
  return provide(
    { ...draft, cards },
    [...meanings.values()].flatMap(({ needs }) => needs),
  );
}

/** The meanings of those that were read whole. */
export const wholeMeanings = (readings: readonly CardReading[]): Map<string, Meaning> =>
  new Map(readings.flatMap(({ id, reading }) => (reading.status === 'whole' ? [[id, reading.meaning]] : [])));

/** Reads some cards, by default the unbuilt ones, and builds each that is read whole. The others stay marked. */
export function buildTexts(
  draft: Draft,
  ids: readonly string[] = unbuiltCards(draft),
): { draft: Draft; readings: CardReading[] } {
  const readings = ids.map((id) => readCard(draft, id));
  return { draft: buildCards(draft, wholeMeanings(readings)), readings };
}
