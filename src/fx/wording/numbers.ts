/* The English of a compiled formula that gives a number. */
import { partsOf } from '../clauses';
import type { Context } from '../context';
import { asThey, listOf } from '../english';
import type { Expr, TableOperators } from '../expr';
import { isObject, own, wordOf, type JsonObject } from '../json';
import { COMBINED } from '../operator';
import { SPACE_COUNTS } from '../row-operators';
import type { Filled } from '../slots';
import { wordBestCombination, wordCombinationPoints, wordDeadwood, wordMeldNumber } from './combinations';
import { isCondition, wordCondition } from './conditions';
import {
  argumentOf,
  fieldsOf,
  fillCards,
  fillKind,
  fillPlayer,
  fillZones,
  whoseTogether,
  wordEvent,
  wordIds,
  wordSubject,
} from './nouns';
import { overrideOf, overridingClause } from './overrides';

export const ARITHMETIC_ENGLISH = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  floor_div: 'divided by',
  '%': 'modulo',
};
export const VARIABLE_ENGLISH = {
  players: 'the number of players',
  players_left: 'the number of players still in',
  turn: 'the turn number',
  round: 'the round number',
  amount: 'the amount of the change',
  progress: 'the progress of the game',
};
export const FACT_ENGLISH = { seat: 'seat number', turns: 'turns taken', score: 'score' };
export const TOTAL_ENGLISH = { ...COMBINED, distinct: 'the number of different values of' };
export const TIES_ENGLISH = {
  split: 'ties split the prizes',
  share: 'ties each take the prize',
  none: 'ties win nothing',
};

const totalOf = (op: unknown): string => own(TOTAL_ENGLISH, wordOf(op)) ?? TOTAL_ENGLISH.sum;

/** Without the operands that change nothing: adding 0, multiplying by 1, and the least of one number. */
function simplified(expr: Expr): Expr {
  const [operator, parts] = partsOf(expr);
  if (overrideOf(expr) || !['+', '*', 'min', 'max'].includes(operator)) return expr;
  const kept = parts.filter((part) => part !== own({ '+': 0, '*': 1 }, operator));
  if (kept.length === parts.length && kept.length > 1) return expr;
  return kept.length > 1 ? { [operator]: kept } : simplified(kept[0] ?? parts[0] ?? 0);
}

/** Where what follows could be taken for a part of it, it is put in brackets. */
export function wordOperand(expr: unknown, context: Context): string {
  const simple = simplified(expr as Expr);
  const { op, value } = argumentOf(simple, 'total_cards') ?? {};
  const closed = [
    '',
    'var',
    'attribute',
    'tracker',
    'player_fact',
    'count_cards',
    'count_events',
    'empty_piles',
    'space_of',
  ];
  const isClosed = closed.includes(partsOf(simple)[0]) || (op && argumentOf(value, 'attribute'));
  const text = wordNumber(simple, context);
  return isClosed || !text.includes(' ') ? text : `(${text})`;
}

const wordList = (list: unknown, context: Context): string =>
  listOf(
    [list].flat().map((item) => wordOperand(item, context)),
    'and',
  );

/** What a formula counts, in the singular and the plural. */
export function countedThings(expr: unknown, context: Context): [one: string, many: string] | undefined {
  const [cards, events, piles] = ['count_cards', 'count_events', 'empty_piles'].map((name) =>
    argumentOf(expr, name),
  );
  const both = (one = '', many = '', rest = ''): [string, string] => [one + rest, many + rest];
  if (piles) return both('empty pile', 'empty piles', ` in the ${wordIds('zone', piles.zone, context)}`);
  if (cards) {
    const { one, many } = fillCards(cards, context);
    return both(one, many);
  }
  if (events?.event !== 'play' || events.by !== 'player')
    return events && both('time', 'times', ` this turn that ${wordEvent(events, context)}`);
  const { text, many } = fillKind(events.where as Expr, context);
  return both(text, many, ' you have played this turn');
}

function byPlayerCount({ map, default: usual }: JsonObject, context: Context): [string, string] {
  const cases = Object.entries(fieldsOf(map)).map(([count, value]) => ({
    number: wordOperand(value, context),
    players: count === '1' ? 'alone' : `with ${count} players`,
  }));
  const first = (usual ?? 0) === 0 ? cases.shift() : { number: wordOperand(usual, context), players: '' };
  const others = cases.map(({ number, players }) => `${number} ${players}`).join(', ');
  const rest = [others, usual === 0 && 'otherwise none'].filter(Boolean).join(', ');
  return [first?.number ?? '0', [first?.players, rest && `(${rest})`].filter(Boolean).join(' ')];
}

type Worder = (argument: JsonObject, context: Context) => string;

