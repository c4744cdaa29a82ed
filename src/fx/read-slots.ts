import { readCardFilter, readCardName, readCards, readEvent } from './card-slots';
import { idMistake, suggest, type Context, type IdKind } from './context';
import { listOf } from './english';
import { PLAYER_ENGLISH, PLAYER_WORDS } from './expr';
import { ID_KINDS, ID_LISTS, NOUNS } from './fields';
import { isObject, joinPath, own, sameJson, show, wordOf } from './json';
import { readArgument } from './parameters';
import {
  INVALID,
  fail,
  POSITION_ENGLISH,
  type Filled,
  type FilledSlots,
  type Slot,
  type SlotReader,
  type SlotType,
  type Slots,
} from './slots';
import { readValue } from './value';
import { fillPlayer, fillZones } from './wording/nouns';

function idReader(kind: IdKind): SlotReader {
  return (input, path, context) => {
    const argument = readArgument(input, path, context, kind as SlotType);
    if (argument) return argument;
    if (typeof input !== 'string' || input === '') {
      return fail(context, path, `Expected the id of one ${NOUNS[kind]}, but found ${show(input)}.`);
    }
    if (kind !== 'zone' || !input.startsWith('$')) context.refer(kind, input, path);
    if (kind === 'zone') return fillZones(input, context, 'or');
    return {
      value: input,
      text: context.label(kind, input),
      one: kind === 'tracker' ? context.unitOf?.(input) : undefined,
      words: kind === 'attribute' ? context.wordsOf?.(input) : undefined,
    };
  };
}

function listReader(readItem: SlotReader, last: 'and' | 'or'): SlotReader {
  return (input, path, context, slot) => {
    if (!Array.isArray(input)) return fail(context, path, `Expected a list, but found ${show(input)}.`);
    if (input.length === 0) {
      if (slot.required || slot.default !== undefined)
        return fail(context, path, `"${slot.label}" needs at least one entry.`);
      return { value: undefined, text: '' };
    }
    const items = input.map((item, index) => readItem(item, joinPath(path, index), context, slot));
    const value = items.map((item) => item.value ?? null);
    return {
      value,
      text: listOf(
        items.map((item) => item.text),
        last,
      ),
    };
  };
}

/** Ids come as a list, or as one text with commas. */
function idsReader(kind: IdKind): SlotReader {
  const readId = idReader(kind);
  return (input, path, context, slot) => {
    const last = slot.joined ?? 'or';
    const isText = typeof input === 'string';
    const ids = isText ? input.split(',').flatMap((id) => id.trim() || []) : input;
    const filled = listReader(isText ? (id) => readId(id, path, context, slot) : readId, last)(
      ids,
      path,
      context,
      slot,
    );
    return kind === 'zone' && filled.value ? fillZones(filled.value, context, last) : filled;
  };
}

function readChoice(input: unknown, path: string, context: Context, choices: Slot['choices'] = {}): Filled {
  const text = typeof input === 'string' ? own(choices, input) : undefined;
  if (text !== undefined) return { value: input as string, text };
  return fail(context, path, `${show(input)} is not one of: ${Object.keys(choices).join(', ')}.`);
}

const readCount: SlotReader = (input, path, context, slot) => {
  const filled = readValue(input, path, context, 'number');
  if (typeof filled.value === 'number' && slot.min !== undefined && filled.value < slot.min) {
    return fail(context, path, `"${slot.label}" must be at least ${slot.min}, not ${filled.value}.`);
  }
  return filled;
};

const readCondition: SlotReader = (input, path, context) => readValue(input, path, context, 'condition');

const readWord: SlotReader = (input, path, context) => {
  if (typeof input !== 'string') return fail(context, path, `Expected a word, but found ${show(input)}.`);
  const mistake = idMistake(input);
  return mistake ? fail(context, path, mistake) : { value: input, text: input.replaceAll('_', ' ') };
};

const readName: SlotReader = (input, path, context, slot) =>
  readWord(typeof input === 'string' ? input.replace(/^\$/, '') : input, path, context, slot);

const readPlayer: SlotReader = (input, path, context) => {
  if (typeof input === 'string' && (input.startsWith('$') || own(PLAYER_ENGLISH, input)))
    return fillPlayer(input);
  return fail(context, path, `${show(input)} does not name a player.${suggest(wordOf(input), PLAYER_WORDS)}`);
};

const readParameter: SlotReader = (input, path, context) => {
  if (!context.parameters) return fail(context, path, 'Only a keyword has parameters to read.');
  const hint = suggest(wordOf(input), context.parameters.keys());
  return (
    context.parameters.get(wordOf(input)) ??
    fail(context, path, `This keyword has no parameter ${show(input)}.${hint}`)
  );
};

