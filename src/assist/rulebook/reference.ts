/* The part of the prompt that follows from the format's descriptors and the preset catalogs. */
import { FX_PRESETS } from '../../fx/catalog';
import { PLAYER_ENGLISH } from '../../fx/expr';
import { isKeyed, itemOf, type Field, type Fields } from '../../fx/fields';
import { isObject } from '../../fx/json';
import { EVENT_SLOTS, FILTER_FIELDS, SELECTION_SLOTS } from '../../fx/selections';
import type { Preset } from '../../fx/slots';
import {
  EFFECT_GROUPS,
  EFFECT_PRESETS,
  VERB_GROUPS,
  VERB_PRESETS,
  type EffectPreset,
} from '../../game/catalog';
import { asList, asObject } from '../../game/edits/keys';
import { BRANCH_FIELDS } from '../../game/format/control-forms';
import { COST_FIELDS } from '../../game/format/offers';
import { slotsInOrder } from '../../game/formula-text/scope';
import { stemOf } from '../../game/labels';
import { isNamedList, RAW_PRESET, writeValue } from '../typed-values';
import { ANSWER_FIELDS } from './format';

/** Nearly every entry has these, so the guide says so once. */
const EVERYWHERE = ['label', 'notes'];
/** A hint that so many slots share is given once. */
const COMMON = 4;

const usable = <P extends Preset>(catalog: ReadonlyMap<string, P>): P[] =>
  [...catalog.values()].filter(({ id }) => id !== RAW_PRESET);

function choicesText(choices: Readonly<Record<string, string>>): string {
  const each = Object.entries(choices).map(([id, english]) =>
    stemOf(english).includes(id) && english.length < id.length + 12
      ? writeValue(id)
      : `${writeValue(id)} (${english})`,
  );
  return each.join(' | ');
}

/** The settings of its neighbours under which a field counts. */
function onlyWith({ when }: Field, neighbours: Fields): string[] {
  const limits = Object.entries(neighbours).flatMap(([key, { choices = {} }]) => {
    const all = Object.keys(choices);
    const fitting = all.filter((choice) => when?.({ [key]: choice }));
    return fitting.length > 0 && fitting.length < all.length ? `Only with ${key} ${fitting.join(', ')}.` : [];
  });
  // Of two, it cannot be told whether both must hold.
  return limits.length === 1 ? limits : [];
}

const noteKey = (name: string, { label, hint }: Field): string => `${name}: ${label}. ${hint ?? ''}`.trim();

function typeText(name: string, field: Field): string {
  const item = itemOf(field);
  if (field.choices) return choicesText(field.choices);
  if (field.varies && field.type === 'any') return '';
  if (isKeyed(field)) return `{id: ${item!.fields ? '{…}' : typeText('', item!)}}`;
  if (field.fields) return item ? '[{…}]' : '{…}';
  return field.type === name ? '' : field.type;
}

function headOf(name: string, field: Field): string {
  const type = typeText(name, field);
  const isRequired = field.required && field.type !== 'group';
  return `${name}${isRequired ? '!' : ''}${type && `: ${type}`}${field.default === undefined ? '' : ` = ${writeValue(field.default)}`}`;
}

function noteOf(name: string, field: Field, neighbours: Fields): string {
  const { label, hint, empty, scope } = field;
  const parts = [
    stemOf(label) !== name && `${label}.`,
    hint,
    empty && `If left out: ${empty.toLowerCase()}.`,
    scope && `It must have the scope ${scope}.`,
    ...onlyWith(field, neighbours),
  ];
  return parts.filter(Boolean).join(' ');
}

/** `described` says where each list of fields has been given, so that none comes twice. */
function fieldLines(fields: Fields, indent: string, path: string, described: Map<string, string>): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    if (EVERYWHERE.includes(name) || (name === 'id' && field.noForm)) return [];
    const isSection = indent === '' && (isKeyed(field) || isNamedList(field));
    // The rest of a section's hint is about its screen in the studio.
    const hint =
      isSection || indent + field.type === 'group' ? field.hint?.replace(/\. .*/, '.') : field.hint;
    const note = noteOf(name, { ...field, hint }, fields);
    const line = `${indent}${isSection ? `${name}.ID` : headOf(name, field)}${note && ` // ${note}`}`;
    const inner = (itemOf(field) ?? field).fields;
    if (!inner) return line;
    const shape = JSON.stringify(inner);
    if (described.has(shape)) return `${line} As ${described.get(shape)}.`;
    described.set(shape, path + name);
    return [line, ...fieldLines(inner, `${indent}  `, `${path}${name}.`, described)];
  });
}

