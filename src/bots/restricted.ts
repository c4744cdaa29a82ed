import { Match } from '../engine/match';
import type { SeatView } from '../engine/play/seat-view';
import { FAULT, NO_ACTION, verbIn } from '../engine/actions';
import type { Definition } from '../game/definition';
import type { Bot, Seat } from '../sim/bot';
import type { KernelArena } from '../sim/kernel-arena';
import { movesOf, type Move, type Moves } from './trained/moves';

/**
 * Some actions. A `verb` alone is all of that verb's, and with a `card` those about that card. A `card` alone
 * is getting the card, by a verb or a choice; where it cannot be got, it is every verb used on one's own copy.
 */
export interface Target {
  verb?: string;
  card?: string;
  /** For steering: only while the player owns fewer than this many of the card. */
  max_owned?: number;
}

/** A bar gives way when nothing else is legal. Steering waits until the player's `gain` actions are taken. */
export interface Restriction {
  bar?: Target[];
  steer?: Target[];
}

export function findTargetProblem({ verb, card }: Target, { verbs, cards }: Definition): string | null {
  if (verb === undefined && card === undefined) return 'A restriction needs a verb or a card.';
  if (verb !== undefined && !verbs.some(({ id }) => id === verb)) return `There is no verb "${verb}".`;
  if (card !== undefined && !cards.some(({ id }) => id === card)) return `There is no card "${card}".`;
  return null;
}

/** Strikes out actions. It asks only what the deciding player can see. */
class Sieve {
  /** Whose actions are sieved; other players are imagined to play freely. */
  player = -1;
  private readonly arena: KernelArena;
  private readonly moves: Moves;
  private readonly bar: Target[];
  private readonly steer: Target[];
  private readonly verdicts = new Map<Move, { isBarred: boolean; steered: Target | undefined }>();
  private readonly owned: Int32Array;
  private readonly kept: number[] = [];

  constructor(arena: KernelArena, { bar = [], steer = [] }: Restriction) {
    this.arena = arena;
    this.moves = movesOf(arena.rules);
    this.bar = bar;
    this.steer = steer;
    this.owned = new Int32Array(arena.definition.cards.length);
  }

  private matches({ verb, card }: Target, { site, design, whose, acquires }: Move): boolean {
    if (card !== undefined && this.arena.definition.cards[design]?.id !== card) return false;
    if (verb !== undefined) return site.verb?.id === verb;
    return acquires || (site.verb !== null && whose === 'own' && !this.canBeGot(design));
  }

  private canBeGot(design: number): boolean {
    const { definition, rules } = this.arena;
    const isShared = (id: string): boolean =>
      definition.zones.some((zone) => zone.id === id && zone.scope === 'shared');
    const isSold = definition.verbs.some(
      ({ category, offer }) =>
        category === 'acquire' && 'one_action_per' in offer && [offer.zone ?? []].flat().some(isShared),
    );
    return isSold && rules.program.survey.lots.some((lot) => lot.design === design && isShared(lot.zone));
  }

  private verdictOn(move: Move): { isBarred: boolean; steered: Target | undefined } {
    let verdict = this.verdicts.get(move);
    if (verdict === undefined) {
      const fits = (target: Target): boolean => this.matches(target, move);
      this.verdicts.set(move, (verdict = { isBarred: this.bar.some(fits), steered: this.steer.find(fits) }));
    }
    return verdict;
  }

  unlessBarred(view: SeatView, action: number): number {
    return action >= 0 && this.verdictOn(this.moves.of(view, this.player, action)).isBarred
      ? NO_ACTION
      : action;
  }

  private wants(view: SeatView, move: Move): boolean {
    const { steered } = this.verdictOn(move);
    if (steered?.max_owned === undefined || move.design < 0) return steered !== undefined;
    view.sight.countOwned(this.owned);
    return this.owned[move.design] < steered.max_owned;
  }

