import { WITNESS } from '../../game/changes/witness';
import type { Outcome } from '../arena';
import { takeSnapshot, type Snapshot } from '../trace';
import { Fingerprint, type CommonIds } from './fingerprint';
import { observerOf, type Observer, type Seating } from './observer';

export interface SampleRequest {
  /** Given, each game gets a fingerprint. */
  common?: CommonIds;
  /** Witnesses of changed rules, to look out for. */
  witnesses?: string[];
  /** Of a two-player game. */
  traces?: boolean;
}

/** One game as numbers, to be set beside the same seed's game under other rules. */
export interface Sample {
  game: number;
  seed: number;
  bots: string[];
  fingerprint: number;
  outcome: Outcome;
  turns: number;
  /** Whether each of the turns was every player's. */
  isSimultaneous: boolean;
  /** By seat: 1 for a win, 0.5 for a tie or no result. */
  payoffs: number[];
  /** The payoff of the run's first bot. */
  firstBot: number;
  margin: number | null;
  decisions: number;
  legalActions: number;
  /** In the order of the definition's verbs and cards, over all players. */
  verbs: number[];
  taken: number[];
  played: number[];
  points: Snapshot[];
}

export interface Samples {
  games: Sample[];
  seen: Set<string>;
}

function noteWitnesses(seen: Set<string>, observer: Observer, { decks }: Seating, outcome: Outcome): void {
  const { cards, definition, arena } = observer;
  seen.add(WITNESS.always).add(outcome.unfinished ? WITNESS.limit : WITNESS.ending(outcome.reason));
  for (const deck of decks) seen.add(WITNESS.deck(deck));
  definition.verbs.forEach(({ id }, verb) => observer.verbsTaken[verb] > 0 && seen.add(WITNESS.verb(id)));
  definition.cards.forEach(({ id }, design) => {
    const met = (_: number, seat: number): boolean =>
      cards.held[cards.at(seat, design)] + cards.offered[cards.at(seat, design)] > 0;
    if (cards.present[design]) seen.add(WITNESS.present(id));
    if (arena.sides.some(met)) seen.add(WITNESS.card(id));
  });
}

/** Plays one game and adds it to `samples`. */
export function playSample({ games, seen }: Samples, request: SampleRequest, seating: Seating): Outcome {
  const { game, seed, bots, names, shift } = seating;
  const observer = observerOf(seating.loop);
  const { match, cards, arena, definition } = observer;
  const witnesses = request.witnesses ?? [];
  const fingerprint = request.common && new Fingerprint(observer, request.common);
  const points: Snapshot[] = [];

  const outcome = observer.play(seed, bots, {
    started: () => request.traces && points.push(takeSnapshot(match, 1)),
    decided: (seat, action) => fingerprint?.addAction(seat.player, action),
    recorder:
      witnesses.length === 0
        ? {}
        : {
            adjusted: ({ id }) => seen.add(WITNESS.tracker(id)),
            ran: (owner, path) => seen.add(WITNESS.script(owner, path)),
          },
    turnEnded() {
      fingerprint?.addTrackers();
      if (request.traces) points.push(takeSnapshot(match, match.turnOwner()));
    },
  });

  fingerprint?.addEnd(outcome);
  if (witnesses.length > 0) noteWitnesses(seen, observer, seating, outcome);
  const payoffs = arena.sides.map((_, seat) => match.payoff(seat));
  const byDesign = (counts: Int32Array): number[] =>
    definition.cards.map((_, design) =>
      payoffs.reduce((sum, _payoff, seat) => sum + counts[cards.at(seat, design)], 0),
    );
  games.push({
    game,
    seed,
    bots: names,
    fingerprint: fingerprint?.value ?? 0,
    outcome,
    turns: match.turn(),
    isSimultaneous: observer.arena.isSimultaneous,
    payoffs,
    firstBot: payoffs[(arena.players - shift) % arena.players],
    margin: observer.marginOf(outcome),
    decisions: observer.decisions,
    legalActions: observer.legalActions,
    verbs: [...observer.verbsTaken],
    taken: byDesign(cards.taken),
    played: byDesign(cards.played),
    points,
  });
  return outcome;
}
