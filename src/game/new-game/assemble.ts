/* New game's questions, and the game that their answers make out of ordinary presets. */
import type { JsonObject } from '../../fx/json';
import type { Draft } from '../draft';
import { use } from '../edits/presets';
import {
  addStandardDeck,
  attributesOf,
  deckMistake,
  readRanks,
  sizeOf,
  type DeckPlan,
} from '../edits/standard-deck';
import { LIMITS } from '../limits';
import { BLUFFING, BUYING, CLIMBING, LANES, LAYING_OUT, MATCHING, MELDING, PUSHING_LUCK } from './card-play';
import { AUCTIONS, BETTING, TRICKS } from './contests';
import { compare, type EndingKind, type Structure } from './structure';

export const STRUCTURES = {
  laying_out: LAYING_OUT,
  tricks: TRICKS,
  matching: MATCHING,
  melding: MELDING,
  climbing: CLIMBING,
  lanes: LANES,
  pushing_luck: PUSHING_LUCK,
  buying: BUYING,
  bluffing: BLUFFING,
  betting: BETTING,
  auctions: AUCTIONS,
} satisfies Record<string, Structure>;
export type StructureId = keyof typeof STRUCTURES;

/** `number` labels the field for its number, if it has one. */
export const ENDINGS: Record<EndingKind, { label: string; number?: string; most?: number }> = {
  rounds: { label: 'After a number of deals', number: 'Deals', most: 20 },
  turns: { label: 'After a number of turns each', number: 'Turns each', most: 100 },
  score: { label: 'When somebody reaches a score', number: 'Score to reach', most: 1000 },
  deck: { label: 'When the deck runs out' },
  hand: { label: 'When somebody’s hand is empty' },
};

/** The answers that depend on the structure. */
export interface Play {
  structure: StructureId;
  details: Record<string, string>;
  handSize: number;
  ending: EndingKind;
  number: number;
}

export interface Answers extends Play {
  players: number;
  deck: DeckPlan;
}

export function usualPlay(structure: StructureId): Play {
  const { questions = {}, handSize = 0, endings } = STRUCTURES[structure];
  const [[ending, number]] = Object.entries(endings) as [EndingKind, number][];
  const details = Object.entries(questions).map(([id, { choices }]) => [id, Object.keys(choices)[0]]);
  return { structure, details: Object.fromEntries(details), handSize, ending, number };
}

const isWithin = (value: number, least: number, most = Infinity): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** Why the answers make no game, if they do not. */
export function answersMistake({
  structure,
  players,
  deck,
  handSize,
  details,
  ending,
  number,
}: Answers): string | undefined {
  const [ranks, mistake] = [readRanks(deck), deckMistake(deck)];
  if (mistake || typeof ranks === 'string') return mistake;
  if (!isWithin(players, 2, LIMITS.players)) return `There can be 2 to ${LIMITS.players} players.`;
  if (details.sides === 'teams' && (players < 4 || players % 2 === 1))
    return 'Two teams need an even number of players, from 4.';
  const { number: field, most } = ENDINGS[ending];
  if (field && !isWithin(number, 1, most)) return `“${field}” must be a whole number from 1 to ${most}.`;
  const { handSize: usual, drainsDeck } = STRUCTURES[structure];
  if (usual === undefined) return undefined;
  if (!isWithin(handSize, 1)) return 'A hand needs at least one card.';
  const [cards, needed] = [sizeOf(deck, ranks), players * (handSize + (drainsDeck ? 1 : 0))];
  return needed > cards
    ? `${players} hands of ${handSize} need ${needed} cards here, and there are ${cards}.`
    : undefined;
}

function endingOf(kind: EndingKind, { structure, number, details }: Answers): JsonObject {
  const reached = (fact: string, least: unknown): JsonObject =>
    compare(use('game_number', { fact }), '>=', least);
  const score = use('player_fact', { fact: 'score', of: details.sides === 'teams' ? 'team' : undefined });
  const timing =
    'rounds' in STRUCTURES[structure].endings ? { timing: 'round_end' } : { last_turns: 'equal' };
  const endings = {
    rounds: { label: 'The last deal is played', ...timing, when: reached('round', number) },
    turns: {
      label: 'The last turn is taken',
      timing: 'turn_end',
      when: reached('turn', use('per_player', { each: number })),
    },
    score: { label: 'The score is reached', ...timing, when: compare(score, '>=', number) },
    deck: { label: 'The deck has run out', timing: 'turn_end', when: use('zone_empty', { zones: 'deck' }) },
    hand: { label: 'A hand is empty', when: use('zone_empty', { zones: 'hand' }) },
  };
  return { id: kind, ...endings[kind] };
}

/** The game for answers that have no mistake. */
export function assembleGame(answers: Answers): Draft {
  const { players, deck, handSize, details, ending } = answers;
  const structure: Structure = STRUCTURES[answers.structure];
  const [suit, rank] = attributesOf(deck);
  const sections = structure.build({ suit, rank, handSize, details });
  const kinds = new Set([ending, ...(structure.drainsDeck ? ['deck' as const] : [])]);
  const game = {
    format_version: 1,
    ...sections,
    players: { min: players, max: players, ...(sections.players as JsonObject | undefined) },
    endings: [...kinds].map((kind) => endingOf(kind, answers)),
    // The usual limit is too low where every card played is a turn.
    limits: { turns: 5000 },
  };
  // Through JSON, which drops what the answers left undefined.
  return addStandardDeck(JSON.parse(JSON.stringify(game)) as Draft, { ...deck, zone: 'deck' });
}
