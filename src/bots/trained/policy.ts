import { EPSILON } from '../../engine/lead';
import { leadOf } from '../../engine/lead';
import type { Match, Move, SeatView } from '../../engine/match';
import { own } from '../../fx/json';
import { memoize } from '../../fx/memoize';
import type { Category, Trained } from '../../game/definition';
import { listWhere, type Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { familiesOf, traitsOf, type Trait } from './traits';

/**
 * A row of the table has a weight for each of: early, late, the opening, copies owned, any owned, family owned,
 * hand size, being best by the score, and the shortfall in score.
 */
const WIDTH = 9;
const BEST = 7;

/** Before training, a game that looks ahead is played by the score alone. */
const SCORE_PRIOR = 2;
/** Added to the logit of an action that wins at once, and taken from one that loses at once. */
const DECISIVE = 1000;
const MOST_SETTLED_PICKS = 12;
const NOT_TRIED = { result: 0, lead: 0 };

/** Before training a bot that does not look ahead attacks, buys what costs most and keeps its cards. */
const PRIORS: Record<Category, number> = { attack: 4, gain: 1, acquire: -0.5, remove: -2, flow: -1 };

const PRICE_PRIOR = 4;

/** A move's rows added up, and its logit before any training. */
interface MoveWeights {
  sum: Float64Array;
  prior: number;
}

/** Where neither the position nor the move's prior is looked at. */
const midGameLogit = ({ sum }: MoveWeights): number => (sum[0] + sum[1]) / 2;

/**
 * A trained bot whose weights are a table, with a row for each part of a move's key. What its weights mean was
 * fixed when they were stored, so nothing here may change.
 */
export class Policy {
  /** Of the decision last rated, by candidate. */
  readonly actions: number[] = [];
  readonly logits: number[] = [];
  /** Tables were trained without trying actions where bought cards come round again. */
  private readonly looksAhead: boolean;
  private readonly traits: Trait[];
  private readonly families: number[][];
  private readonly hands: number[];
  private readonly weightsOf = memoize((move: Move) => this.addUp(move));
  private readonly imagined: Match;
  private readonly trial: Match;
  private readonly picks: number[] = [];

  constructor(
    private readonly arena: KernelArena,
    private readonly weights: Trained['weights'],
  ) {
    const { verbs, zones } = arena.kernel.facts;
    const isPaidFor = verbs.some(({ acquires, price }) => acquires && price.length > 0);
    this.looksAhead = !(
      isPaidFor &&
      verbs.some(({ prepares }) => prepares) &&
      zones.some(({ recurs }) => recurs)
    );
    this.traits = traitsOf(arena);
    this.families = familiesOf(arena);
    this.hands = arena.definition.zones.flatMap(({ visibility }, zone) =>
      zones[zone].holding && visibility === 'owner' ? zone : [],
    );
    this.imagined = arena.createPosition();
    this.trial = arena.createPosition();
  }

  /** Lists and rates the candidates, and returns their number. A lone one is not rated. */
  rate(seat: Seat<SeatView>): number {
    const { actions, logits } = this;
    const isFirst = (action: number): boolean =>
      this.arena.verbs[seat.verbOf(action)]?.facts?.prepares === true;
    const gains = this.looksAhead ? 0 : listWhere(seat, actions, isFirst);
    const count = gains || listWhere(seat, actions, () => true);
    if (count === 1) return 1;
    if (gains === 0) this.rateInFull(seat, count);
    else
      for (let i = 0; i < count; i++) logits[i] = midGameLogit(this.weightsOf(seat.view.moveOf(actions[i])));
    return count;
  }

  choose(seat: Seat<SeatView>): number {
    return this.actions[this.bestOf(this.rate(seat))];
  }

  /** The index of the highest logit among the `count` candidates last rated. */
  bestOf(count: number): number {
    let best = 0;
    for (let i = 1; i < count; i++) if (this.logits[i] > this.logits[best]) best = i;
    return best;
  }

  private addUp(move: Move): MoveWeights {
    const { site, design, whose, pick, zone, ability, acquires } = move;
    const shares = new Map<string, number>();
    const add = (share: number, ...parts: (string | null | undefined)[]): void => {
      if (share !== 0) shares.set(parts.filter(Boolean).join('/'), share);
    };
    for (const scope of [site.kind, site.key])
      add(1, scope, whose && `${whose}:${zone ?? 'player'}`, pick && `pick:${pick}`);
    if (site.step?.what === 'number') add(Number(pick) / 3, site.key, 'amount');
    if (design >= 0) {
      const card = `card:${this.arena.definition.cards[design].id}`;
      const scope = acquires ? 'acquire' : `${site.kind}/${whose}`;
      add(1, scope, card, ability && `ability:${ability}`);
      if (site.step) add(0.5, site.key, whose, card);
      for (const { name, values } of this.traits) add(values[design], scope, `attribute:${name}`);
    }
    const sum = new Float64Array(WIDTH).fill(SCORE_PRIOR, BEST);
    for (const [key, share] of shares)
      own(this.weights, key)?.forEach((weight, k) => (sum[k] += share * weight));
    return { sum, prior: this.priorOf(move) };
  }

  private priorOf({ site: { verb, destination }, design, whose, pick, acquires }: Move): number {
    if (this.looksAhead) return verb?.category === 'flow' || pick === 'decline' ? -1 : 0;
    const price = design >= 0 && this.traits[0]?.isPrice ? this.traits[0].values[design] : 0;
    if (verb) return PRIORS[verb.category] + (acquires ? PRICE_PRIOR * price : 0);
    const givesUp = whose === 'own' && destination !== null;
    return (givesUp ? -PRICE_PRIOR : PRICE_PRIOR) * price;
  }

  private rateInFull(seat: Seat<SeatView>, count: number): void {
    const { view, player } = seat;
    const seen = view.progress();
    if (seen === null || this.looksAhead) seat.imagine(this.imagined);
    const progress = seen ?? this.imagined.progress();
    const opening = Math.max(0, 1 - view.turnsTaken() / 8);
    const hand = Math.min(2, this.hands.reduce((size, zone) => size + view.sizeOf(zone), 0) / 5);
    const actions = this.actions.slice(0, count);
    const tried = actions.map((action) =>
      this.looksAhead ? this.tryAction(action, player, progress) : NOT_TRIED,
    );
    const leads = tried.map(({ lead }) => lead);
    const [best, worst] = [Math.max(...leads), Math.min(...leads)];
    const counts: number[] = [];
    const owned = (design: number): number => (counts[design] ??= view.owned(design));
    actions.forEach((action, i) => {
      const move = view.moveOf(action);
      const { sum, prior } = this.weightsOf(move);
      const copies = move.design < 0 ? 0 : owned(move.design);
      const family = (this.families[move.design] ?? []).reduce((total, member) => total + owned(member), 0);
      const ownership = [(2 * copies) / (copies + 4), copies > 0 ? 0.5 : 0, (2 * family) / (family + 6)];
      const byScore =
        best - worst < EPSILON
          ? []
          : [Number(leads[i] > best - EPSILON), (2 * (leads[i] - best)) / (best - worst)];
      const inputs = [1 - progress, progress, opening, ...ownership, hand, ...byScore];
      this.logits[i] = inputs.reduce((total, input, k) => total + sum[k] * input, prior + tried[i].result);
    });
  }

  private tryAction(action: number, player: number, progress: number): typeof NOT_TRIED {
    const { trial } = this;
    trial.copyFrom(this.imagined);
    trial.apply(action);
    this.settle(player);
    const result = trial.isOver() ? DECISIVE * (trial.payoff(player) - 0.5) : 0;
    return { result, lead: leadOf(this.arena, trial, player, progress) };
  }

  /** Makes the player's own picks that follow a tried action, from the table alone. */
  private settle(player: number): void {
    const { trial, picks } = this;
    const turn = this.imagined.turn();
    for (let left = MOST_SETTLED_PICKS; left > 0; left--) {
      if (trial.isOver() || !trial.isChoosing() || trial.decider() !== player || trial.turn() !== turn)
        return;
      const count = trial.listActions(picks);
      let best = 0;
      let bestLogit = -Infinity;
      for (let i = 0; i < count && count > 1; i++) {
        const weights = this.weightsOf(trial.view.moveOf(picks[i]));
        const logit = weights.prior + midGameLogit(weights);
        if (logit < bestLogit) continue;
        best = i;
        bestLogit = logit;
      }
      trial.apply(picks[best]);
    }
  }
}
