/* The English of a compiled condition. A "not" is carried down to the verb that it denies. */
import { clausesOf, partsOf } from '../clauses';
import type { Context } from '../context';
import { listOf, withArticle } from '../english';
import type { Expr, TableOperators } from '../expr';
import { own, wordOf, type JsonObject } from '../json';
import { NEARNESS } from '../row-operators';
import { allOf } from '../template';
import { BEATING_ENGLISH, FOLLOWING_ENGLISH } from '../trick-operators';
import { wordAll, wordExtendsMeld, wordIsCombination } from './combinations';
import {
  argumentOf,
  fieldsOf,
  fillCards,
  fillKind,
  fillPlayer,
  fillZones,
  whoseTogether,
  wordIds,
  wordSubject,
} from './nouns';
import { wordNumber, wordOperand } from './numbers';
import { overrideOf, overridingClause, ownSentence } from './overrides';

export const COMPARISON_ENGLISH = {
  '==': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
};
type Comparison = keyof typeof COMPARISON_ENGLISH;

const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;
export const BOUND_ENGLISH: Record<Comparison, string> = {
  '==': 'exactly',
  '!=': 'not exactly',
  '<': 'fewer than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
};

const comparisonOf = (operator: string): Comparison | undefined =>
  operator.slice(0, 2) in OPPOSITE ? (operator.slice(0, 2) as Comparison) : undefined;
const is = (holds: boolean): string => (holds ? 'is' : 'is not');
const playerIs = (who: unknown, holds: boolean): string => {
  const { value, text } = fillPlayer(who);
  return `${text} ${value === 'player' ? 'are' : 'is'}${holds ? '' : ' not'}`;
};

/** What each rule of a trick asks of a player, to follow "you". */
export function trickDuties(
  { following = 'follow', must_beat, lead }: JsonObject,
  context: Context,
): Record<'following' | 'must_beat' | 'lead', string | undefined> {
  return {
    following: own(FOLLOWING_ENGLISH, wordOf(following)),
    must_beat: must_beat ? `must beat the best card ${own(BEATING_ENGLISH, wordOf(must_beat))}` : undefined,
    lead:
      lead === undefined
        ? undefined
        : `must lead ${withArticle(fillKind(lead as Expr, context).text)} if you can`,
  };
}

type Worder = (argument: JsonObject, it: string, holds: boolean, context: Context) => string;

const TABLE_CONDITIONS: Partial<Record<keyof TableOperators, Worder>> = {
  has_tag: ({ tags }, it, holds, context) => `${it} ${is(holds)} ${wordIds('tag', tags, context)}`,
  is_design: ({ designs }, it, holds, context) => `${it} ${is(holds)} ${wordIds('design', designs, context)}`,
  in_zone: ({ zones }, it, holds, context) =>
    `${it} ${is(holds)} in ${fillZones(zones, context, 'or').placed}`,
  matches({ cards, by, attribute }, it, holds, context) {
    const { text, one = '' } = fillCards(cards, context, 'or');
    const other = fieldsOf(cards).zones && !fieldsOf(cards).count ? withArticle(one) : text;
    if (by === 'card') return `${it} ${is(holds)} ${other}`;
    const trait = by === 'attribute' ? wordIds('attribute', attribute, context) : 'name';
    return `${it} ${holds ? 'has' : 'does not have'} the same ${trait} as ${other}`;
  },
  shares_tag: ({ cards, tags }, it, holds, context) =>
    `${it} ${holds ? 'shares' : 'does not share'} ${wordIds('tag', tags, context)} with another ${fillCards(cards, context, 'or').one}`,
  is_combination: wordIsCombination,
  extends_meld: wordExtendsMeld,
  adds_up: ({ cards, attribute, total }, _it, holds, context) =>
    `the total ${wordIds('attribute', attribute, context)} of ${wordAll(cards, context)} ${is(holds)} ${wordOperand(total, context)}`,
  targets({ cards }, it, holds, context) {
    const { text, one = '' } = fillCards(cards, context, 'or');
    return `${it} ${is(holds)} targeting ${fieldsOf(cards).zones ? withArticle(one) : text}`;
  },
  can_pay: ({ discounts_only }, it, holds) =>
    `${it} ${is(holds)} ${discounts_only ? 'free after your discounts' : 'affordable'}`,
  can_announce: (_argument, it, holds) =>
    `${it} ${holds ? 'has a target, if it needs one' : 'lacks a target'}`,
  on_top: (_argument, it, holds) => `${it} ${is(holds)} on top`,
  lies({ how, cards }, it, holds, context) {
    const { text, one = '' } = fillCards(cards, context, 'or');
    return `${it} ${is(holds)} ${own(NEARNESS, wordOf(how))} ${fieldsOf(cards).zones ? withArticle(one) : text}`;
  },
  may_play_to_trick(rules, it, holds, context) {
    const duties = Object.values(trickDuties(rules, context)).filter(Boolean);
    return `${it} may ${holds ? '' : 'not '}be played to the trick (you ${duties.join('; you ')})`;
  },
  wins_trick: (_rules, _it, holds) => `your card ${is(holds)} the best of the trick`,
  trick_is_complete: (_zones, _it, holds) => `the trick ${is(holds)} complete`,
  is_player: ({ who, among }, _it, holds) => `${playerIs(who, holds)} ${fillPlayer(among).text}`,
};

