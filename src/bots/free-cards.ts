import { cardIn } from '../engine/play/describe';
import type { Match } from '../engine/match';
import { DESIGN, NOBODY, SIZE } from '../engine/state/fields';
import { chargeForFreeCard } from '../game/default-score';
import type { Arena, Position } from '../sim/arena';
import { isKernel, type KernelArena } from '../sim/kernel-arena';
import { drawbackTest } from './hazards';

function countHeld({ table: { layout, memory } }: Match, player: number): number {
  return layout.places.reduce(
    (sum, place) => sum + (layout.ownerOf[place] === player ? memory[place + SIZE] : 0),
    0,
  );
}

/** By design. In a deck that comes round again, a blank or another starting card only makes the rest rarer. */
function listWelcome({ definition, rules }: KernelArena): boolean[] {
  const { zones, cards } = definition;
  const own = zones.filter(({ scope }) => scope === 'player');
  const recycles = own.some(({ recycle }) => recycle);
  const starters = new Set(
    rules.program.survey.lots.flatMap(({ design, zone }) =>
      own.some(({ id }) => id === zone) ? design : [],
    ),
  );
  const hasDrawback = drawbackTest(definition);
  return cards.map((card, design) => {
    const dilutes = starters.has(design) || card.abilities.every(({ script }) => script.steps.length === 0);
    return !(recycles && dilutes) && !hasDrawback(card);
  });
}

/** Finds cards worth taking that a score cannot see, since it values a card by its price or not at all. */
export class FreeCards {
  private readonly arena: KernelArena;
  private readonly welcome: boolean[];
  /** By verb: whether it takes a card, and uses up nothing that outlasts the turn. */
  private readonly takes: boolean[];
  private readonly charge: (progress: number) => number;
  private readonly trial: Match;

  private constructor(arena: KernelArena) {
    const { verbs, trackers, bots } = arena.definition;
    const isPool = (tracker: string): boolean =>
      trackers.some(({ id, reset }) => id === tracker && reset === 'turn');
    this.arena = arena;
    this.welcome = listWelcome(arena);
    this.takes = verbs.map(
      ({ category, play_costs }) =>
        category === 'acquire' && play_costs.every(({ tracker }) => isPool(tracker)),
    );
    this.charge = chargeForFreeCard(bots.score_state);
    this.trial = arena.createPosition();
  }

  /** Null for a game in which no verb takes a card. */
  static of(arena: Arena): FreeCards | null {
    return isKernel(arena) && arena.verbs.some(({ category }) => category === 'acquire')
      ? new FreeCards(arena)
      : null;
  }

  /** Whether the action takes a card for nothing. `loss` is what it takes from the player's score. */
  isOffer(position: Position, action: number, loss: number, progress: number): boolean {
    const { trial, arena } = this;
    const match = position as Match;
    const { table } = match;
    const verb = match.verbOf(action);
    if (!this.takes[verb] || loss > this.charge(progress)) return false;
    const card = cardIn(table, arena.rules, action);
    if (card === 0 || table.ownerOf(card) !== NOBODY || !this.welcome[table.memory[card + DESIGN]])
      return false;
    const player = match.decider();
    trial.copyFrom(match);
    trial.apply(action);
    const { offer } = arena.definition.verbs[verb];
    const isPaid = ('price' in offer ? offer.price : []).some(({ tracker }) => {
      const word = arena.rules.program.counter(tracker).wordOf(player, 0);
      return trial.table.memory[word] < table.memory[word];
    });
    return !isPaid && countHeld(trial, player) > countHeld(match, player);
  }
}
