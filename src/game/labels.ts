import { labelFromId } from '../fx/context';
import { ID_KINDS } from '../fx/fields';
import { entriesOf, isObject, own, wordOf, type JsonObject } from '../fx/json';
import type { Word } from '../fx/slots';
import type { Labels, LabelsByKind } from './build';
import { BUILT_IN, catalogsOf } from './catalog';
import { SECTIONS, type Section } from './format/sections';

export const COST = 'cost';

/** The key under which a game keeps the names of deleted things that its rules still mention. */
export const DELETED_NAMES = 'deleted_names';

/** The id of the attribute that cards print in their corner. */
export const cornerAttribute = ({ card_attributes }: JsonObject): string =>
  entriesOf(card_attributes).find(([, entry]) => isObject(entry) && entry.corner === true)?.[0] ?? COST;

const LONGEST_STEM = 60;

/** The id that a name suggests, or empty if it has no letters. "Scrap heap" gives `scrap_heap`. */
export function stemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...words.join('_')].slice(0, LONGEST_STEM).join('');
}

/** The attributes whose words are tags too. */
export const taggingAttributes = ({ card_attributes }: JsonObject): string[] =>
  entriesOf(card_attributes).flatMap(([id, entry]) => (isObject(entry) && entry.as_tag === true ? id : []));

/** The tags, with their words, that a card has by those attributes: "Hearts" gives `hearts`. */
export const tagsByAttribute = (attributes: unknown, tagging: string[]): [id: string, word: string][] =>
  tagging.flatMap((name) => {
    const word = isObject(attributes) ? own(attributes, name) : undefined;
    return typeof word === 'string' && stemOf(word) ? [[stemOf(word), word]] : [];
  });

/** The card types, the keywords and the cards of a draft. */
export const bundlesIn = ({ card_types, keywords, cards }: JsonObject): JsonObject[] =>
  [card_types, keywords, cards]
    .flatMap(entriesOf)
    .map(([, bundle]) => bundle)
    .filter(isObject);

/** An ability with no id takes `prefix` and its kind, numbered if that comes again. */
export function abilityIds(abilities: readonly { id?: unknown; kind?: unknown }[], prefix = ''): string[] {
  const seen = new Map<unknown, number>();
  return abilities.map(({ id, kind = 'played' }) => {
    if (typeof id === 'string') return id;
    const count = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, count);
    return `${prefix}${String(kind)}${count > 1 ? `_${count}` : ''}`;
  });
}

const emptyByKind = (): LabelsByKind =>
  Object.fromEntries(ID_KINDS.map((kind) => [kind, new Map()])) as LabelsByKind;

export const emptyLabels = (): Labels => ({
  ...emptyByKind(),
  deleted: emptyByKind(),
  catalogs: BUILT_IN,
  words: new Map(),
  traits: { zone: new Map(), tracker: new Map() },
});

function learn(known: Map<string, string>, id: unknown, entry?: unknown): void {
  if (typeof id !== 'string') return;
  const label = isObject(entry) && typeof entry.label === 'string' ? entry.label.trim() : '';
  if (label || !known.has(id)) known.set(id, label || labelFromId(id));
}

function identified(section: unknown): [unknown, unknown][] {
  return Array.isArray(section)
    ? section.filter(isObject).map((entry) => [entry.id, entry])
    : entriesOf(section);
}

/** What a tracker's value is called, if the tracker stands for a word. */
export const wordFor = (tracker: { words?: string[] } | undefined, value: number): string | undefined =>
  tracker?.words && (tracker.words[value - 1] ?? 'None');

/** By attribute. They are sorted, because the order of a file's entries must not affect play. */
function wordsByAttribute(bundles: JsonObject[]): Map<string, Word[]> {
  const found = new Map<string, Set<string>>();
  for (const [name, value] of bundles.flatMap((bundle) => entriesOf(bundle.attributes)))
    if (typeof value === 'string' && value)
      found.set(name, (found.get(name) ?? new Set<string>()).add(value));
  const sorted = (texts: Set<string>): Word[] => {
    const ids = new Set<string>();
    return [...texts].sort().map((label, index) => {
      const stem = stemOf(label);
      const id = stem && !ids.has(stem) ? stem : `word-${index + 1}`;
      ids.add(id);
      return { id, label };
    });
  };
  return new Map([...found].map(([name, texts]) => [name, sorted(texts)]));
}

/** Read from the raw draft, so that an entry with a mistake does not make every mention of it dangle. */
export function labelsOf(draft: JsonObject): Labels {
  const labels = { ...emptyLabels(), catalogs: catalogsOf(draft) };
  labels.tag.set('exhausted', 'exhausted');
  for (const { kind, keys } of Object.values<Section>(SECTIONS)) {
    if (!kind || kind === 'tag' || kind === 'attribute') continue;
    for (const [id, entry] of identified(draft[keys[0]])) learn(labels[kind], id, entry);
  }
  for (const [id, entry] of [draft.card_types, draft.keywords, draft.tags].flatMap(identified))
    learn(labels.tag, id, entry);
  const tagging = taggingAttributes(draft);
  const bundles = bundlesIn(draft);
  labels.words = wordsByAttribute(bundles);
  for (const bundle of bundles) {
    if (Array.isArray(bundle.tags)) for (const tag of bundle.tags) learn(labels.tag, tag);
    for (const [id, word] of tagsByAttribute(bundle.attributes, tagging))
      if (!labels.tag.has(id)) labels.tag.set(id, word);
    for (const [name] of entriesOf(bundle.attributes)) labels.attribute.set(name, name.replaceAll('_', ' '));
    for (const [id] of identified(bundle.abilities)) learn(labels.ability, id);
  }
  for (const [id, entry] of entriesOf(draft.card_attributes)) learn(labels.attribute, id, entry);
  for (const kind of ['zone', 'tracker'] as const) {
    for (const [id, entry] of entriesOf(draft[`${kind}s`])) {
      const { scope, unit, row } = isObject(entry) ? entry : ({} as JsonObject);
      labels.traits[kind].set(id, {
        scope: wordOf(scope ?? 'player'),
        isRow: isObject(row),
        unit: typeof unit === 'string' ? unit : undefined,
      });
    }
  }
  const deleted = draft[DELETED_NAMES];
  for (const kind of ID_KINDS) {
    for (const [id, label] of entriesOf(isObject(deleted) && own(deleted, kind))) {
      if (labels[kind].has(id)) continue;
      learn(labels.deleted[kind], id, { label });
      if (kind === 'card_type' || kind === 'keyword') learn(labels.deleted.tag, id, { label });
    }
  }
  return labels;
}
