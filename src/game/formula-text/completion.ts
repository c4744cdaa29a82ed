import type { IdKind } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { PLAYER_ENGLISH } from '../../fx/expr';
import { KIND_OF_ID, NOUNS, itemOf, type Field } from '../../fx/fields';
import { own } from '../../fx/json';
import { EVENT_SLOTS } from '../../fx/selections';
import { FACT_ENGLISH, VARIABLE_ENGLISH } from '../../fx/wording/numbers';
import { stemOf } from '../labels';
import {
  CARDS,
  NUMBER,
  SELECTION_SETTINGS,
  TOTALS,
  nameOfPreset,
  presetNamed,
  slotsInOrder,
  type Scope,
} from './scope';
import { word } from './write';

export interface Offer {
  /** It replaces what has been typed of it. */
  text: string;
  about: string;
}

export interface Completion {
  start: number;
  offers: Offer[];
  /** What the function around the caret takes. */
  help?: string;
}

/** A bracket that is still open at the caret. */
interface Open {
  name: string;
  unnamed: number;
  slot?: string;
}

const MOST_OFFERS = 8;
const TOKEN = /"(?:[^"\\]|\\.)*"?|([\p{L}\p{N}_]*)\s*([([{:])|[)\]},]/gu;
const SO_FAR = /(?:[$@]?[\p{L}_][\p{L}\p{M}\p{N}_ ]*|[$@])$/u;
const EXTRAS: Offer[] = [
  { text: 'max(', about: 'The highest of several numbers.' },
  { text: 'min(', about: 'The lowest of several numbers.' },
  { text: 'top(', about: 'The top card of a zone.' },
];

function openBrackets(before: string): Open[] {
  const open: Open[] = [];
  for (const [token, name, mark = token] of before.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if ('([{'.includes(mark)) open.push({ name: mark === '(' ? stemOf(name) : mark, unnamed: 0 });
    else if (')]}'.includes(mark)) open.pop();
    else if (inner && mark === ':') inner.slot = name;
    else if (inner && mark === ',')
      Object.assign(inner, { unnamed: inner.unnamed + (inner.slot ? 0 : 1), slot: undefined });
  }
  return open;
}

const listed = (words: Readonly<Record<string, string>>): Offer[] =>
  Object.entries(words).map(([text, about]) => ({ text: word(text), about: capitalize(about) }));

function offersFor(field: Field, scope: Scope, names: readonly string[]): Offer[] {
  const { type, choices } = itemOf(field) ?? field;
  const ids = (...kinds: IdKind[]): Offer[] =>
    kinds.flatMap((kind) =>
      [...scope.labels[kind].values()].map((label) => ({
        text: word(label),
        about: capitalize(NOUNS[kind]),
      })),
    );
  const named = names.map((text) => ({ text, about: 'Named here' }));
  if (KIND_OF_ID[type]) return ids(KIND_OF_ID[type]);
  if (choices) return listed(choices);
  if (type === 'player') return [...listed(PLAYER_ENGLISH), ...named];
  if (type === 'flag')
    return [
      { text: 'true', about: 'Yes' },
      { text: 'false', about: 'No' },
    ];
  if (type === 'event') return listed(EVENT_SLOTS.event.choices!);
  const functions = [...scope.labels.catalogs.formula.values()]
    .filter(({ gives }) => gives === 'number' || type !== 'count')
    .map((preset) => ({ text: `${nameOfPreset(scope, preset)}(`, about: preset.description }))
    .sort((a, b) => a.text.length - b.text.length);
  const numbers = [
    ...ids('tracker', 'attribute', 'option'),
    ...named,
    ...EXTRAS,
    ...functions,
    ...listed({ ...VARIABLE_ENGLISH, ...FACT_ENGLISH }),
  ];
  if (type === 'cards') return [...ids('zone', 'tag'), ...named, ...ids('design'), ...numbers];
  return type === 'count' ? numbers : [...numbers, ...ids('tag', 'design')];
}

/** What can come next at the caret. `names` are the `$names` and `@parameters` in reach. */
export function completeFormula(
  text: string,
  caret: number,
  field: Field,
  scope: Scope,
  names: readonly string[] = [],
): Completion {
  const before = text.slice(0, caret);
  const typed = (SO_FAR.exec(before)?.[0] ?? '').replace(/^(.*\b)?(and|or|not) +/i, '');
  const start = caret - typed.length;
  let wanted: Field = field.type === 'condition' ? field : NUMBER;
  let settings: string[] = [];
  let help: string | undefined;
  for (const { name, unnamed, slot } of openBrackets(before.slice(0, start))) {
    const preset = presetNamed(scope, scope.labels.catalogs.formula, name);
    const isTotal = own(TOTALS, name) !== undefined;
    if (isTotal || ['cards', 'top', '{'].includes(name)) {
      const slots = name === '{' && wanted.type === 'event' ? EVENT_SLOTS : SELECTION_SETTINGS;
      const takesAttribute = isTotal && name !== 'count';
      const first: Field =
        takesAttribute && unnamed === 0
          ? preset!.slots.attribute
          : slots === SELECTION_SETTINGS
            ? CARDS
            : slots.event;
      [wanted, settings] = [
        own(slots, slot ?? '') ?? first,
        slot || first !== CARDS ? [] : Object.keys(slots),
      ];
      if (isTotal)
        help = `${name}(${takesAttribute ? 'attribute, ' : ''}zones, tags, conditions…) ${preset!.description}`;
    } else if (preset) {
      const order = slotsInOrder(preset.slots);
      [wanted, settings] = [
        own(preset.slots, slot ?? order[unnamed]) ?? NUMBER,
        slot ? [] : order.slice(unnamed),
      ];
      help = `${name}(${order.join(', ')}) ${preset.description}`;
    } else settings = [];
  }
  const startsValue = /[({[,:]\s*$/.test(before.slice(0, start));
  const isAfterDot = before[start - 1] === '.';
  if (typed === '' && !startsValue && !isAfterDot) return { start, offers: [], help };
  const all = [
    ...offersFor(isAfterDot ? NUMBER : wanted, scope, names).filter(
      ({ about }) => !isAfterDot || ['Tracker', 'Attribute'].includes(about),
    ),
    ...(startsValue ? settings.map((name) => ({ text: `${name}: `, about: 'Setting' })) : []),
  ];
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', ' ').replace(/^"/, '');
  const offers = [
    ...all.filter((offer) => plain(offer.text).startsWith(plain(typed))),
    ...all.filter((offer) => typed !== '' && plain(offer.text).includes(` ${plain(typed)}`)),
  ].filter((offer, index, list) => list.findIndex((other) => other.text === offer.text) === index);
  const isDone = offers.length === 1 && plain(offers[0].text) === plain(typed);
  return { start, offers: isDone ? [] : offers.slice(0, MOST_OFFERS), help };
}
