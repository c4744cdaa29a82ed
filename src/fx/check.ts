import {
  PATTERN,
  SELECTION,
  checkFields,
  checkKeys,
  checkName,
  checkSelection,
  complain,
  withName,
  type Fields,
  type Place,
} from './check-fields';
import { suggest } from './context';
import { AGGREGATES, PLAYER_FACTS, TABLE_OPERATORS, TIE_RULES, VARIABLES, type TableOperators } from './expr';
import { MAX_NESTING, findTooDeep, isObject, own, show, wordOf, type JsonObject } from './json';
import { STANDARD_OPERATORS } from './operators';

const MAX_FORMULA_SIZE = 5000;

const COMBINERS = ['sum', 'max', 'min'];

interface Spec {
  fields: () => Fields;
  needs: readonly string[];
}

// The fields are read late because this module and `check-fields` import each other.
const SPECS: Record<Exclude<keyof TableOperators, 'by_player_count'>, Spec> = {
  count_cards: { fields: () => SELECTION, needs: [] },
  total_cards: {
    fields: () => ({ ...SELECTION, op: AGGREGATES, value: 'expr', default: 'expr' }),
    needs: ['op', 'value'],
  },
  over_groups: {
    fields: () => ({ ...SELECTION, attribute: 'attribute', op: COMBINERS, value: 'expr' }),
    needs: ['value'],
  },
  over_players: {
    fields: () => ({ players: 'player', op: COMBINERS, value: 'expr' }),
    needs: ['players', 'op', 'value'],
  },
  rank: { fields: () => ({ value: 'expr' }), needs: ['value'] },
  award: {
    fields: () => ({ value: 'expr', prizes: 'expr[]', ties: TIE_RULES, minimum: 'expr' }),
    needs: ['value', 'prizes', 'ties'],
  },
  attribute: { fields: () => ({ name: 'attribute', of: 'cards' }), needs: ['name'] },
  tracker: { fields: () => ({ id: 'tracker', owner: 'player', of: 'cards' }), needs: ['id'] },
  has_tag: { fields: () => ({ tags: 'tag[]', of: 'cards' }), needs: ['tags'] },
  is_design: { fields: () => ({ designs: 'design[]', of: 'cards' }), needs: ['designs'] },
  in_zone: { fields: () => ({ zones: 'zone[]', of: 'cards' }), needs: ['zones'] },
  matches: {
    fields: () => ({
      cards: 'cards',
      by: ['card', 'design', 'attribute'],
      attribute: 'attribute',
      of: 'cards',
    }),
    needs: ['cards', 'by'],
  },
  shares_tag: {
    fields: () => ({ cards: 'cards', tags: 'tag[]', wildcard: 'tag', of: 'cards' }),
    needs: ['cards', 'tags'],
  },
  empty_piles: { fields: () => ({ zone: 'zone' }), needs: ['zone'] },
  count_events: { fields: () => PATTERN, needs: ['event'] },
  player_fact: { fields: () => ({ fact: PLAYER_FACTS, of: 'player', as: 'text' }), needs: ['fact'] },
  is_player: { fields: () => ({ who: 'player', among: 'player' }), needs: ['who', 'among'] },
};

/** The fewest arguments with which each operator means anything; one, for those not listed. */
const LEAST_ARGUMENTS: Record<string, number> = Object.fromEntries(
  '== === != !== < <= > >= / % floor_div lookup in substr map filter reduce all some none missing_some'
    .split(' ')
    .map((name) => [name, 2]),
);
const LOOPS = ['map', 'filter', 'reduce', 'all', 'some', 'none'];
/** Inside a loop these can multiply a formula's work or memory without bound. */
const GROWERS = [...LOOPS, 'merge', 'cat'];

function checkPlayerCounts(spec: JsonObject, place: Place): void {
  checkKeys(spec, { map: true, default: true }, '"by_player_count"', place);
  const { map } = spec;
  if (!isObject(map))
    return complain(place, '"by_player_count" needs "map", an object keyed by player count.');
  for (const [count, value] of Object.entries(map)) {
    if (!/^[1-9]\d?$/.test(count)) complain(place, `${show(count)} is not a number of players.`);
    walk(value, place, false);
  }
  if (spec.default !== undefined) return walk(spec.default, place, false);
  const missed = place.context.playerCounts?.find((count) => map[count] === undefined);
  if (missed !== undefined)
    complain(place, `"by_player_count" has no entry for ${missed} players, and no default.`);
}

function checkTableOperator(name: string, spec: unknown, place: Place): void {
  if (!isObject(spec)) return complain(place, `"${name}" takes one object, not ${show(spec)}.`);
  const known = own<Spec>(SPECS, name);
  if (!known) return checkPlayerCounts(spec, place);
  const fields = known.fields();
  const needs = name === 'matches' && spec.by === 'attribute' ? [...known.needs, 'attribute'] : known.needs;
  checkKeys(spec, fields, `"${name}"`, place);
  for (const key of needs) if (spec[key] === undefined) complain(place, `"${name}" needs "${key}".`);
  if (
    name === 'tracker' &&
    spec.of !== undefined &&
    place.context.isCardTracker?.(wordOf(spec.id)) === false
  ) {
    complain(
      place,
      `The tracker ${show(place.context.label('tracker', wordOf(spec.id)))} is not on cards, so it cannot be read from one.`,
    );
  }
  if ('pick' in fields) checkSelection(spec, place);
  if (name === 'over_groups') {
    const { value, ...selection } = spec;
    checkFields(selection, fields, place);
    checkFields({ value }, fields, withName(place, 'group', 'cards'));
  } else {
    checkFields(
      spec,
      fields,
      name === 'count_events' && place.names ? { ...place, names: new Map() } : place,
    );
  }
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
  if ((TABLE_OPERATORS as readonly string[]).includes(name)) return checkTableOperator(name, argument, place);
  const standard: readonly string[] = STANDARD_OPERATORS;
  if (name === 'log') return complain(place, 'The operator "log" is not allowed in a game.');
  if (!standard.includes(name)) {
    return complain(
      place,
      `Unknown operator ${show(name)}.${suggest(name, [...TABLE_OPERATORS, ...standard])}`,
    );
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