const readInGame: SlotReader = (input, path, context, slot) =>
  context.readers?.[slot.type]?.(input, path, context, slot) ??
  fail(context, path, 'Only a game can hold this.');

const ID_READERS = Object.fromEntries([
  ...ID_KINDS.map((kind) => [kind, idReader(kind)]),
  ...Object.entries(ID_LISTS).map(([type, kind]) => [type, idsReader(kind)]),
]) as Record<IdKind | keyof typeof ID_LISTS, SlotReader>;

const READERS: Record<SlotType, SlotReader> = {
  ...ID_READERS,
  count: readCount,
  counts: listReader(readCount, 'and'),
  condition: readCondition,
  conditions: (input, path, context, slot) =>
    listReader(readCondition, slot.joined ?? 'and')(input, path, context, slot),
  flag: (input, path, context) =>
    typeof input === 'boolean'
      ? { value: input, text: input ? 'yes' : 'no' }
      : fail(context, path, `Expected true or false, but found ${show(input)}.`),
  choice: (input, path, context, slot) => readChoice(input, path, context, slot.choices),
  position: (input, path, context) => readChoice(input, path, context, POSITION_ENGLISH),
  text: (input, path, context) =>
    typeof input === 'string'
      ? { value: input, text: input }
      : fail(context, path, `Expected text, but found ${show(input)}.`),
  literal: (input, path, context) =>
    typeof input === 'string' || typeof input === 'number' || typeof input === 'boolean'
      ? { value: input, text: String(input) }
      : fail(context, path, `Expected text or a number, but found ${show(input)}.`),
  word: readWord,
  player: readPlayer,
  card_filter: (input, path, context) => readCardFilter(input, path, context),
  cards: (input, path, context) => readCards(input, path, context),
  card_name: (input, path, context) => readCardName(input, path, context),
  event: (input, path, context) => readEvent(input, path, context),
  name: readName,
  result: readName,
  parameter: readParameter,
  effects: readInGame,
  branches: readInGame,
  costs: readInGame,
  steps: readInGame,
  offer: readInGame,
};

export const OWNERS = { player: 'each player', shared: 'the table' };

function scopeMistake(
  { type, scope, label }: Slot,
  { value, text }: Filled,
  context: Context,
): string | undefined {
  const found = (type === 'zone' || type === 'tracker') && scope && context.scopeOf?.(type, wordOf(value));
  if (!found || found === scope) return undefined;
  return `"${label}" needs a ${type} that belongs to ${OWNERS[scope]}, and ${show(text)} does not.`;
}

/** Reads one slot's content. Nothing, or `null`, gives its default. */
export function readSlot(slot: Slot, input: unknown, path: string, context: Context): Filled {
  const content = input ?? slot.default;
  if (content !== undefined) {
    // A number is read as any other is, so that its least value holds.
    const argument = slot.type === 'count' ? undefined : readArgument(content, path, context, slot.type);
    const filled = argument ?? READERS[slot.type](content, path, context, slot);
    const mistake = scopeMistake(slot, filled, context);
    if (mistake) return fail(context, path, mistake);
    if (slot.needsWords && filled.words?.length === 0)
      context.warn(
        path,
        `No card has a word, such as "Hearts", for ${show(filled.text)}, so none can be named.`,
      );
    return { ...filled, changed: !sameJson([argument?.value ?? content].flat(), [slot.default].flat()) };
  }
  if (slot.required) return fail(context, path, `"${slot.label}" must be filled in.`);
  return slot.type === 'card_filter'
    ? { value: undefined, text: 'card', many: 'cards' }
    : { value: undefined, text: '' };
}

/** Reads a preset's `params`, or a structured slot's fields. An unknown one is an error. */
export function readSlots(slots: Slots, input: unknown, path: string, context: Context): FilledSlots {
  const params = input ?? {};
  if (!isObject(params)) {
    context.error(path, `Expected an object of settings, but found ${show(params)}.`);
    return Object.fromEntries(Object.keys(slots).map((name) => [name, INVALID]));
  }
  for (const name of Object.keys(params)) {
    if (Object.hasOwn(slots, name)) continue;
    context.error(
      joinPath(path, name),
      `There is no setting ${show(name)} here.${suggest(name, Object.keys(slots))}`,
      { code: 'unknown_key', subject: name },
    );
  }
  const filled: Record<string, Filled> = {};
  for (const [name, slot] of Object.entries(slots)) {
    filled[name] = readSlot(slot, own(params, name), joinPath(path, name), context);
  }
  return filled;
}
