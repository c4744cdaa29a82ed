import type { IdKind } from '../../fx/context';
import { isObject } from '../../fx/json';
import type { Draft } from '../draft';
import { asList, asObject, asText, getAt, mapParts, pathOf, setAt, updateAt, type Keys } from './keys';
import { renameInRuleTests } from './rule-tests';

/*
 * Ids outside the rules: in what a bot has learned, in Probe's profiles, in rule tests and in the memory of a sheet.
 * None is a use that deleting must ask about, but all follow a new id. The log of experiments is
 * sealed history, and stays as it is.
 */

/** Besides the kinds that rules mention: `answer` is the id of one option in a choice. */
export type MentionKind = IdKind | 'trigger' | 'strategy' | 'answer';

export interface IdChange {
  kind: MentionKind;
  from: string;
  to: string;
  /** For an ability's id that changes on some cards only: those cards. */
  cards?: readonly string[];
}

/** What the id after each prefix of a trained bot's key can be. Where kinds share an id, the first has it. */
const KINDS_AFTER: Record<string, MentionKind[]> = {
  verb: ['verb'],
  choice: ['design', 'verb', 'trigger', 'phase'],
  card: ['design'],
  ability: ['ability'],
  pick: ['answer', 'zone'],
  tracker: ['tracker'],
  ...Object.fromEntries(['may', 'must'].map((prefix) => [prefix, ['zone', 'tracker']])),
  ...Object.fromEntries(['own', 'ally', 'rival', 'shared'].map((prefix) => [prefix, ['zone']])),
  ...Object.fromEntries(['attribute', 'total', 'mean'].map((prefix) => [prefix, ['attribute']])),
};

const KIND_OF_ROLE: Record<string, MentionKind> = { attribute: 'attribute', deck: 'deck', effect: 'tracker' };

const withKey = (object: unknown, from: string, to: string): unknown =>
  isObject(object) && Object.hasOwn(object, from)
    ? Object.fromEntries(Object.entries(object).map(([key, part]) => [key === from ? to : key, part]))
    : object;

export const renameKey = (draft: Draft, holder: Keys, from: string, to: string): Draft =>
  updateAt(draft, holder, (object) => withKey(object, from, to));

/** Applies `change` at `keys`, where `*` stands for every entry or item. */
export function updateEach<Root>(root: Root, keys: Keys, change: (value: unknown) => unknown): Root {
  if (keys.length === 0) return change(root) as Root;
  const [key, ...rest] = keys;
  if (key === '*') return mapParts(root, (part) => updateEach(part, rest, change)) as Root;
  const part = getAt(root, [key]);
  return part == null ? root : setAt(root, [key], updateEach(part, rest, change));
}

const SETUPS: Keys[] = [
  ['bots', 'strategies', '*', 'trained'],
  ['profiles', '*'],
  ['rule_tests', '*', 'position'],
];

/** Changes what stored setups give for one option. */
export const updateChosen = (draft: Draft, option: string, change: (value: unknown) => unknown): Draft =>
  SETUPS.reduce((result, setup) => updateEach(result, [...setup, 'options', option], change), draft);

/** `has` says whether the game had something of that kind under the old id. */
export function renameInLab(
  draft: Draft,
  { kind, from, to, cards }: IdChange,
  has: (kind: MentionKind) => boolean,
): Draft {
  let result = renameInRuleTests(draft, { kind, from, to, cards });
  const update = (keys: Keys, change: (value: unknown) => unknown): void =>
    void (result = updateEach(result, keys, change));
  const swap = (id: unknown): unknown => (id === from ? to : id);
  const prefixes = new Set(
    Object.keys(KINDS_AFTER).filter(
      (prefix) => KINDS_AFTER[prefix].find((one) => one === kind || has(one)) === kind,
    ),
  );
  const inPart = (part: string): string => {
    const [prefix, id, ...rest] = part.split(':');
    return id === from && prefixes.has(prefix) ? [prefix, to, ...rest].join(':') : part;
  };
  const inKey = (key: string): string => {
    const parts = key.split('/');
    const isMeant = cards?.some((card) => parts.includes(`card:${card}`)) ?? true;
    return isMeant ? parts.map(inPart).join('/') : key;
  };
  for (const rows of ['weights', 'score']) {
    update(['bots', 'strategies', '*', 'trained', rows, '*'], (line) =>
      typeof line === 'string' ? line.replace(/^\S+/, (key) => inKey(key)) : line,
    );
  }
  if (prefixes.has('pick')) update(['bots', 'strategies', '*', 'rules', '*', 'option'], swap);
  for (const setup of SETUPS) {
    if (kind === 'option') update([...setup, 'options'], (options) => withKey(options, from, to));
    if (kind === 'design') update([...setup, 'options', '*'], (cards) => mapParts(cards, swap));
  }
  if (kind === 'deck') update(['profiles', '*', 'decks', '*'], swap);
  if (kind === 'strategy') update(['profiles', '*', 'bots', '*'], swap);
  if (kind === 'tag') update(['cards', '*', 'from_sheet', 'tags', '*'], swap);
  const inRole = (role: string): string => {
    const parts = role.split(':');
    const fits = parts.length > 1 && KIND_OF_ROLE[parts[0]] === kind && parts.at(-1) === from;
    return fits ? parts.with(-1, to).join(':') : role;
  };
  update(['from_sheet', 'columns', '*', 'role'], (role) => (typeof role === 'string' ? inRole(role) : role));
  update(['cards', '*', 'from_sheet', 'cells'], (cells) =>
    Object.keys(asObject(cells))
      .filter((role) => inRole(role) !== role)
      .reduce((renamed, role) => withKey(renamed, role, inRole(role)), cells),
  );
  return result;
}

/** The game's departures from its source name their places by path. */
export function moveApproximations(draft: Draft, from: Keys, to: Keys): Draft {
  const old = `${pathOf(from)}.`;
  return asList(draft.approximations).reduce<Draft>((result, approximation, index) => {
    const path = asText(asObject(approximation).path);
    if (!`${path}.`.startsWith(old)) return result;
    return setAt(result, ['approximations', index, 'path'], pathOf(to) + path.slice(old.length - 1));
  }, draft);
}
