import type { GameEvent } from '../../engine/contract';
import type { Definition, Zone } from '../../game/definition';
import { inRules } from '../../game/format/visit';

/** A trick that has been gathered up. */
export interface TakenTrick {
  /** Where in the history its first card leaves the table. */
  at: number;
  cards: { player: number; id: number | null; design: string | null }[];
  taker?: number;
}

/**
 * The zones of which each player has one, face up, and which the course of play gathers from everybody at
 * once. Clearing the table as a round ends is not that.
 */
export function gatheredZones({ zones, verbs, phases, triggers }: Definition): Zone[] {
  const gathered = inRules({ verbs, phases, triggers }).steps.flatMap((step, at, steps) => {
    const next = steps.at(at + 1);
    if (step.do !== 'move' || (next?.do === 'flow' && next.action === 'end_round')) return [];
    const { cards } = step;
    const isWhole = typeof cards === 'object' && cards.owner === 'all' && cards.where === undefined;
    return isWhole && cards.zones?.length === 1 ? cards.zones : [];
  });
  return zones.filter(
    ({ id, scope, visibility, row, piles }) =>
      gathered.includes(id) && scope === 'player' && visibility === 'all' && !row && !piles,
  );
}

/** Whoever gets the cards takes a trick; where they are thrown away, whoever scores by that move. */
export function tricksIn(history: readonly GameEvent[], zone: string | undefined, from = 0): TakenTrick[] {
  const tricks: TakenTrick[] = [];
  let trick: TakenTrick | undefined;
  let scorer: number | undefined;
  for (let at = from; at < history.length; at++) {
    const event = history[at];
    if (event.type === 'action') trick = scorer = undefined;
    if (event.type === 'adjust') scorer = event.owner ?? scorer;
    if (event.type !== 'move' || event.from.zone !== zone || event.to.zone === zone) continue;
    if (!trick) tricks.push((trick = { at, cards: [], taker: event.to.owner ?? scorer }));
    if (event.to.owner !== undefined && event.to.owner !== trick.taker) trick.taker = undefined;
    trick.cards.push({ player: event.from.owner ?? 0, id: event.id, design: event.card });
  }
  return tricks;
}
