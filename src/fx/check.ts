import { suggest } from './context';
import { PLAYER_WORDS, VARIABLES } from './expr';
import { KIND_OF_ID, isKeyed, itemOf, type Field, type Shape } from './fields';
import { MAX_NESTING, findTooDeep, isObject, own, show, type JsonObject } from './json';
import { LIST_OPERATORS, STANDARD_OPERATORS } from './operators';
import { checkName, complain, type Place } from './place';
import { EVENT_FIELDS, SELECTION } from './selections';
import type { Operator } from './operator';
import { TABLE_OPERATORS } from './table-operators';

const MAX_FORMULA_SIZE = 5000;

/** The fewest arguments with which each operator means anything; one, for those not listed. */
const LEAST_ARGUMENTS: Record<string, number> = Object.fromEntries(
  '== === != !== < <= > >= / % floor_div lookup in substr map filter reduce all some none missing_some'
    .split(' ')
    .map((name) => [name, 2]),
);
const LOOPS: readonly string[] = LIST_OPERATORS;
/** Inside a loop these can multiply a formula's work or memory without bound. */
const GROWERS = [...LOOPS, 'merge', 'cat'];

function checkText(value: string, { type, choices, home }: Field, key: string, place: Place): void {
  const name = value.startsWith('$') ? value.slice(1) : undefined;
  const words: readonly string[] | undefined =
    type === 'player' ? PLAYER_WORDS : choices && Object.keys(choices);
  const kind = KIND_OF_ID[type];
  if (type === 'cards' || type === 'card_name') {
    if (name !== undefined) checkName(name, ['cards'], place);
    else complain(place, `"${key}" is a selection or a name such as "$chosen", not ${show(value)}.`);
  } else if (type === 'player' && name !== undefined) {
    checkName(name, ['player', 'cards'], place);
  } else if (type === 'zone' && name !== undefined) {
    if (name !== 'home' || !home) checkName(name, ['zone'], place);
  } else if (key === 'ability' && name === 'ability') {
    if (!place.names?.has(name)) complain(place, '"$ability" needs an offer with one action per ability.');
  } else if (words && !words.includes(value)) {
    complain(place, `"${key}" cannot be ${show(value)}.${suggest(value, words)}`);
  } else if (kind) place.context.refer(kind, value, place.path);
}

/** Checks the ids, names and formulas in one field of a compiled object. Steps inside it are left to the caller. */
export function checkField(value: unknown, field: Field, key: string, place: Place): void {
  const { type, fields = EVENT_FIELDS, single } = field;
  const item = itemOf(field);
  if (type === 'count' || type === 'condition') return checkExpr(value, place);
  if (type === 'flag' || type === 'whole' || type === 'steps') return;
  if (item) {
    const items = single ? [value].flat() : value;
    if (!(isKeyed(field) ? isObject(items) : Array.isArray(items)))
      return complain(
        place,
        `"${key}" must be ${isKeyed(field) ? 'an object' : 'a list'}, not ${show(value)}.`,
      );
    return Object.values(items as object).forEach((part) => checkField(part, item, key, place));
  }
  if (type === 'cards' && isObject(value))
    return checkWritten(value, SELECTION, 'A selection of cards', place);
  if ((type === 'event' || type === 'group') && isObject(value)) return checkShape(value, { fields }, place);
  if (typeof value !== 'string') return complain(place, `"${key}" must be text, not ${show(value)}.`);
  checkText(value, field, key, place);
}

/** Checks each field that the object has, and then all of them together. */
export function checkShape(object: object, { fields, placeOf, mistakes }: Shape, place: Place): void {
  for (const [key, value] of Object.entries(object)) {
    const field = own(fields, key);
    if (field && value !== undefined)
      checkField(value, field, key, placeOf?.(key, place, object as never) ?? place);
  }
  if (mistakes) complain(place, ...mistakes(object as never, place));
}

