import type { Match } from '../../engine/match';
import type { Trained } from '../../game/definition';
import type { KernelArena } from '../../sim/kernel-arena';
import { traitsOf, type Trait } from './traits';

/** Beyond this many designs, cards are told apart by their printed numbers only: the fit grows as the square. */
const MOST_DESIGNS = 80;
const MOST_TRACKERS = 12;

/** Close to e to the `x`, from multiplication alone, so that it is the same on every machine. */
function roughExp(x: number): number {
  let power = Math.max(0, 1 + x / 256);
  for (let i = 0; i < 8; i++) power *= power;
  return power;
}

function roughSigmoid(x: number): number {
  const small = roughExp(-Math.abs(x));
  return x > 0 ? 1 / (1 + small) : small / (1 + small);
}

/**
 * The fitted position score: a side's chance of winning, from its lead in each of `terms`.
 * It reads everything, so a bot may show it imagined positions only.
 */
export class LinearValue {
  readonly terms: string[];
  /** For each term, its worth at the start of a game and at the end. */
  readonly weights: Float64Array;
  /** Of the position last read. */
  progress = 0;
  private readonly arena: KernelArena;
  private readonly traits: Trait[];
  private readonly trackers: number[];
  private readonly termOfDesign: Int32Array;
  private readonly held: Float64Array[];

  constructor(arena: KernelArena, score: Trained['score']) {
    const { definition } = arena;
    const { survey } = arena.kernel;
    const designs = survey.designs.length > MOST_DESIGNS ? [] : survey.designs;
    this.arena = arena;
    this.traits = traitsOf(arena);
    this.trackers = definition.trackers
      .flatMap(({ scope, reset }, tracker) => (scope !== 'card' && reset !== 'turn' ? tracker : []))
      .slice(0, MOST_TRACKERS);
    this.terms = [
      ...['constant', 'to_move', 'score', 'late_score', 'cards'],
      ...this.traits.flatMap(({ name }) => [`total:${name}`, `mean:${name}`]),
      ...this.trackers.map((tracker) => `tracker:${definition.trackers[tracker].id}`),
      ...designs.map((design) => `card:${definition.cards[design].id}`),
    ];
    this.termOfDesign = new Int32Array(definition.cards.length).fill(-1);
    designs.forEach((design, i) => (this.termOfDesign[design] = this.terms.length - designs.length + i));
    this.weights = Float64Array.from(this.terms.flatMap((term) => [0, 1].map((i) => score[term]?.[i] ?? 0)));
    this.held = arena.sides.map(() => new Float64Array(this.terms.length));
  }

  read(position: Match): void {
    const { inspector } = position;
    const { traits, termOfDesign } = this;
    const progress = (this.progress = position.progress());
    this.held.forEach((held, player) => {
      held.fill(0);
      held[1] = position.turnOwner() === player ? 1 : 0;
      held[2] = position.estimate(player, progress);
      held[3] = held[2] * progress * progress;
      for (const card of inspector.holdingsOf(player)) {
        const design = inspector.designOf(card);
        held[4]++;
        for (let i = 0; i < traits.length; i++) held[5 + 2 * i] += traits[i].values[design];
        if (termOfDesign[design] >= 0) held[termOfDesign[design]]++;
      }
      let term = 5;
      for (; term < 5 + 2 * traits.length; term += 2) held[term + 1] = held[term] / Math.max(1, held[4]);
      for (const tracker of this.trackers) held[term++] = inspector.valueOf(tracker, player);
    });
  }

  /** Of the player's side, in the position last read. */
  chanceOf(player: number): number {
    const { sides, players } = this.arena;
    const { progress, held } = this;
    let sum = 0;
    let allies = 0;
    for (let seat = 0; seat < players; seat++) if (sides[seat] === sides[player]) allies++;
    for (let term = 0; term < this.terms.length; term++) {
      let own = 0;
      let others = 0;
      for (let seat = 0; seat < players; seat++) {
        if (sides[seat] === sides[player]) own += held[seat][term];
        else others += held[seat][term];
      }
      const lead = own / allies - (allies === players ? 0 : others / (players - allies));
      // Between two sides the chances add up to 1, which a constant would upset.
      const value = term > 0 ? lead : allies * 2 === players ? 0 : 1;
      sum += this.weights[2 * term] * (value * (1 - progress));
      sum += this.weights[2 * term + 1] * (value * progress);
    }
    return roughSigmoid(sum);
  }
}
