import { FAULT, NO_ACTION, verbIn } from '../engine/actions';
import type { ActionMask, Move, SeatView } from '../engine/match';
import { memoize } from '../fx/memoize';
import type { Definition } from '../game/definition';
import { listWhere, type Bot, type Seat } from '../sim/bot';
import type { KernelArena } from '../sim/kernel-arena';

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

/** A bar gives way when nothing else is legal. Steering waits until the player's routine actions are taken. */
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

/** It asks only what the deciding player can see. */
class RestrictionMask implements ActionMask {
  /** Other players are imagined to play freely. */
  player = -1;
  private readonly kept: number[] = [];
  private readonly verdictOn = memoize((move: Move) => {
    const { bar = [], steer = [] } = this.restriction;
    const fits = (target: Target): boolean => this.matches(target, move);
    return { isBarred: bar.some(fits), steered: steer.find(fits) };
  });

  constructor(
    private readonly arena: KernelArena,
    private readonly restriction: Restriction,
  ) {}

  private matches({ verb, card }: Target, { site, design, whose, acquires }: Move): boolean {
    if (card !== undefined && this.arena.definition.cards[design]?.id !== card) return false;
    if (verb !== undefined) return site.verb?.id === verb;
    return acquires || (site.verb !== null && whose === 'own' && !this.canBeGot(design));
  }

  private canBeGot(design: number): boolean {
    const { definition, kernel } = this.arena;
    const isShared = (id: string): boolean =>
      definition.zones.some((zone) => zone.id === id && zone.scope === 'shared');
    const isSold = kernel.facts.verbs.some(({ acquires, zones }) => acquires && zones.some(isShared));
    return isSold && kernel.survey.lots.some((lot) => lot.design === design && isShared(lot.zone));
  }

  isBarred(view: SeatView, action: number): boolean {
    return this.verdictOn(view.moveOf(action)).isBarred;
  }

  private wants(view: SeatView, move: Move): boolean {
    const { steered } = this.verdictOn(move);
    if (steered?.max_owned === undefined || move.design < 0) return steered !== undefined;
    return view.owned(move.design) < steered.max_owned;
  }

  apply(view: SeatView, actions: number[], count: number): number {
    if (count === 0 || verbIn(actions[0]) === FAULT) return count;
    const { kept } = this;
    let allowed = 0;
    let wanted = 0;
    let wantedGains = 0;
    let gains = 0;
    for (let i = 0; i < count; i++) {
      const move = view.moveOf(actions[i]);
      if (this.verdictOn(move).isBarred) continue;
      const isGain = this.arena.verbs[verbIn(actions[i])]?.facts?.routine === true;
      actions[allowed++] = actions[i];
      if (isGain) gains++;
      if (!this.wants(view, move)) continue;
      if (isGain && wantedGains++ === 0) wanted = 0;
      if (isGain || wantedGains === 0) kept[wanted++] = actions[i];
    }
    if (wanted === 0 || (gains > 0 && wantedGains === 0)) return allowed || count;
    for (let i = 0; i < wanted; i++) actions[i] = kept[i];
    return wanted;
  }
}

/** The real seat with fewer actions, for one decision. */
function maskSeat(seat: Seat<SeatView>, mask: ActionMask): Seat<SeatView> {
  const { player, view, random } = seat;
  const actions: number[] = [];
  let count = -1;
  const countActions = (): number =>
    count >= 0
      ? count
      : (count = mask.apply(
          view,
          actions,
          listWhere(seat, actions, () => true),
        ));
  return {
    player,
    view,
    random,
    isMasked: true,
    isChoosing: () => seat.isChoosing(),
    freeAction() {
      const action = seat.freeAction?.() ?? NO_ACTION;
      return action >= 0 && mask.isBarred(view, action) ? NO_ACTION : action;
    },
    countActions,
    actionAt: (index) => (countActions(), actions[index]),
    verbOf: (action) => seat.verbOf(action),
    imagine: (into) => seat.imagine(into),
  };
}

/** Any bot, barred from some actions or made to take others. `create` builds it for the arena that it is given. */
export function createRestrictedBot(
  arena: KernelArena,
  restriction: Restriction,
  create: (arena: KernelArena) => Bot,
): Bot<SeatView> {
  const mask = new RestrictionMask(arena, restriction);
  // Its imagined positions are masked too, so that it plans with the restriction in mind.
  const bot = create({ ...arena, createPosition: () => arena.kernel.createMatch(mask) });
  return {
    choose(seat) {
      mask.player = seat.player;
      return bot.choose(maskSeat(seat, mask));
    },
  };
}