/** For an object inside a formula, which no schema has seen. */
function checkWritten(object: JsonObject, shape: Shape, name: string, place: Place): void {
  const { fields } = shape;
  for (const key of Object.keys(object)) {
    if (!own(fields, key))
      complain(place, `${name} has no ${show(key)}.${suggest(key, Object.keys(fields))}`);
  }
  for (const [key, { required, when }] of Object.entries(fields)) {
    if (required && object[key] === undefined && (when?.(object) ?? true))
      complain(place, `${name} needs "${key}".`);
  }
  checkShape(object, shape, place);
}

function checkVariable(path: unknown, place: Place): void {
  if (typeof path !== 'string')
    return complain(place, `"var" takes the name of a variable, not ${show(path)}.`);
  if (path.startsWith('options.'))
    return place.context.refer('option', path.slice('options.'.length), place.path);
  if (path.startsWith('results.'))
    return checkName(path.slice('results.'.length), ['number', 'cards', 'player', 'zone'], place);
  if (!(VARIABLES as readonly string[]).includes(path)) {
    complain(
      place,
      `Unknown variable ${show(path)}.${suggest(path, [...VARIABLES, 'options.<id>', 'results.<name>'])}`,
    );
  } else if (path === 'progress' && place.names && !place.forBots) {
    complain(place, '"progress" is for the bots: the rules cannot read it.');
  }
}

function checkOperation(name: string, argument: unknown, place: Place, inLoop: boolean): void {
  const operator = own<Operator>(TABLE_OPERATORS, name);
  if (operator) {
    if (isObject(argument)) return checkWritten(argument, operator, `"${name}"`, place);
    return complain(place, `"${name}" takes one object, not ${show(argument)}.`);
  }
  if (name === 'log') return complain(place, 'The operator "log" is not allowed in a game.');
  if (!STANDARD_OPERATORS.includes(name)) {
    const hint = suggest(name, [...Object.keys(TABLE_OPERATORS), ...STANDARD_OPERATORS]);
    return complain(place, `Unknown operator ${show(name)}.${hint}`);
  }
  if (inLoop && GROWERS.includes(name))
    return complain(place, `"${name}" is not allowed inside a loop over a list.`);
  const items: unknown[] = Array.isArray(argument) ? argument : [argument];
  const least = own(LEAST_ARGUMENTS, name) ?? 1;
  if (items.length < least)
    return complain(place, `"${name}" needs at least ${least} argument${least > 1 ? 's' : ''}.`);
  if (name === 'var' && !inLoop) checkVariable(items[0], place);
  if (['/', '%', 'floor_div'].includes(name) && items[1] === 0) complain(place, 'This divides by zero.');
  if (name === 'lookup' && !(Array.isArray(items[1]) && items[1].length > 0)) {
    complain(place, '"lookup" takes a number and a list with at least one entry.');
  }
  items.forEach((item, index) => walk(item, place, inLoop || (index === 1 && LOOPS.includes(name))));
}

function walk(expr: unknown, place: Place, inLoop: boolean): void {
  if (Array.isArray(expr)) return expr.forEach((item) => walk(item, place, inLoop));
  if (!isObject(expr)) return;
  const keys = Object.keys(expr);
  const [name] = keys;
  if (name === undefined || keys.length > 1) {
    return complain(place, `An operation is an object with exactly one key; this one has ${keys.length}.`);
  }
  checkOperation(name, expr[name], place, inLoop);
}

/** How many parts a value has, counting no further than just past `limit`. */
export function sizeOf(value: unknown, limit: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  let size = 1;
  for (const part of Object.values(value)) {
    size += sizeOf(part, limit - size);
    if (size > limit) break;
  }
  return size;
}

/** Checks operators, their settings, variables, ids, depth and size, so that a typo is never a silent null. */
export function checkExpr(expr: unknown, place: Place): void {
  if (typeof expr !== 'object' || expr === null) return;
  if (place.inFormula) return walk(expr, place, false);
  if (findTooDeep(expr))
    return complain(place, `This formula is nested too deeply; the limit is ${MAX_NESTING} levels.`);
  if (sizeOf(expr, MAX_FORMULA_SIZE) > MAX_FORMULA_SIZE) {
    return complain(place, `This formula is too large; the limit is ${MAX_FORMULA_SIZE} parts.`);
  }
  walk(expr, { ...place, inFormula: true }, false);
}