const fieldsText = (title: string, fields: Fields): string =>
  [title, ...fieldLines(fields, '  ', '', new Map())].join('\n');

/** The notes that say nothing new each time: a label that many slots have, and a hint that all of one name share. */
function commonNotes(presets: Preset[]): { labels: Set<string>; hints: Set<string> } {
  const slots = presets.flatMap((preset) => Object.entries(preset.slots));
  const common = slots.filter(
    ([name, slot]) => slots.filter((other) => noteKey(...other) === noteKey(name, slot)).length >= COMMON,
  );
  const isAlone = ([name, slot]: [string, Field]): boolean =>
    common.every((other) => other[0] !== name || noteKey(...other) === noteKey(name, slot));
  const keysOf = (entries: [string, Field][]): Set<string> =>
    new Set(entries.map((entry) => noteKey(...entry)));
  return { labels: keysOf(common), hints: keysOf(common.filter((entry) => entry[1].hint && isAlone(entry))) };
}

const stepsIn = (part: unknown): Record<string, unknown>[] =>
  typeof part === 'object' && part !== null
    ? [...(isObject(part) ? [part] : []), ...Object.values(part).flatMap(stepsIn)]
    : [];

/** What a verb does to the turn is in its steps, and not always in its description. */
function flowNote({ id, steps_template: steps }: EffectPreset): string {
  const endsTurn = (step: unknown): boolean => asObject(step).action === 'end_turn';
  if (id === 'end_turn' || !stepsIn(steps).some(endsTurn)) return '';
  return asList(steps).some(endsTurn) ? ' It ends the turn.' : ' It can end the turn by itself.';
}

function presetLine(preset: Preset, common: ReturnType<typeof commonNotes>): string {
  const { id, slots, description } = preset;
  const parts = slotsInOrder(slots).map((name) => {
    const [slot, key] = [slots[name], noteKey(name, slots[name])];
    const isKnown = common.hints.has(key) || name === 'as';
    const note = isKnown ? '' : noteOf(name, common.labels.has(key) ? { ...slot, label: name } : slot, slots);
    return headOf(name, slots[name]) + (note && ` «${note.replace(/\.$/, '')}»`);
  });
  return `${id}(${parts.join(', ')}) // ${description}${'steps_template' in preset ? flowNote(preset as EffectPreset) : ''}`;
}

export function referenceText(): string {
  const [verbs, effects, formulas] = [usable(VERB_PRESETS), usable(EFFECT_PRESETS), usable(FX_PRESETS)];
  const common = commonNotes([...verbs, ...effects, ...formulas]);
  const lines = (presets: Preset[]): string[] => presets.map((preset) => presetLine(preset, common));
  const grouped = (presets: EffectPreset[], groups: readonly string[]): string[] =>
    lines(groups.flatMap((name) => presets.filter(({ group }) => group === name)));
  return [
    ['# Statements and their fields', ...fieldLines(ANSWER_FIELDS, '', '', new Map())],
    [
      '# Values with parts',
      `player: ${choicesText(PLAYER_ENGLISH)}, or a $name. A $name of cards stands for their owner.`,
      fieldsText(
        'cards: cards(zones, tags, conditions, …) with these settings, and those of a card_filter',
        SELECTION_SLOTS,
      ),
      fieldsText(
        'card_filter: a tag, a card, a condition, or {tags, conditions, …} with these settings',
        FILTER_FIELDS,
      ),
      fieldsText('event: {…}', EVENT_SLOTS),
      fieldsText('costs: [{…}]', COST_FIELDS),
      fieldsText('branches: [{label: "Button", …}]', BRANCH_FIELDS),
    ],
    ['# Slots that many presets have', 'Unless a preset’s «note» says otherwise:', ...common.hints],
    [
      '# Verb presets',
      'These stand only in "authored". An effect of the same name has other slots.',
      ...grouped(verbs, VERB_GROUPS),
    ],
    ['# Effect presets', ...grouped(effects, EFFECT_GROUPS)],
    ['# Number presets', ...lines(formulas.filter(({ gives }) => gives === 'number'))],
    ['# Condition presets', ...lines(formulas.filter(({ gives }) => gives === 'condition'))],
  ]
    .map((section) => section.join('\n'))
    .join('\n\n');
}
