import { partsOf } from '../fx/clauses';
import type { Expr } from '../fx/expr';
import type { BotSettings, Ending, GameRules } from './definition';
import type { Facts } from './facts';
import type { Step } from './steps';

/** Of the price of a card that stays in play, on top of owning it. */
const IN_PLAY_WEIGHT = 1.5;
/** Every card owned makes the others come up less often. */
const DILUTION = 0.6;
/** Times the square of a price: one costly card is worth more than two cheap ones. */
const PREMIUM = 0.1;
/** Too small to outweigh anything: they settle which option to take, and which card to discard. */
const POOL_WEIGHT = 0.02;
const HAND_WEIGHT = 0.01;

/**
 * How bots value a position when the designer does not say: the victory measure, plus what the
 * player's cards cost (fading as the end nears), plus more for what stays in play.
 * `at_start`, which only these formulas may use, is a value as it stands when a game begins.
 */
export function deriveScore(rules: GameRules, facts: Facts): Pick<BotSettings, 'score_state' | 'progress'> {
  const victory = victoryMeasure(rules);
  return { score_state: { '+': [victory, ...material(rules, facts, victory)] }, progress: progress(rules) };
}

/**
 * The most that `score`, if it is a derived one, falls when its player takes a card that has no price and
 * does no harm, and uses up a purchase on it. Any other score is taken at its word.
 */
export function chargeForFreeCard(score: Expr): (progress: number) => number {
  const isDerived = cardValuesIn(score).some((value) => partsOf(value)[1][1] === DILUTION);
  return (progress) => (isDerived ? (1 - progress) * DILUTION + 2 * POOL_WEIGHT : 0);
}

/** How far a condition is from holding, or null where that has no measure. */
function distance(condition: Expr): Expr | null {
  const [operator, parts] = partsOf(condition);
  const [a, b] = parts;
  if (operator === '<=' || operator === '<') return { '-': [a, b] };
  if (operator === '>=' || operator === '>') return { '-': [b, a] };
  const isEquality = operator === '==' || operator === '===';
  if (isEquality && b === 0 && partsOf(a)[0] === 'count_cards') return a;
  if (isEquality) return { max: [{ '-': [a, b] }, { '-': [b, a] }] };
  const distances =
    operator === 'and' || operator === 'or' ? parts.map(distance).filter((d) => d !== null) : [];
  return distances.length === 0 ? null : { [operator === 'or' ? 'min' : 'max']: distances };
}

function victoryMeasure({ scoring, endings }: GameRules): Expr {
  if (typeof scoring.score === 'object') return scoring.score;
  const terms = endings.flatMap(({ when, result }): Expr[] => {
    const gap = distance(when);
    if (gap === null || result === 'highest_score' || result === 'survivors_win') return [];
    return [result === 'player_wins' || result === 'everyone_wins' ? { '-': [0, gap] } : gap];
  });
  return { '+': [0, ...terms] };
}

/** The `value` of every `total_cards` in a formula: what a card adds to it. */
function cardValuesIn(expr: Expr | undefined): Expr[] {
  if (typeof expr !== 'object' || expr === null) return [];
  const [operator, [spec]] = partsOf(expr);
  if (operator === 'total_cards') return [(spec as { value: Expr }).value];
  return Object.values(expr).flatMap(cardValuesIn);
}

const withInnerSteps = (steps: Step[]): Step[] =>
  steps.flatMap((step) => (step.do === 'for_each' ? withInnerSteps(step.steps) : step));

/** Whether a card in this zone outlasts the turn: what the phases and their triggers do not clear away. */
function staysIn(zone: string, { phases, triggers }: GameRules): Expr {
  const scripts = [
    ...phases.flatMap(({ on_enter, on_exit }) => [on_enter, on_exit]),
    ...triggers.filter(({ on }) => /^(turn|phase)_/.test(on.event)).map(({ script }) => script),
  ];
  const cleared = withInnerSteps(scripts.flatMap(({ steps }) => steps)).flatMap((step) =>
    step.do === 'move' && typeof step.cards === 'object' && step.cards.zones?.includes(zone)
      ? [step.cards.where ?? true]
      : [],
  );
  if (cleared.includes(true)) return false;
  return cleared.length === 0 || { '!': [{ or: cleared }] };
}

function material(rules: GameRules, facts: Facts, victory: Expr): Expr[] {
  const { zones, trackers } = rules;
  // A price in several resources is judged by its first.
  const price = facts.verbs.flatMap(({ acquires, price }) => (acquires ? price : []))[0]?.amount;
  if (price === undefined) return [];
  const held = zones.filter((_, zone) => facts.zones[zone].holding);
  const total = (from: typeof held, value: Expr): Expr => ({
    total_cards: { zones: from.map(({ id }) => id), op: 'sum', value },
  });
  const scores = cardValuesIn(victory).map((value): Expr => ({ '!=': [value, 0] }));
  const useful = scores.length === 0 ? price : { if: [{ or: scores }, 0, price] };
  // Where cards also score, a premium would keep the bots from ever buying those.
  const worth: Expr = scores.length === 0 ? { '+': [price, { '*': [PREMIUM, price, price] }] } : useful;
  const hands = zones.filter((_, zone) => facts.zones[zone].hand);
  const pools = trackers.filter(({ scope, reset }) => scope === 'player' && reset === 'turn');
  const lasting = held.flatMap((zone): Expr[] => {
    const stays = zone.in_play && staysIn(zone.id, rules);
    return stays
      ? [{ '*': [IN_PLAY_WEIGHT, total([zone], stays === true ? price : { if: [stays, price, 0] })] }]
      : [];
  });
  return [
    { '*': [{ '-': [1, { var: 'progress' }] }, total(held, { '-': [worth, DILUTION] })] },
    ...lasting,
    ...(hands.length === 0 ? [] : [{ '*': [HAND_WEIGHT, total(hands, { '+': [useful, 0.5] })] }]),
    ...(pools.length === 0
      ? []
      : [{ '*': [POOL_WEIGHT, { '+': [0, ...pools.map(({ id }) => ({ tracker: { id } }))] }] }]),
  ];
}

function alternatives(condition: Expr): Expr[] {
  const [operator, parts] = partsOf(condition);
  return operator === 'or' ? parts.flatMap(alternatives) : [condition];
}

function progress({ endings }: GameRules): Expr {
  const shares = endings
    .flatMap(({ when }: Ending) => alternatives(when).map(distance))
    .filter((gap) => gap !== null)
    .map((gap): Expr => {
      const value = { '-': [1, { '/': [gap, { max: [1, { at_start: { value: gap } }] }] }] };
      return { over_players: { players: 'all', op: 'max', value } };
    });
  return { min: [1, { max: [0, ...shares] }] };
}
