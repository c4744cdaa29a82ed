import { idMistake } from '../../fx/context';
import { entriesOf, isObject } from '../../fx/json';
import { compileGame } from '../compile';
import { keepTextChecks } from '../text-checks';
import type { Draft } from '../draft';
import { SECTIONS, type Section } from '../format/sections';
import { hashRules } from '../hash';
import { abilityIds, bundlesIn, cornerAttribute, COST, taggingAttributes, tagsByAttribute } from '../labels';
import { entriesIn, takenIn, type Entry } from './entries';
import { asList, asObject, asText, getAt, setAt, type Keys } from './keys';
import {
  moveApproximations,
  renameInLab,
  renameKey,
  updateEach,
  type IdChange,
  type MentionKind,
} from './lab-references';
import { mapWords, renameReferences } from './references';

const mentionKindOf = (section: Section): MentionKind =>
  section.kind ?? (section === SECTIONS.triggers ? 'trigger' : 'strategy');

/** Whether this is the id of one option in a choice that an effect raises. */
export const isAnswerId = (keys: Keys): boolean =>
  keys.at(-1) === 'id' && keys[0] !== 'options' && keys.at(-3) !== 'abilities' && keys.length > 4;

/** The ids of the options in all the game's choices, once for each option. */
export function answerIds(draft: Draft): string[] {
  const ids: string[] = [];
  mapWords(draft, (word, _field, keys) => (isAnswerId(keys) && ids.push(word), word));
  return ids;
}

/** Carries a new id from `before` into the parts of `after` that are not rules. */
export function followInLab(before: Draft, after: Draft, change: IdChange): Draft {
  return renameInLab(after, change, (kind) => {
    if (kind === 'answer') return change.kind === 'zone' && answerIds(before).includes(change.from);
    const section = Object.values<Section>(SECTIONS).find((candidate) => mentionKindOf(candidate) === kind);
    return section !== undefined && entriesIn(before, section).some(({ id }) => id === change.from);
  });
}

function isAttributeWord(draft: Draft, tag: string): boolean {
  const tagging = taggingAttributes(draft);
  return bundlesIn(draft).some(({ attributes }) =>
    tagsByAttribute(attributes, tagging).some(([id]) => id === tag),
  );
}

/** Why the entry `from` cannot take this id, if it cannot. */
export function idRefusal(draft: Draft, section: Section, id: string, from: string): string | undefined {
  if (section === SECTIONS.tags && isAttributeWord(draft, from))
    return 'Cards have this tag by an attribute, and its id follows the word there.';
  return takenIn(draft, section)(id) ? `“${id}” is taken.` : idMistake(id);
}

/** Writes down what went by the old id without saying so. */
function withDefaultsKept(draft: Draft, section: Section, { id, label, keys }: Entry, to: string): Draft {
  const labelled = setAt(draft, [...keys, 'label'], label);
  if (section === SECTIONS.attributes && id === COST && cornerAttribute(draft) === COST)
    return setAt(labelled, [...keys, 'corner'], true);
  if (section !== SECTIONS.decks || asList(getAt(draft, ['players', 'decks'])).length > 0) return labelled;
  const seated = Object.keys(asObject(draft.decks)).sort();
  const staysInPlace = seated.every((other) => other === id || other < id === other < to);
  return staysInPlace ? labelled : setAt(labelled, ['players', 'decks'], seated);
}

/** The abilities of a type or keyword that have no id of their own are known by one that starts with its id. */
function withAbilityIdsFollowed(draft: Draft, { id, keys, value }: Entry, to: string): Draft {
  const abilities = asList(value.abilities).map(asObject);
  const [before, after] = [id, to].map((prefix) => abilityIds(abilities, `${prefix}_`));
  return before.reduce((result, from, index) => {
    if (from === after[index] || !['card_types', 'keywords'].includes(String(keys[0]))) return result;
    const mentioned = renameReferences(result, 'ability', from, after[index]);
    return followInLab(result, mentioned, { kind: 'ability', from, to: after[index] });
  }, draft);
}

/** Changes an id and every mention of it. What the entry is called stays the same. */
export function changeId(draft: Draft, section: Section, entry: Entry, to: string): Draft {
  const { id: from, keys } = entry;
  const kept = withAbilityIdsFollowed(withDefaultsKept(draft, section, entry, to), entry, to);
  const mentioned = section.kind ? renameReferences(kept, section.kind, from, to) : kept;
  const followed = followInLab(draft, mentioned, { kind: mentionKindOf(section), from, to });
  const renamed = section.ordered
    ? setAt(followed, [...keys, 'id'], to)
    : moveApproximations(renameKey(followed, section.keys, from, to), keys, [...section.keys, to]);
  return keepTextChecks(draft, renamed, from, to);
}

/**
 * A bot that was trained on the rules of `before` counts as trained on `after`, which differs only in ids.
 * A network does not: its inputs are hashes of the old ids, so it must be trained on.
 */
export function keepTrainingCurrent(before: Draft, after: Draft): Draft {
  if (!entriesIn(before, SECTIONS.strategies).some(({ value }) => value.trained)) return after;
  const [old, fresh] = [before, after].map((draft) => compileGame(draft).definition);
  if (!old || !fresh) return after;
  return updateEach(after, [...SECTIONS.strategies.keys, '*', 'trained'], (trained) =>
    isObject(trained) && !trained.network && trained.rules_hash === hashRules(old)
      ? { ...trained, rules_hash: hashRules(fresh) }
      : trained,
  );
}

/** Where the engine goes by the order of ids: what says that two entries meet, and what then happens. */
function orderRule(
  draft: Draft,
  section: Section,
): { meet: (a: Entry, b: Entry) => boolean; says: string } | undefined {
  const same =
    (...keys: string[]) =>
    (a: Entry, b: Entry): boolean =>
      getAt(a.value, keys) !== undefined && getAt(a.value, keys) === getAt(b.value, keys);
  if (section === SECTIONS.triggers)
    return { meet: same('on', 'event'), says: 'Triggers on one event happen' };
  if (section === SECTIONS.zones) return { meet: same('refill', 'from'), says: 'Zones are refilled' };
  if (section === SECTIONS.keywords) {
    const given = entriesOf(draft.cards).map(([, card]) => Object.keys(asObject(asObject(card).keywords)));
    const meet = (a: Entry, b: Entry): boolean =>
      given.some((ids) => ids.includes(a.id) && ids.includes(b.id));
    return { meet, says: 'The keywords of one card apply' };
  }
  if (section !== SECTIONS.cards) return undefined;
  const liesInOrder = ({ value }: Entry): boolean => {
    const { shuffled, piles } = asObject(getAt(draft, ['zones', asText(value.zone)]));
    return !shuffled && !piles;
  };
  return { meet: (a, b) => same('zone')(a, b) && liesInOrder(a), says: 'Cards in an unshuffled zone start' };
}

/** How a new id could change play, by moving an entry in the order of ids. */
export function orderWarning(draft: Draft, section: Section, entry: Entry, to: string): string | undefined {
  const rule = orderRule(draft, section);
  const passed = entriesIn(draft, section).find(
    (other) => other.id !== entry.id && other.id < entry.id !== other.id < to && rule?.meet(entry, other),
  );
  if (!rule || !passed) return undefined;
  const side = to < passed.id ? 'before' : 'after';
  return `${rule.says} in the alphabetical order of their ids, so this puts “${entry.label}” ${side} “${passed.label}”.`;
}
