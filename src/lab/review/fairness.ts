// Is it fair, by seat and by deck?
import { capitalize } from '../../fx/english';
import { roundedPercent } from '../figures';
import { labelIn } from '../names';
import type { Estimate } from '../report';
import { zFor } from '../statistics';
import { seatLabel } from '../terms';
import { edgeOfSide, yardstickOf, type Edge } from '../trust/edge';
import type { GameRecord } from '../trust/match-job';
import type { Playtest } from '../trust/playtest';
import type { Doubt } from '../trust/trust';
import { meanShareOf } from './estimates';
import { MOST_EDGE } from './limits';
import type { Fault, Figures, Findings, Share } from './report';
import { isBorneOut, type Case } from './witnesses';

/** A seat, a team or a deck. */
interface Party {
  name: string;
  deck?: string;
  /** The side that it is in a game, or -1. */
  sideIn: (game: GameRecord) => number;
}

function seatsOf({ sides, definition }: Playtest): Party[] {
  const team = definition.players.sides === 'teams' ? '’s team' : '';
  return Array.from({ length: sides > 1 ? sides : 0 }, (_, side) => ({
    name: `the ${seatLabel(side).toLowerCase()}${team}`,
    sideIn: () => side,
  }));
}

function decksOf({ sides, setups, definition }: Playtest): Party[] {
  const decks = sides > 1 && setups.length > 1 ? [...new Set(setups.flatMap((setup) => setup.decks))] : [];
  return decks.map((deck) => ({
    name: `the deck “${labelIn(definition.decks, deck)}”`,
    deck,
    sideIn: ({ setup }) => setups[setup].decks.indexOf(deck) % sides,
  }));
}

const gamesWith = (games: GameRecord[], { sideIn }: Party): GameRecord[] =>
  games.filter((game) => sideIn(game) >= 0 && !game.outcome.unfinished);

/** Its interval allows for having been picked from `among` parties. Of two, one says it all. */
const edgeOf = (playtest: Playtest, games: GameRecord[], party: Party, among: number): Edge =>
  edgeOfSide(
    gamesWith(games, party),
    yardstickOf(playtest),
    party.sideIn,
    zFor(0.05 / (among > 2 ? among : 1)),
  );

const sizeOf = ({ value, interval: [low, high] }: Estimate): Estimate => ({
  value: Math.abs(value),
  interval: [Math.max(0, low, -high), Math.max(high, -low)],
});

/** The party that is furthest from an even share; of two, the one ahead. */
function furthest(playtest: Playtest, games: GameRecord[], parties: Party[]): { party: Party; edge: Edge } {
  const edges = parties.map((party) => ({ party, edge: edgeOf(playtest, games, party, parties.length) }));
  const distance = ({ value }: Edge): number => (parties.length > 2 ? Math.abs(value) : value);
  return edges.reduce((best, other) => (distance(other.edge) > distance(best.edge) ? other : best));
}

const winsOf = (games: GameRecord[], party: Party): Estimate =>
  meanShareOf(gamesWith(games, party), (game) => game.wins[party.sideIn(game)]);

export function fairnessFigures(playtest: Playtest, mirror: GameRecord[]): Figures {
  const [seats, decks] = [seatsOf(playtest), decksOf(playtest)];
  return {
    ...(seats.length > 0 && { seat_edge: sizeOf(furthest(playtest, mirror, seats).edge) }),
    ...(decks.length > 0 && { deck_edge: sizeOf(furthest(playtest, mirror, decks).edge) }),
  };
}

export function sharesOfWins({ playtest, mirror }: Case): { seats: Share[]; decks: Share[] } {
  const shareOf = (party: Party): Share => ({ label: capitalize(party.name), ...winsOf(mirror, party) });
  return { seats: seatsOf(playtest).map(shareOf), decks: decksOf(playtest).map(shareOf) };
}

function faultOf({ definition }: Playtest, { deck }: Party, message: string): Fault {
  if (deck === undefined) {
    const next = 'Even out the start, such as with an extra card or point for the seat that is behind.';
    return { kind: 'seat_advantage', message, next, path: 'setup' };
  }
  // Where the rules give each seat its own deck, the deck's advantage is that seat's.
  const isSeats = new Set(definition.players.decks).size === definition.decks.length;
  const next = 'Change the deck’s cards, or their copies. The audit shows which cards count most.';
  return { kind: isSeats ? 'seat_advantage' : 'deck_advantage', message, next, path: `decks.${deck}` };
}

async function judgeParties(subject: Case, parties: Party[], found: Findings): Promise<Doubt[]> {
  if (parties.length === 0) return [];
  const { playtest, mirror, kind } = subject;
  const { party, edge } = furthest(playtest, mirror, parties);
  const [least] = sizeOf(edge).interval;
  if (least <= MOST_EDGE.wholeGame) return [];
  const isAhead = edge.value > 0;
  const wins = `${roundedPercent(winsOf(mirror, party).value)} of games`;
  const fact = playtest.isForPoints
    ? `scores far ${isAhead ? 'more' : 'less'} than an even share between equal bots, and wins ${wins}`
    : `wins ${isAhead ? '' : 'only '}${wins} between equal bots, where ${roundedPercent(1 / playtest.sides)} would be even`;
  const message = `${capitalize(party.name)} ${fact}.`;
  const shows = (games: GameRecord[], share: number): boolean => {
    const [low, high] = edgeOf(playtest, games, party, 1).interval;
    return (isAhead ? low : -high) > share * MOST_EDGE.wholeGame;
  };
  if (party.deck === undefined && least <= MOST_EDGE[kind]) {
    const text = `${message} Published games of one deal lean as far, and even it out by passing the deal round.`;
    if (subject.isTrusted) found.notes.push({ about: 'fairness', tone: 'note', text });
  } else if (await isBorneOut(subject, shows)) found.faults.push(faultOf(playtest, party, message));
  else if (subject.isTrusted) {
    const text = `${message} No simpler bot shows it, so the trained bot may have settled into a habit.`;
    const next =
      'Review again with another seed. If the same side is ahead, try the game from the other side yourself.';
    return [{ about: 'mastery', level: 'none', text, next }];
  }
  return [];
}

/** An advantage that only the trained bot shows is a doubt about the bot. */
export const judgeFairness = async (subject: Case, found: Findings): Promise<Doubt[]> => [
  ...(await judgeParties(subject, seatsOf(subject.playtest), found)),
  ...(await judgeParties(subject, decksOf(subject.playtest), found)),
];
