/* Whether a card with a text of its own does what that says. The text is not read here: a card remembers its last check. */
import { hashOf } from '../fx/hash';
import { entriesOf, isObject, withoutUndefined, type JsonObject } from '../fx/json';
import type { Draft } from './draft';
import { asList, asObject, asText, getAt, mapParts, setAt } from './edits/keys';

/** The id of the ability that a sheet's number columns feed. It does not come from the card's text. */
export const FED_ABILITY = 'from_sheet';

export const TEXT_FAULTS = {
  unbuilt_text: 'Its text is not built, so the card does not do what it says.',
  changed_text: 'Its text has changed since it was built, so the card may not do what it says.',
  changed_abilities:
    'Its abilities have changed since they matched its text, so the card may not do what it says.',
};
export type TextFault = keyof typeof TEXT_FAULTS;

export const ownAbilities = (card: JsonObject): JsonObject[] =>
  asList(card.abilities)
    .map(asObject)
    .filter(({ id }) => id !== FED_ABILITY);

/** The attributes and keywords that the card's text gave it, each as its section and id. */
export const givenByText = (card: JsonObject): string[][] =>
  asList(asObject(card.text_check).gave).map((path) => asText(path).split('.'));

/** As the designer wrote it, whether or not an export has added compiled halves. */
function asWritten(value: unknown): unknown {
  if (!isObject(value) || !asObject(value.authored).preset) return mapParts(value, asWritten);
  const { preset, params = {} } = asObject(value.authored);
  return [preset, asWritten(params)];
}

function rulesHash(card: JsonObject): string {
  const abilities = ownAbilities(card).map((ability) => {
    const {
      kind = 'played',
      uses_per_turn = 1,
      self = false,
      costs = [],
      effects = [],
      on,
      zones,
      requires,
    } = ability;
    return withoutUndefined({
      kind,
      uses_per_turn,
      self,
      costs,
      effects,
      on,
      zones,
      requires,
      if: ability.if,
    });
  });
  return hashOf(asWritten([abilities, givenByText(card).map((keys) => getAt(card, keys) ?? null)]));
}

const textHash = ({ text }: JsonObject): string => hashOf(asText(text).trim().replace(/\s*\n/g, '\n'));

/** A card that has abilities and has never been checked is taken to have the designer's own wording for them. */
export function textFault(card: JsonObject): TextFault | undefined {
  if (!asText(card.text).trim()) return undefined;
  const check = card.text_check;
  if (!isObject(check)) return ownAbilities(card).length > 0 ? undefined : 'unbuilt_text';
  if (check.text !== textHash(card)) return check.text === undefined ? 'unbuilt_text' : 'changed_text';
  return check.rules === rulesHash(card) ? undefined : 'changed_abilities';
}

/** The card, noting that its text and its abilities now agree. With no abilities, that makes its text flavour. */
export function withTextChecked(card: JsonObject, gave = asList(asObject(card.text_check).gave)): JsonObject {
  const given = gave.length > 0 ? { gave } : {};
  const rules = rulesHash({ ...card, text_check: given });
  return { ...card, text_check: { text: textHash(card), rules, ...given } };
}

/** The card with another text, which marks it until it is built again. */
export function withText(card: JsonObject, text: unknown): JsonObject {
  const isTrusted = ownAbilities(card).length > 0 && !card.text_check;
  return withoutUndefined({ ...(isTrusted ? withTextChecked(card) : card), text });
}

export const acceptText = (draft: Draft, id: string): Draft =>
  setAt(draft, ['cards', id], withTextChecked(asObject(getAt(draft, ['cards', id]))));

/** `after` differs from `before` only in ids, so each card that matched its text still does. */
export function keepTextChecks(before: Draft, after: Draft, from: string, to: string): Draft {
  if (!entriesOf(before.cards).some(([, card]) => asObject(card).text_check)) return after;
  const cards = mapParts(after.cards, (entry, id) => {
    const [card, old] = [entry, getAt(before, ['cards', id]) ?? getAt(before, ['cards', from])].map(asObject);
    if (!card.text_check || textFault(old)) return entry;
    const gave = givenByText(card).map(([section, name]) =>
      name === from && getAt(card, [section, name]) === undefined ? [section, to] : [section, name],
    );
    return textFault(card)
      ? withTextChecked(
          card,
          gave.map((keys) => keys.join('.')),
        )
      : entry;
  });
  return { ...after, cards };
}
