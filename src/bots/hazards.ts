/* What the rules alone show about whether an effect can cost its player the game. Any doubt counts as harm. */
import { partsOf } from '../fx/clauses';
import type { Expr } from '../fx/expr';
import type { Definition, Design, Ending } from '../game/definition';
import { idsOf, inFormula, inRules } from '../game/format/visit';
import { allSteps, type Step } from '../game/steps';

/** By tracker: 1 if more of it is never worse for its owner, -1 if less is never worse, and 0 if either can be. */
type Directions = Map<string, number>;

const NO_CARDS = new Set<string>([
  'by_player_count',
  'over_players',
  'rank',
  'award',
  'tracker',
  'is_player',
  'at_start',
]);

/** `player_fact` counts too, since the score that it can give may come from cards. */
export const readsCards = (expr: Expr): boolean =>
  inFormula(expr).operations.some(({ name }) => !NO_CARDS.has(name));

/** The id, if the formula is nothing but the reader's own tracker. */
function ownTrackerIn(expr: Expr): string | undefined {
  const [operator, [spec]] = partsOf(expr);
  const { id, owner = 'player' } = (spec ?? {}) as { id?: string; owner?: string };
  return operator === 'tracker' && owner === 'player' ? id : undefined;
}

export const trackersIn = (expr: Expr): string[] => idsOf(inFormula(expr), 'tracker');

function directionIn({ when, result }: Ending): number {
  const [operator, [a, b]] = partsOf(when);
  if (ownTrackerIn(a) === undefined || typeof b !== 'number') return 0;
  const holdsHigher = operator.startsWith('>') ? 1 : operator.startsWith('<') ? -1 : 0;
  if (result === 'player_wins' || result === 'everyone_wins') return holdsHigher;
  return result === 'player_loses' || result === 'nobody_wins' ? -holdsHigher : 0;
}

/** The formulas that decide who wins when the game ends. */
const measuresOf = ({ endings, scoring }: Definition): Expr[] =>
  endings.some(({ result }) => result === 'highest_score') ? [scoring.score, ...scoring.tie_breaks] : [];

function directionsOf(definition: Definition): Directions {
  const directions: Directions = new Map();
  const note = (expr: Expr, direction: number): void => {
    for (const id of trackersIn(expr)) {
      const isOwn =
        definition.players.sides === 'cooperative' ||
        definition.trackers.some((tracker) => tracker.id === id && tracker.scope === 'player');
      directions.set(id, isOwn && (directions.get(id) ?? direction) === direction ? direction : 0);
    }
  };
  for (const ending of definition.endings) note(ending.when, directionIn(ending));
  for (const measure of measuresOf(definition)) note(measure, ownTrackerIn(measure) === undefined ? 0 : 1);
  return directions;
}

/** NaN where the formula does not show it. */
function signOf(amount: Expr | undefined): number {
  if (typeof amount === 'number') return Math.sign(amount);
  const [operator, [a, b]] = partsOf(amount);
  if (operator === '-' && a === 0) return -signOf(b);
  return operator === 'count_cards' || operator === 'count_events' ? 1 : NaN;
}

/** 1 if the step helps its player towards winning, -1 if it does the opposite, 0 if neither, and NaN if unknown. */
function effectOf(step: Step, directions: Directions): number {
  if (step.do === 'flow') return step.action === 'end_phase' || step.action === 'end_turn' ? 0 : NaN;
  const mayActForOthers =
    (step.do === 'for_each' && step.players !== undefined) ||
    (step.do === 'watch' && step.kind === 'trigger' && step.on.by !== 'player');
  if (mayActForOthers)
    return allSteps(step.steps).some((inner) => effectOf(inner, directions) !== 0) ? NaN : 0;
  if (step.do !== 'adjust' || !directions.has(step.tracker)) return 0;
  const { owner = 'player', add, tracker } = step;
  const side = owner === 'player' ? 1 : owner === 'opponents' ? -1 : NaN;
  return signOf(add) * side * (directions.get(tracker) || NaN);
}

/**
 * Whether playing a card or using an ability can neither lose the game nor spoil a win that another verb
 * offers, so that free `gain` actions need no looking ahead.
 */
export function areGainsHarmless(definition: Definition): boolean {
  const { cards, triggers, verbs, endings } = definition;
  if ([...endings.map(({ when }) => when), ...measuresOf(definition)].some(readsCards)) return false;
  const gains = verbs.filter(({ category }) => category === 'gain');
  const hands = gains.flatMap(({ offer }) =>
    offer.kind === 'card_in_zone' && offer.one_action_per !== 'ability' ? (offer.zone ?? []) : [],
  );
  const rivals = verbs
    .filter((verb) => !gains.includes(verb))
    .map(({ offer, requires }) => ({ offer, requires }));
  if (idsOf(inRules({ verbs: rivals }), 'zone').some((zone) => hands.includes(zone))) return false;
  const directions = directionsOf(definition);
  const holders = [...gains, ...triggers, ...new Set(cards.flatMap(({ abilities }) => abilities))];
  return holders.every((holder) => {
    const on = 'on' in holder ? holder.on : undefined;
    if (on && /^(turn|phase|round)_/.test(on.event)) return true;
    const isOwn = !on || ('self' in holder && on.by === 'player');
    const effects = allSteps(holder.script.steps).map((step) => effectOf(step, directions));
    return effects.every((effect) => effect === 0 || (effect > 0 && isOwn));
  });
}

/** Gives a test of whether any of a design's abilities surely sets its player back. */
export function drawbackTest(definition: Definition): (design: Design) => boolean {
  const directions = directionsOf(definition);
  return ({ abilities }) =>
    abilities.some(({ script }) => allSteps(script.steps).some((step) => effectOf(step, directions) < 0));
}
