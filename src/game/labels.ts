import { ID_KINDS, labelFromId, type IdKind } from '../fx/context';
import { entriesOf, isObject, type JsonObject } from '../fx/json';
import type { Labels } from './build';

const SECTIONS: [IdKind, string][] = [
  ['zone', 'zones'],
  ['tracker', 'trackers'],
  ['design', 'cards'],
  ['option', 'options'],
  ['phase', 'phases'],
  ['verb', 'action_definitions'],
  ['ending', 'endings'],
  ['deck', 'decks'],
  ['card_type', 'card_types'],
  ['keyword', 'keywords'],
  ['tag', 'card_types'],
  ['tag', 'keywords'],
  ['tag', 'tags'],
];

export function emptyLabels(): Labels {
  return Object.fromEntries(ID_KINDS.map((kind) => [kind, new Map()])) as Labels;
}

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

/** Read from the raw draft, so that an entry with a mistake does not make every mention of it dangle. */
export function labelsOf(draft: JsonObject): Labels {
  const labels = emptyLabels();
  labels.tag.set('exhausted', 'exhausted');
  for (const [kind, section] of SECTIONS) {
    for (const [id, entry] of identified(draft[section])) learn(labels[kind], id, entry);
  }
  for (const [, bundle] of [draft.card_types, draft.keywords, draft.cards].flatMap(entriesOf)) {
    if (!isObject(bundle)) continue;
    if (Array.isArray(bundle.tags)) for (const tag of bundle.tags) learn(labels.tag, tag);
    for (const [name] of entriesOf(bundle.attributes)) labels.attribute.set(name, name.replaceAll('_', ' '));
    for (const [id] of identified(bundle.abilities)) learn(labels.ability, id);
  }
  return labels;
}
