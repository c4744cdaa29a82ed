import { NOBODY, type Match } from '../engine/match';
import { chargeForFreeCard } from '../game/default-score';
import type { Arena, Position } from '../sim/arena';
import { isKernel, type KernelArena } from '../sim/kernel-arena';
import { drawbackTest } from './hazards';

/** By design. In a deck that comes round again, a blank or another starting card only makes the rest rarer. */
function listWelcome({ definition, kernel: { facts, survey } }: KernelArena): boolean[] {
  const { zones, cards } = definition;
  const own = zones.filter(({ scope }) => scope === 'player');
  const recycles = facts.zones.some(({ recurs }) => recurs);
  const starters = new Set(
    survey.lots.flatMap(({ design, zone }) => (own.some(({ id }) => id === zone) ? design : [])),
  );
  const hasDrawback = drawbackTest(definition);
  return cards.map((card, design) => {
    const dilutes = starters.has(design) || facts.cards[design].blank;
    return !(recycles && dilutes) && !hasDrawback(card);
  });
}

/** Finds cards worth taking that a score cannot see, since it values a card by its price or not at all. */
export class FreeCards {
  private readonly welcome: boolean[];
  /** By verb: whether it takes a card, and uses up nothing that outlasts the turn. */
  private readonly takes: boolean[];
  private readonly charge: (progress: number) => number;
  private readonly trial: Match;

  private constructor(private readonly arena: KernelArena) {
    const { verbs, trackers, bots } = arena.definition;
    const isPool = (tracker: string): boolean =>
      trackers.some(({ id, reset }) => id === tracker && reset === 'turn');

    this.welcome = listWelcome(arena);
    this.takes = verbs.map(
      ({ play_costs }, verb) =>
        arena.kernel.facts.verbs[verb].acquires && play_costs.every(({ tracker }) => isPool(tracker)),
    );
    this.charge = chargeForFreeCard(bots.score_state);
    this.trial = arena.createPosition();
  }

  /** Null for a game in which no verb takes a card. */
  static of(arena: Arena): FreeCards | null {
    return isKernel(arena) && arena.verbs.some(({ facts }) => facts?.acquires) ? new FreeCards(arena) : null;
  }

  /** Whether the action takes a card for nothing. `loss` is what it takes from the player's score. */
  isOffer(position: Position, action: number, loss: number, progress: number): boolean {
    const { trial, arena } = this;
    const match = position as Match;
    const { inspector } = match;
    const verb = match.verbOf(action);
    if (!this.takes[verb] || loss > this.charge(progress)) return false;
    const card = inspector.cardOf(action);
    const isShared = card !== 0 && inspector.ownerOf(inspector.placeOf(card)) === NOBODY;
    if (!isShared || !this.welcome[inspector.designOf(card)]) return false;
    const player = match.decider();
    trial.copyFrom(match);
    trial.apply(action);
    const isPaid = arena.kernel.facts.verbs[verb].price.some(({ tracker }) => {
      const index = arena.definition.trackers.findIndex(({ id }) => id === tracker);
      return trial.inspector.valueOf(index, player) < inspector.valueOf(index, player);
    });
    return !isPaid && trial.inspector.holdingsOf(player).length > inspector.holdingsOf(player).length;
  }
}
