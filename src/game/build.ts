import { checkExpr } from '../fx/check';
import type { FxKind } from '../fx/catalog';
import { idMistake, labelFromId, suggest, type Cause, type Context, type IdKind } from '../fx/context';
import type { Expr } from '../fx/expr';
import { NOUNS } from '../fx/fields';
import { show } from '../fx/json';
import type { NameKind, Place } from '../fx/place';
import type { Word } from '../fx/slots';
import { readValue } from '../fx/value';
import type { Catalogs } from './catalog';
import { GAME_READERS } from './effects';
import { OwnPresets } from './own-presets';
import type { Problem } from './problems';

export type LabelsByKind = Record<IdKind, Map<string, string>>;
/** The label of everything that a game has, by kind and id, and of what it had and still mentions. */
export type Labels = LabelsByKind & {
  deleted: LabelsByKind;
  catalogs: Catalogs;
  /** The texts that cards have for each attribute. */
  words: Map<string, Word[]>;
  /** What else the English of a zone or a tracker depends on. */
  traits: Record<'zone' | 'tracker', Map<string, { scope: string; unit?: string; isRow: boolean }>>;
};
export type Names = ReadonlyMap<string, NameKind>;

export const NO_NAMES: Names = new Map();
export const cardNames = (...names: string[]): Names => new Map(names.map((name) => [name, 'cards']));

/** One compilation: a context that gathers its problems and by-products. */
export interface Build extends Context {
  labels: Labels;
  own: OwnPresets;
  problems: Problem[];
  /** Plain English for each verb, script, trigger and ending, by path. */
  summaries: Map<string, string>;
  /** Why a design, by its id, has an ability that can never work. */
  untrue: Map<string, string>;
  /** Mentions of tags, attributes and abilities, which are all known only at the end. */
  mentions: { kind: IdKind; id: string; path: string }[];
  /** How a message names an id that the game lacks, and a sentence to end that message with. */
  describeMissing(kind: IdKind, id: string): { name: string; hint: string };
}

const MOST_PROBLEMS = 1000;
const OPEN_KINDS: readonly IdKind[] = ['tag', 'attribute', 'ability'];

export interface Wording {
  /** Messages are for someone who builds the game from forms, and has never seen its ids. */
  hidesIds?: boolean;
}

export function createBuild(labels: Labels, { hidesIds }: Wording = {}): Build {
  const problems: Problem[] = [];
  const mentions: Build['mentions'] = [];
  const lastPath = new Map<string, string>();
  const kept = { error: 0, warning: 0 };
  const own = new OwnPresets();
  let errors = 0;
  const add = (severity: Problem['severity'], path: string, message: string, cause?: Cause): void => {
    // A mistake in a slot is found again in what the slot compiles to.
    if (`${lastPath.get(message)}.`.startsWith(`${path}.`)) return;
    lastPath.set(message, path);
    if (problems.some((said) => said.path === path && said.message === message)) return;
    if (++kept[severity] <= MOST_PROBLEMS) problems.push({ severity, path, message, ...cause });
  };
  return {
    labels,
    problems,
    mentions,
    summaries: new Map(),
    untrue: new Map(),
    halves: new Map(),
    readers: GAME_READERS,
    presets: labels.catalogs,
    own,
    fillOwn: own.fill.bind(own),
    error(path, message, cause) {
      errors++;
      add('error', path, message, cause);
    },
    warn: (path, message, cause) => add('warning', path, message, cause),
    errorCount: () => errors,
    hasAny: (kind) => labels[kind].size > 0,
    label: (kind, id) => labels[kind].get(id) ?? labels.deleted[kind].get(id) ?? labelFromId(id),
    scopeOf: (kind, id) => labels.traits[kind].get(id)?.scope,
    isRow: (id) => labels.traits.zone.get(id)?.isRow,
    unitOf: (id) => labels.traits.tracker.get(id)?.unit,
    wordsOf: (id) => labels.words.get(id) ?? [],
    describeMissing(kind, id) {
      const deleted = labels.deleted[kind].get(id);
      if (deleted !== undefined) return { name: show(deleted), hint: ' It was deleted.' };
      const labelOf = (other: string): string => labels[kind].get(other) ?? other;
      if (hidesIds)
        return { name: show(id.replaceAll('_', ' ')), hint: suggest(id, labels[kind].keys(), labelOf) };
      const withLabel = (other: string): string =>
        labelFromId(other) === labelFromId(labelOf(other)) ? other : `${other} (${labelOf(other)})`;
      return { name: show(id), hint: suggest(id, labels[kind].keys(), withLabel) };
    },
    refer(kind, id, path) {
      if (labels[kind].has(id)) return;
      if (!OPEN_KINDS.includes(kind)) {
        const { name, hint } = this.describeMissing(kind, id);
        return this.error(path, `There is no ${NOUNS[kind]} ${name}.${hint}`);
      }
      const mistake = idMistake(id);
      if (mistake) this.error(path, mistake);
      else mentions.push({ kind, id, path });
    },
  };
}

/** The same build, except that errors go to `report` and leave the game playable. */
export function forgiving(build: Build, report: Context['error']): Build {
  let errors = 0;
  const error: Context['error'] = (path, message, cause) => {
    errors++;
    report(path, message, cause);
  };
  return { ...build, error, errorCount: () => errors };
}

export interface Compiled {
  expr: Expr;
  text: string;
}

/** Compiles and checks a ƒx field. An invalid one gives 0, beside its problem. */
export function compileFx(input: unknown, kind: FxKind | undefined, place: Place): Compiled {
  const { context, path } = place;
  const before = context.errorCount();
  const { value = 0, text } = readValue(input, path, context, kind);
  if (context.errorCount() === before) checkExpr(value, place);
  return { expr: context.errorCount() === before ? value : 0, text };
}

/** A place in the game that is being compiled. */
export interface BuildPlace extends Place {
  context: Build;
}

export const placeAt = (context: Build, path: string, names: Names = NO_NAMES): BuildPlace => ({
  context,
  path,
  names,
});

export function named(id: string, source: { label?: string }): { id: string; label: string } {
  return { id, label: source.label?.trim() || labelFromId(id) };
}

export function sortedById<T extends { id: string }>(items: T[]): T[] {
  return items.sort((a, b) => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0));
}

/** Compiles each entry of a section, in the file's order, and sorts the results by id. */
export function eachEntry<In, Out extends { id: string }>(
  section: string,
  entries: Record<string, In>,
  compile: (entry: In, id: string, path: string) => Out,
): Out[] {
  return sortedById(Object.entries(entries).map(([id, entry]) => compile(entry, id, `${section}.${id}`)));
}

/** For lists whose entries carry their own ids. */
export function checkIds(context: Context, items: readonly { id: string }[], path: string): void {
  const seen = new Set<string>();
  items.forEach(({ id }, index) => {
    const mistake = seen.has(id) ? `The id ${show(id)} is used twice here.` : idMistake(id);
    if (mistake) context.error(`${path}.${index}.id`, mistake);
    seen.add(id);
  });
}