export function isCondition(expr: Expr): boolean {
  const [operator] = partsOf(expr);
  const isLogic = ['!', '!!', 'and', 'or'].includes(operator);
  return isLogic || Object.hasOwn(TABLE_CONDITIONS, operator) || comparisonOf(operator) !== undefined;
}

/** Of a number that is never negative: true if the comparison means "any", and false if it means "none". */
export function asksForAny(op: string, bound: Expr): boolean | undefined {
  const meanings = { '>= 1': true, '> 0': true, '!= 0': true, '== 0': false, '< 1': false, '<= 0': false };
  return typeof bound === 'number' ? own(meanings, `${op} ${bound}`) : undefined;
}

/** A comparison with a fixed number, in the words that rules use for what is counted. */
function wordThreshold(left: Expr, op: Comparison, bound: number, context: Context): string | undefined {
  const [operator, [first]] = partsOf(left);
  const argument = fieldsOf(first);
  const any = asksForAny(op, bound);
  const some = (one = '', many = ''): string =>
    any
      ? withArticle(one)
      : any === false
        ? `no ${many}`
        : `${BOUND_ENGLISH[op]} ${bound} ${bound === 1 ? one : many}`;
  const { zones, owner, where, count, event, by, verb, fact, id } = argument;
  if (operator === 'count_cards') {
    const isWhole = [zones].flat().length === 1 && zones && where === undefined && count === undefined;
    if (isWhole && any !== undefined && !['all', 'others', 'opponents'].includes(wordOf(owner)))
      return `${fillZones(zones, context, 'or', whoseTogether(owner, context)).placed} ${is(!any)} empty`;
    const { one, many } = fillCards(argument, context, any === undefined ? 'and' : 'or');
    return `there ${(any ?? bound === 1) ? 'is' : 'are'} ${some(one, many)}`;
  }
  if (operator === 'empty_piles')
    return `${some('pile', 'piles')} in the ${wordIds('zone', argument.zone, context)} ${(any ?? bound === 1) ? 'is' : 'are'} empty`;
  if (operator === 'count_events' && event === 'play' && by === 'player') {
    const { text, many } = fillKind(where as Expr, context);
    return `you have played ${some(text, many)} this turn`;
  }
  if (operator === 'count_events' && verb && !where && any !== undefined && (by ?? 'player') === 'player')
    return `${by ? 'you have' : any ? 'somebody has' : 'nobody has'}${by && !any ? ' not' : ''} used ${wordIds('verb', verb, context)} this turn`;
  if (operator === 'player_fact' && (fact === 'eliminated' || fact === 'protected') && any !== undefined) {
    const state =
      fact === 'protected'
        ? `safe from ${argument.as ? `any ${wordOf(argument.as)}` : 'other players'}`
        : 'out';
    return `${playerIs(argument.of, any)} ${state}`;
  }
  if (operator === 'rank' && bound === 1 && (op === '==' || op === '<='))
    return `you are first by ${wordOperand(argument.value, context)}`;
  if (operator !== 'tracker' || argument.of || (owner ?? 'player') !== 'player') return undefined;
  if ((context.scopeOf?.('tracker', wordOf(id)) ?? 'player') !== 'player') return undefined;
  const label = wordIds('tracker', id, context);
  if (op === '<=' && bound === 0) return `you have no ${label}`;
  if (op === '>' && bound === 0) return wordThreshold(left, '>=', 1, context);
  return `you have ${BOUND_ENGLISH[op]} ${bound} ${(bound === 1 && context.unitOf?.(wordOf(id))) || label}`;
}