  /** Moves what is allowed to the front of `actions`, and returns how many. With 0, they are left as they were. */
  sift(view: SeatView, actions: number[], count: number): number {
    if (count === 0 || verbIn(actions[0]) === FAULT) return count;
    const { kept } = this;
    let allowed = 0;
    let wanted = 0;
    let wantedGains = 0;
    let gains = 0;
    for (let i = 0; i < count; i++) {
      const move = this.moves.of(view, this.player, actions[i]);
      if (this.verdictOn(move).isBarred) continue;
      const isGain = this.moves.buildsDecks && move.site.verb?.category === 'gain';
      actions[allowed++] = actions[i];
      if (isGain) gains++;
      if (!this.wants(view, move)) continue;
      if (isGain && wantedGains++ === 0) wanted = 0;
      if (isGain || wantedGains === 0) kept[wanted++] = actions[i];
    }
    if (wanted === 0 || (gains > 0 && wantedGains === 0)) return allowed;
    for (let i = 0; i < wanted; i++) actions[i] = kept[i];
    return wanted;
  }
}

/** A position to look ahead in, so that a bot plans with the restriction in mind. */
class SievedMatch extends Match {
  private readonly sieve: Sieve;

  constructor(arena: KernelArena, sieve: Sieve) {
    super(arena.rules);
    this.sieve = sieve;
  }

  override freeAction(): number {
    const action = super.freeAction();
    return this.decider() === this.sieve.player ? this.sieve.unlessBarred(this.view, action) : action;
  }

  override listActions(out: number[]): number {
    const count = super.listActions(out);
    return (this.decider() === this.sieve.player && this.sieve.sift(this.view, out, count)) || count;
  }
}

/** The real seat, with fewer actions. */
function sievedSeat(seat: Seat<SeatView>, sieve: Sieve): { seat: Seat<SeatView>; reset(): void } {
  const actions: number[] = [];
  let listed = -1;
  const countActions = (): number => {
    if (listed >= 0) return listed;
    const count = seat.countActions();
    for (let i = 0; i < count; i++) actions[i] = seat.actionAt(i);
    return (listed = sieve.sift(seat.view, actions, count) || count);
  };
  const isListed = (action: number): boolean => {
    const count = countActions();
    const index = actions.indexOf(action);
    return index >= 0 && index < count;
  };
  const view = Object.create(seat.view) as SeatView;
  view.listVerbs = (verbs, out) => sieve.sift(seat.view, out, seat.view.listVerbs(verbs, out));
  view.findAction = view.findOther = (verb, design) => {
    const action = seat.view.findAction(verb, design);
    if (action < 0 || isListed(action)) return action;
    const fits = (other: number, i: number): boolean =>
      i < listed && seat.verbOf(other) === verb.index && (design < 0 || seat.view.designOf(other) === design);
    return actions.find(fits) ?? NO_ACTION;
  };
  return {
    reset: () => (listed = -1),
    seat: {
      player: seat.player,
      view,
      get random() {
        return seat.random;
      },
      isChoosing: () => seat.isChoosing(),
      freeAction: () => sieve.unlessBarred(seat.view, seat.freeAction?.() ?? NO_ACTION),
      countActions,
      actionAt: (index) => (countActions(), actions[index]),
      verbOf: (action) => seat.verbOf(action),
      imagine: (into) => seat.imagine(into),
    },
  };
}

/** Any bot, barred from some actions or made to take others. `create` builds it for the arena that it is given. */
export function createRestrictedBot(
  arena: KernelArena,
  restriction: Restriction,
  create: (arena: KernelArena) => Bot,
): Bot<SeatView> {
  const sieve = new Sieve(arena, restriction);
  const bot = create({ ...arena, createPosition: () => new SievedMatch(arena, sieve) });
  const seats = new WeakMap<Seat, ReturnType<typeof sievedSeat>>();
  return {
    choose(seat) {
      let sieved = seats.get(seat);
      if (sieved === undefined) seats.set(seat, (sieved = sievedSeat(seat, sieve)));
      sieve.player = seat.player;
      sieved.reset();
      return bot.choose(sieved.seat);
    },
  };
}
