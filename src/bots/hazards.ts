/* What the rules alone show about whether an effect can cost its player the game. Any doubt counts as harm. */
import { partsOf } from '../fx/clauses';
import type { Expr } from '../fx/expr';
import { memoize } from '../fx/memoize';
import type { Definition, Design, Ending, Verb } from '../game/definition';
import { analyse, cashesIn } from '../game/facts';
import { idsOf, inFormula, inRules, inSteps } from '../game/format/visit';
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

const decidersOf = (definition: Definition): Expr[] => [
  ...definition.endings.map(({ when }) => when),
  ...measuresOf(definition),
];

/** Whether all that playing a card or using an ability does to the trackers that decide the game is a help. */
function doGainsOnlyHelp(definition: Definition): boolean {
  const { cards, triggers, verbs } = definition;
  const directions = directionsOf(definition);
  const gains = verbs.filter(({ category }) => category === 'gain');
  const holders = [...gains, ...triggers, ...new Set(cards.flatMap(({ abilities }) => abilities))];
  return holders.every((holder) => {
    const on = 'on' in holder ? holder.on : undefined;
    if (on && /^(turn|phase|round)_/.test(on.event)) return true;
    const isOwn = !on || ('self' in holder && on.by === 'player');
    const effects = allSteps(holder.script.steps).map((step) => effectOf(step, directions));
    return effects.every((effect) => effect === 0 || (effect > 0 && isOwn));
  });
}

/**
 * Whether playing a card or using an ability can neither lose the game nor spoil a win that another verb
 * offers, so that `gain` actions need no looking ahead.
 */
export const areGainsHarmless = memoize((definition: Definition): boolean => {
  const { verbs } = definition;
  if (decidersOf(definition).some(readsCards)) return false;
  const gains = verbs.filter(({ category }) => category === 'gain');
  const hands = gains.flatMap(({ offer }) =>
    offer.kind === 'card_in_zone' && offer.one_action_per !== 'ability' ? (offer.zone ?? []) : [],
  );
  const rivals = verbs
    .filter((verb) => !gains.includes(verb))
    .map(({ offer, requires }) => ({ offer, requires }));
  if (idsOf(inRules({ verbs: rivals }), 'zone').some((zone) => hands.includes(zone))) return false;
  return doGainsOnlyHelp(definition);
});

/** The same of the verbs that commute alone. Cashing cards in cannot sway a formula that counts them in both places. */
export const areFreeGainsHarmless = memoize((definition: Definition): boolean => {
  const facts = analyse(definition).verbs;
  const isUnseen = ({ script }: Verb): boolean => {
    const touched = idsOf(inSteps(script.steps), 'zone');
    return decidersOf(definition).every((expr) => {
      const read = idsOf(inFormula(expr), 'zone');
      return new Set(touched.map((zone) => read.includes(zone))).size === 1;
    });
  };
  const free = definition.verbs.filter((_, index) => facts[index].commutes);
  const onlyCashIn = free.every((verb) => cashesIn(verb, definition) && isUnseen(verb));
  return onlyCashIn ? doGainsOnlyHelp(definition) : areGainsHarmless(definition);
});

/** Gives a test of whether any of a design's abilities surely sets its player back. */
export function drawbackTest(definition: Definition): (design: Design) => boolean {
  const directions = directionsOf(definition);
  return ({ abilities }) =>
    abilities.some(({ script }) => allSteps(script.steps).some((step) => effectOf(step, directions) < 0));
}
