import { isObject } from '../../fx/json';
import type { Expr, TableOperators } from '../../fx/expr';
import { capitalize, listOf, withArticle } from '../../fx/english';
import type { TableGame } from './table-game';

/** Works a formula out for the player to move. */
export type Reader = (expr: Expr) => unknown;

/** Why a condition fails. `isOtherKind` when it asks for another kind of card altogether. */
export interface Failure {
  text?: string;
  isOtherKind?: boolean;
}

const OPPOSITES: Record<string, string> = { '>': '<=', '>=': '<', '<': '>=', '<=': '>' };

const words = (id: string): string => id.replaceAll('_', ' ');

function split(expr: Expr | undefined): [operator: string, operands: Expr[]] {
  const [operator = '', operands = null] = (isObject(expr) && Object.entries(expr)[0]) || [];
  return [operator, Array.isArray(operands) ? operands : [operands as Expr]];
}

const fieldsOf = <Name extends keyof TableOperators>(expr: Expr | undefined, name: Name) =>
  isObject(expr) ? (expr[name] as TableOperators[Name] | undefined) : undefined;

/** What a formula counts, as "Combat" or "Creature cards in Field", if it is that plain. */
function measured(game: TableGame, expr: Expr): string | undefined {
  const tracker = fieldsOf(expr, 'tracker');
  if (tracker) return (tracker.owner ?? tracker.of) ? undefined : game.label('trackers', tracker.id);
  const { zones, where, owner } = fieldsOf(expr, 'count_cards') ?? {};
  if (!zones || (owner ?? 'player') !== 'player') return undefined;
  const kinds =
    fieldsOf(where, 'has_tag')?.tags.map((tag) => capitalize(words(tag))) ??
    fieldsOf(where, 'is_design')?.designs.map((id) => game.label('cards', id)) ??
    (fieldsOf(where, 'matches')?.by === 'design' ? ['such'] : undefined);
  if (where !== undefined && !kinds) return undefined;
  const places = zones.map((id) => game.label('zones', id));
  return `${kinds ? `${listOf(kinds, 'or')} ` : ''}cards in ${listOf(places, 'and')}`;
}

function comparison(game: TableGame, read: Reader, operator: string, [left, right]: Expr[]): Failure {
  if (fieldsOf(left, 'attribute') && right === 0) return { isOtherKind: true };
  const verb = fieldsOf(left, 'count_events')?.verb;
  const wantsMore = operator.startsWith('>');
  if (verb && read(right) === ((operator.length === 2) === wantsMore ? 1 : 0))
    return { text: `${wantsMore ? 'Only' : 'Not'} after ${game.label('verbs', verb)} this turn` };
  const [has, bound] = [Number(read(left)), Number(read(right))];
  const limit = bound + ({ '>': 1, '<': -1 }[operator] ?? 0);
  const what = measured(game, left);
  if (!what) return {};
  const amount = `${limit} ${limit === 1 ? what.replace('cards in', 'card in') : what}`;
  const shared = game.trackers.some(
    ({ id, scope }) => id === fieldsOf(left, 'tracker')?.id && scope !== 'player',
  );
  const isOwn =
    !shared &&
    !game.zones.some(
      ({ id, scope }) => scope === 'shared' && fieldsOf(left, 'count_cards')?.zones?.includes(id),
    );
  const there = isOwn ? 'you have' : has === 1 || shared ? 'there is' : 'there are';
  return { text: `Needs ${wantsMore ? '' : 'at most '}${amount}, ${there} ${has}` };
}

/** Puts the part of a condition that is not as `wanted` into words, where it has a common shape. */
export function explainFailure(
  game: TableGame,
  read: Reader,
  expr: Expr | undefined,
  wanted = true,
): Failure {
  const [operator, operands] = split(expr);
  if (operator === '!') return explainFailure(game, read, operands[0], !wanted);
  if (operator === (wanted ? 'and' : 'or')) {
    const failures = operands
      .filter((part) => Boolean(read(part)) !== wanted)
      .map((part) => explainFailure(game, read, part, wanted));
    return failures.find(({ isOtherKind }) => isOtherKind) ?? failures.find(({ text }) => text) ?? {};
  }
  if (Object.hasOwn(OPPOSITES, operator) && operands.length === 2)
    return comparison(game, read, wanted ? operator : OPPOSITES[operator], operands);
  const tagged = fieldsOf(expr, 'has_tag');
  if (!tagged || tagged.of) return {};
  const tags = listOf(tagged.tags.map(words), 'or');
  return wanted
    ? { text: `It is not ${withArticle(`${tags} card`)}`, isOtherKind: true }
    : { text: `It is ${tags}` };
}
