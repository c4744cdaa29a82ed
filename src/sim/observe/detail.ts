import type { Outcome } from '../arena';
import { addCount, addKeyed, winningSide } from '../tally';
import { observerOf, type Observer, type Seating } from './observer';

/** Trackers are followed for this many of a player's turns. */
const MOST_TURNS = 100;

/** `with` and `without` count players, in games that had the card. */
export type CardSums = Record<
  | 'games'
  | 'offered'
  | 'chosen'
  | 'taken'
  | 'takenTurns'
  | 'played'
  | 'playedTurns'
  | 'with'
  | 'winsWith'
  | 'without'
  | 'winsWithout',
  number
>;

/** One game that a report can point to. The bots play it again from its seed. */
export interface NotableGame {
  game: number;
  seed: number;
  /** By seat. */
  bots: string[];
  decks: string[];
  winners: number[];
  reason: string;
  turns: number;
}

/** Sums over games, of a size that depends only on the game. Compound keys are joined with spaces. */
export interface Detail {
  cards: Map<string, CardSums>;
  verbs: Map<string, { taken: number; offered: number; games: number }>;
  /** By tracker, seat and that seat's turn. */
  trackers: Map<string, { games: number; sum: number }>;
  /** By a deck and its rival's. */
  decks: Map<string, { games: number; wins: number }>;
  /** The first game of each `ending ID`, the `shortest` and the `longest`. */
  notable: Map<string, NotableGame>;
}

export const createDetail = (): Detail => ({
  cards: new Map(),
  verbs: new Map(),
  trackers: new Map(),
  decks: new Map(),
  notable: new Map(),
});

function note({ notable }: Detail, key: string, game: NotableGame): void {
  const known = notable.get(key);
  const beats =
    key === 'shortest'
      ? game.turns < (known?.turns ?? 0)
      : key === 'longest' && game.turns > (known?.turns ?? 0);
  if (!known || beats) notable.set(key, game);
}

export function mergeDetail(into: Detail, from: Detail): void {
  for (const [key, sums] of from.cards) addKeyed(into.cards, key, sums);
  for (const [key, sums] of from.verbs) addKeyed(into.verbs, key, sums);
  for (const [key, sums] of from.trackers) addKeyed(into.trackers, key, sums);
  for (const [key, sums] of from.decks) addKeyed(into.decks, key, sums);
  for (const [key, game] of from.notable) note(into, key, game);
}

function addCards(detail: Detail, { cards, definition }: Observer, wins: number[]): void {
  definition.cards.forEach(({ id }, design) => {
    if (!cards.present[design]) return;
    wins.forEach((won, seat) => {
      const at = cards.at(seat, design);
      const held = cards.held[at];
      addKeyed(detail.cards, id, {
        games: seat === 0 ? 1 : 0,
        offered: cards.offered[at],
        chosen: cards.chosen[at],
        taken: cards.taken[at],
        takenTurns: cards.takenTurns[at],
        played: cards.played[at],
        playedTurns: cards.playedTurns[at],
        with: held,
        winsWith: held * won,
        without: 1 - held,
        winsWithout: (1 - held) * won,
      });
    });
  });
}

/** A tracker that starts afresh each turn is read as what was gained in the turn. */
function playFollowingTrackers(detail: Detail, observer: Observer, { seed, bots, loop }: Seating): Outcome {
  const { definition, arena } = observer;
  const seats = [...arena.sides.keys()];
  const gained = new Map<string, number>();
  const read = (seat: number, turn: number): void =>
    definition.trackers.forEach(({ id, scope, reset }, tracker) => {
      if (scope === 'card' || turn > MOST_TURNS) return;
      const value =
        reset === 'turn'
          ? (gained.get(`${id} ${seat}`) ?? 0)
          : observer.match.inspector.valueOf(tracker, seat);
      addKeyed(detail.trackers, `${id} ${seat} ${turn}`, {
        games: 1,
        sum: reset === 'turn' && turn === 0 ? 0 : value,
      });
    });
  return observer.play(seed, bots, {
    started: () => seats.forEach((seat) => read(seat, 0)),
    recorder: {
      adjusted({ id, scope }, player, _card, change) {
        if (change <= 0) return;
        for (const seat of scope === 'shared' ? seats : [player]) addCount(gained, `${id} ${seat}`, change);
      },
    },
    turnEnded() {
      for (const seat of seats) if (observer.isTurnOf(seat)) read(seat, loop.turnsOf(seat));
      gained.clear();
    },
  });
}

/** Plays one game and adds it to `detail`. */
export function playInDetail(detail: Detail, seating: Seating): Outcome {
  const observer = observerOf(seating.loop);
  const outcome = playFollowingTrackers(detail, observer, seating);
  const { sides, verbs } = observer.arena;
  const winner = winningSide(outcome, sides);
  const wins = sides.map((side) => Number(side === winner));
  const { game, seed, names, decks } = seating;

  addCards(detail, observer, wins);
  verbs.forEach(({ id }, verb) => {
    const taken = observer.verbsTaken[verb];
    addKeyed(detail.verbs, id, { taken, offered: observer.verbsOffered[verb], games: Math.min(taken, 1) });
  });
  decks.forEach((deck, seat) => {
    const rivals = new Set(decks.filter((_, other) => sides[other] !== sides[seat]));
    for (const rival of rivals) addKeyed(detail.decks, `${deck} ${rival}`, { games: 1, wins: wins[seat] });
  });
  const { winners, reason } = outcome;
  const notable = {
    game,
    seed,
    bots: names,
    decks: [...decks],
    winners,
    reason,
    turns: observer.match.turn(),
  };
  for (const key of ['shortest', 'longest', `ending ${reason}`]) note(detail, key, notable);
  return outcome;
}
