import { isObject, sameJson } from '../../fx/json';
import type { Definition } from '../definition';
import { unworded } from '../hash';
import { inWords, listLeaves, valueAt, type Version } from './version';

export interface Change {
  /** In the later version, or in the earlier for what was removed. */
  path: string;
  summary: string;
  part: 'rules' | 'bots';
  /** Seeing any of these shows that a game met the change. Empty where that cannot be seen. */
  witnesses: string[];
}

export interface Pair {
  before: Version;
  after: Version;
}

export const differs = (a: unknown, b: unknown): boolean => !sameJson(unworded(a), unworded(b));

export const ruleChange = (path: string, summary: string, witnesses: string[]): Change => ({
  path,
  summary,
  part: 'rules',
  witnesses,
});

/** An entry or a part of the game, as its changes name it. */
export interface ChangedPart<Item> {
  path: string;
  subject: string;
  witnesses(field?: keyof Item): string[];
}

export const changeAt = <Item>({ path, witnesses }: ChangedPart<Item>, summary: string): Change =>
  ruleChange(path, summary, witnesses());

export const forBots = (change: Change): Change => ({ ...change, part: 'bots' });

interface Cases<Item> {
  added(item: Item): Change[];
  removed(item: Item): Change[];
  changed(before: Item, after: Item): Change[];
}

/** Matches two lists by id. Wording is no change. */
export function compareLists<Item extends { id: string }>(
  before: readonly Item[],
  after: readonly Item[],
  cases: Cases<Item>,
): Change[] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  const kept = new Set(after.map(({ id }) => id));
  return [
    ...after.flatMap((item) => {
      const old = earlier.get(item.id);
      return !old ? cases.added(item) : differs(old, item) ? cases.changed(old, item) : [];
    }),
    ...before.filter(({ id }) => !kept.has(id)).flatMap((item) => cases.removed(item)),
  ];
}

export const quoted = (text: string | undefined): string => (text ? `“${text}”` : 'nothing');

/** A rule's English before and after; or, where that reads the same, the fields that differ. */
export function reworded(pair: Pair, subject: string, from: string, to = from): string {
  const [was, now] = [pair.before.summaries[from], pair.after.summaries[to]];
  if (was !== now) return `${subject}: was ${quoted(was)}, now ${quoted(now)}`;
  return `${subject}: ${listLeaves(pair.before, pair.after, from, to) || 'its steps have changed'}.`;
}

/** "Hull starts at 40 instead of 45", for a field that the file may leave to its default. */
export function instead({ before, after }: Pair, path: string, was: unknown, now: unknown): string {
  const word = (version: Version, compiled: unknown): string =>
    inWords(typeof compiled === 'object' ? (valueAt(version, path) ?? compiled) : compiled, version.draft);
  const [old, fresh] = [word(before, was), word(after, now)];
  const isGroup = [before, after]
    .map((version) => valueAt(version, path))
    .every((value) => isObject(value) && !value.authored && !('expr' in value));
  if (old === fresh || isGroup) return `changed (${listLeaves(before, after, path) || 'in its formula'})`;
  return `${fresh} instead of ${old}`;
}

/** One change for each of `fields` that differs. Each is worded "`subject`: `name` is X instead of Y." */
export function compareFields<Item extends object>(
  pair: Pair,
  place: ChangedPart<Item>,
  [before, after]: [Item, Item],
  fields: Partial<Record<keyof Item & string, string>>,
): Change[] {
  return (Object.entries(fields) as [keyof Item & string, string][]).flatMap(([field, name]) => {
    if (!differs(before[field], after[field])) return [];
    const path = `${place.path}.${field}`;
    const values = instead(pair, path, before[field], after[field]);
    return ruleChange(path, `${place.subject}: ${name} is ${values}.`, place.witnesses(field));
  });
}

/** What to say of one kind of entry. An entry that comes or goes needs no words of its own. */
interface EntryKind<Item> {
  /** Its section's path. */
  section: string;
  noun: string;
  entries(definition: Definition): readonly Item[] | undefined;
  witnesses?(item: Item, field?: keyof Item): string[];
  /** For a list, whose order is a rule too: the words before its new order. */
  order?: string;
  added?(item: Item, place: ChangedPart<Item>): Change | undefined;
  removed?(item: Item, place: ChangedPart<Item>): Change | undefined;
  /** `from` is its earlier path. By default, its English is quoted before and after. */
  changed?(both: [Item, Item], place: ChangedPart<Item>, from: string): Change[];
}

/** The changes to one section of entries. */
export function compareEntries<Item extends { id: string; label: string }>(
  pair: Pair,
  kind: EntryKind<Item>,
): Change[] {
  const { section, noun, order } = kind;
  const [before, after] = [pair.before, pair.after].map(({ definition }) => kind.entries(definition) ?? []);
  const placeOf = (item: Item, list: readonly Item[]): ChangedPart<Item> => ({
    path: `${section}.${order ? list.indexOf(item) : item.id}`,
    subject: `The ${noun} ${item.label}`,
    witnesses: (field) => kind.witnesses?.(item, field) ?? [],
  });
  const changes = compareLists(before, after, {
    added(item) {
      const place = placeOf(item, after);
      const english = pair.after.summaries[place.path];
      return [
        kind.added?.(item, place) ??
          changeAt(place, `${place.subject} is new${english ? `: ${quoted(english)}` : '.'}`),
      ];
    },
    removed(item) {
      const place = placeOf(item, before);
      return [kind.removed?.(item, place) ?? changeAt(place, `${place.subject} is removed.`)];
    },
    changed(old, item) {
      const [{ path: from }, place] = [placeOf(old, before), placeOf(item, after)];
      return (
        kind.changed?.([old, item], place, from) ?? [
          changeAt(place, reworded(pair, place.subject, from, place.path)),
        ]
      );
    },
  });
  const shared = (items: readonly Item[], others: readonly Item[]): string[] =>
    items.map(({ id }) => id).filter((id) => others.some((other) => other.id === id));
  if (!order || !differs(shared(before, after), shared(after, before))) return changes;
  return [...changes, ruleChange(section, `${order}: ${after.map(({ label }) => label).join(', ')}.`, [])];
}