/** A number that ends in a condition of its own is put in brackets, or the two would run together. */
function wordSide(expr: Expr, context: Context): string {
  const [operator, [first]] = partsOf(expr);
  const counted = operator === 'over_players' && overrideOf(expr) ? fieldsOf(first).value : expr;
  const hasCondition = partsOf(counted as Expr)[0] === 'if' && (counted !== expr || !overrideOf(expr));
  return (hasCondition ? wordOperand : wordNumber)(expr, context);
}

function wordComparison(op: Comparison, [left, right]: Expr[], context: Context): string {
  if (typeof left === 'number' && typeof right === 'object')
    return wordComparison(MIRRORED[op], [right, left], context);
  const usual = typeof right === 'number' && !overrideOf(left) && wordThreshold(left, op, right, context);
  return usual || `${wordSide(left, context)} ${COMPARISON_ENGLISH[op]} ${wordSide(right, context)}`;
}

interface Junction {
  word: 'and' | 'or';
  parts: [condition: Expr, holds: boolean][];
}

/** The conditions of an "and" or an "or", with denials carried inside and the like taken into the same list. */
export function junctionOf(expr: Expr, holds: boolean): Junction | undefined {
  const [operator, parts] = partsOf(expr);
  if (overrideOf(expr)) return undefined;
  if (operator === '!' || operator === '!!') return junctionOf(parts[0], holds === (operator === '!!'));
  if (operator !== 'and' && operator !== 'or') return undefined;
  const word = (operator === 'and') === holds ? 'and' : 'or';
  const flattened = parts.flatMap((part): Junction['parts'] => {
    const inner = junctionOf(part, holds);
    return inner?.word === word ? inner.parts : [[part, holds]];
  });
  return { word, parts: flattened };
}

function wordJunction({ word, parts }: Junction, context: Context): string {
  const isNested = parts.map(([part, holds]) => (junctionOf(part, holds)?.parts.length ?? 1) > 1);
  const texts = parts.map(([part, holds]) => wordCondition(part, context, holds));
  if (!isNested.includes(true)) return listOf(texts, word);
  if (word === 'or') return texts.join('; or ');
  return texts.map((text, index) => (isNested[index] ? `(${text})` : text)).join(' and ');
}

/** That a condition holds, or that it does not. */
export function wordCondition(expr: Expr | undefined, context: Context, holds = true): string {
  if (expr === undefined || expr === null) return '?';
  if (typeof expr !== 'object') return Boolean(expr) === holds ? 'always' : 'never';
  const said = overridingClause(expr);
  if (said) return holds ? said : `it is not true that ${said}`;
  const [operator, parts] = partsOf(expr);
  const junction = junctionOf(expr, holds);
  if (junction) return wordJunction(junction, context);
  if (operator === '!' || operator === '!!')
    return wordCondition(parts[0], context, holds === (operator === '!!'));
  const op = comparisonOf(operator);
  if (op && parts.length > 2) {
    const pairs = [parts.slice(0, 2), parts.slice(1, 3)].map((pair) => ({ [operator]: pair }));
    return wordCondition({ and: pairs }, context, holds);
  }
  if (op) return wordComparison(holds ? op : OPPOSITE[op], parts, context);
  const argument = argumentOf(expr, operator) ?? {};
  const it = wordSubject(argument.of, context) ?? 'it';
  return (
    own<Worder>(TABLE_CONDITIONS, operator)?.(argument, it, holds, context) ??
    wordComparison(holds ? '!=' : '==', [expr, 0], context)
  );
}

/** A requirement as whole sentences: "Only if…", and those that the designer wrote for its parts. */
export function wordRequirement(expr: Expr, context: Context): string {
  const clauses = clausesOf(expr, overrideOf);
  const plain = clauses.filter((clause) => !ownSentence(clause));
  const generated = plain.length > 0 && `Only if ${wordCondition(allOf(plain), context)}.`;
  return [generated, ...clauses.map(ownSentence)].filter(Boolean).join(' ');
}