const TABLE_NUMBERS: Partial<Record<keyof TableOperators, Worder>> = {
  by_player_count: (argument, context) => byPlayerCount(argument, context).join(' ').trim(),
  total_cards({ op, value, ...cards }, context) {
    const { name, of } = argumentOf(value, 'attribute') ?? {};
    const { text, all = text, one } = fillCards(cards, context);
    return name && !of
      ? `${totalOf(op)} ${wordIds('attribute', name, context)} of ${all}`
      : `${totalOf(op)}, taking each ${one}, of ${wordOperand(value, context)}`;
  },
  over_groups({ op, value, attribute, per, ...cards }, context) {
    const kind = attribute ? wordIds('attribute', attribute, context) : wordOf(per ?? 'name');
    const among = fillCards(cards, context).text;
    return `${totalOf(op)}, taking each ${kind} among ${among} as a group, of ${wordOperand(value, context)}`;
  },
  over_players: ({ op, players, value }, context) =>
    `${totalOf(op)}, taking ${fillPlayer(players).text}, of ${asThey(wordOperand(value, context))}`,
  rank: ({ value }, context) => `your place by ${wordOperand(value, context)}`,
  award: ({ value, prizes, ties }, context) =>
    `${wordList(prizes, context)} by place in ${wordOperand(value, context)} (${own(TIES_ENGLISH, wordOf(ties))})`,
  attribute({ name, of }, context) {
    const [label, card] = [wordIds('attribute', name, context), wordSubject(of, context)];
    return card ? `the ${label} of ${card}` : `its ${label}`;
  },
  tracker({ id, owner, of }, context) {
    const [label, card] = [wordIds('tracker', id, context), wordSubject(of, context)];
    const scope = context.scopeOf?.('tracker', wordOf(id));
    if (card) return `the ${label} on ${card}`;
    return scope === 'shared'
      ? label
      : `${scope === 'card' ? 'its' : whoseTogether(owner, context)} ${label}`;
  },
  best_combination: wordBestCombination,
  combination_points: wordCombinationPoints,
  deadwood: wordDeadwood,
  meld_number: wordMeldNumber,
  space_of({ part = 'space', of }, context) {
    const card = wordSubject(of, context);
    return card ? `the ${wordOf(part)} of ${card}` : `its ${wordOf(part)}`;
  },
  spaces: ({ zone, owner, which }, context) =>
    `${own(SPACE_COUNTS, wordOf(which))} in ${fillZones(zone, context, 'or', whoseTogether(owner, context)).placed}`,
  player_fact: ({ fact, of }, context) =>
    `${whoseTogether(of, context)} ${own(FACT_ENGLISH, wordOf(fact)) ?? `being ${wordOf(fact)}`}`,
};

function wordVariable(path: string, context: Context): string {
  const [section, id = ''] = path.split('.');
  const name = id.replaceAll('_', ' ');
  if (section === 'options') return `the ${context.label('option', id)} option`;
  if (section !== 'results') return own(VARIABLE_ENGLISH, path) ?? path;
  if (name === 'number') return 'the number chosen';
  if (name === 'space') return 'that space';
  return /(ed|en|wn|id|ld)$/.test(name) ? `the number ${name}` : `the ${name} number`;
}

function wordBranches([condition, then, ...rest]: Expr[], context: Context): string {
  if (then === undefined) return wordNumber(condition ?? 0, context);
  const text = `${wordOperand(then, context)} if ${wordCondition(condition, context)}`;
  return (rest[0] ?? 0) === 0 ? text : `${text}, otherwise ${wordBranches(rest, context)}`;
}

/** An operator that has no English of its own is read out: "the longest run of the cards in your Hand". */
export function wordByName(operator: string, parts: Expr[], context: Context): string {
  const [first] = parts;
  const isAboutCards = isObject(first) && (first.zones ?? first.cards) !== undefined;
  const cards = isAboutCards && fillCards(first.zones ? first : first.cards, context).text;
  return `the ${operator.replaceAll('_', ' ')} of ${cards || wordList(parts, context)}`;
}

export function wordNumber(input: Expr | undefined, context: Context): string {
  const expr = simplified(input ?? null);
  if (typeof expr !== 'object' || expr === null) return String(expr ?? '?');
  if (Array.isArray(expr)) return wordList(expr, context);
  const [operator, parts] = partsOf(expr);
  const said = overridingClause(expr) ?? own<Worder>(TABLE_NUMBERS, operator)?.(fieldsOf(parts[0]), context);
  if (said) return said;
  const counted = countedThings(expr, context);
  if (counted) return `the number of ${counted[1]}`;
  if (operator === 'var') return wordVariable(wordOf(parts[0]), context);
  if (operator === 'if' || operator === '?:') return wordBranches(parts, context);
  if (isCondition(expr)) return `1 if ${wordCondition(expr, context)}`;
  if (operator === 'min' || operator === 'max') return `${totalOf(operator)} of ${wordList(parts, context)}`;
  if (operator === '-' && (parts.length === 1 || parts[0] === 0))
    return `minus ${wordOperand(parts.at(-1), context)}`;
  if (operator === 'lookup')
    return `${wordList(parts[1], context)} in order from 0, by ${wordOperand(parts[0], context)}`;
  const word = own(ARITHMETIC_ENGLISH, operator === '/' ? 'floor_div' : operator);
  if (word) return parts.map((part) => wordOperand(part, context)).join(` ${word} `);
  return operator ? wordByName(operator, parts, context) : '?';
}

/** A number, with the way in which it wraps round a noun where it has one: "2 cards for each Ship". */
export function fillNumber(value: Expr | undefined, context: Context): Filled {
  const filled = { value, text: wordNumber(value, context) };
  const expr = simplified(value ?? null);
  const [operator, parts] = partsOf(expr);
  if (overrideOf(expr)) return filled;
  const isMultiple = operator === '*' && parts.length === 2 && typeof parts[0] === 'number';
  const counted = countedThings(isMultiple ? parts[1] : expr, context);
  if (counted) return { ...filled, around: [isMultiple ? String(parts[0]) : '1', `for each ${counted[0]}`] };
  const byCount = argumentOf(expr, 'by_player_count');
  return byCount ? { ...filled, around: byPlayerCount(byCount, context) } : filled;
}
