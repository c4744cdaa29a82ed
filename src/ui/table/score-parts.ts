import type { GameState } from '../../engine/contract';
import { readAtEnd } from '../../engine/tools';
import { partsOf } from '../../fx/clauses';
import { capitalize } from '../../fx/english';
import type { Expr } from '../../fx/expr';
import { argumentOf } from '../../fx/wording/nouns';
import { wordNumber } from '../../fx/wording/numbers';
import { overrideOf } from '../../fx/wording/overrides';
import { sumOf } from '../../lab/math';
import type { TableGame } from './table-game';

/** One line of the score sheet. */
export interface ScorePart {
  label: string;
  /** By player. */
  points: number[];
}

type Entry = [label: string, player: number, points: number];

function termsOf(expr: Expr): Expr[] {
  const [operator, parts] = partsOf(expr);
  return operator === '+' && !overrideOf(expr) ? parts.flatMap(termsOf) : [expr];
}

/** A tracker's changes: by round, or in a game of one round by the verb or phase that made them. */
function trackerEntries(game: TableGame, { history, round }: GameState, tracker: unknown): Entry[] {
  let label = round > 1 ? 'Round 1' : 'Setup';
  return history.flatMap((event): Entry[] => {
    if (round > 1) label = event.type === 'round' ? `Round ${event.round}` : label;
    else if (event.type === 'phase') label = game.label('phases', event.phase);
    else if (event.type === 'action' && !event.raisedBy) label = game.label('verbs', event.action.type);
    const isChange = event.type === 'adjust' && event.tracker === tracker && event.owner !== undefined;
    return isChange ? [[label, event.owner!, event.change]] : [];
  });
}

/** What each of a player's cards adds to a total, under its name. */
function cardEntries(game: TableGame, state: GameState, total: Record<string, unknown>): Entry[] {
  const { zones, value, where = true } = total as { zones?: string[]; value: Expr; where?: Expr };
  const cards = state.zones.flatMap(({ zone, owner, cards }) =>
    owner !== undefined && zones?.includes(zone) ? cards.map((card) => ({ ...card, owner })) : [],
  );
  const readings = cards.map(({ owner, id }) => ({ player: owner, cardId: id! }));
  const points = readAtEnd(game.definition, state, { if: [where, value, 0] }, readings);
  return cards
    .map((card, at) => ({ ...card, points: points[at] }))
    .sort((a, b) => game.rankOf(a.design) - game.rankOf(b.design))
    .map(({ design, owner, points }) => [game.label('cards', design!), owner, points]);
}

function partsOfTerm(game: TableGame, state: GameState, term: Expr): ScorePart[] {
  const seats = Array.from({ length: state.setup.players }, (_, player) => ({ player }));
  const totals = readAtEnd(game.definition, state, term, seats);
  const [tracker, total] = [argumentOf(term, 'tracker'), argumentOf(term, 'total_cards')];
  const isOwn = ((tracker ?? total)?.owner ?? 'player') === 'player';
  let entries: Entry[] = [];
  if (isOwn && tracker) entries = trackerEntries(game, state, tracker.id);
  if (isOwn && total?.op === 'sum' && total.count === undefined) entries = cardEntries(game, state, total);
  const labels = [...new Set(entries.flatMap(([label, , points]) => (points ? label : [])))];
  if (labels.length === 0 || (tracker && labels.length === 1))
    return [{ label: capitalize(wordNumber(term, game.context).replace(/\byour /g, '')), points: totals }];

  const pointsOf = (player: number, label?: string): number =>
    sumOf(entries, ([name, owner, points]) => (owner === player && name === (label ?? name) ? points : 0));
  const rest = totals.map((points, player) => points - pointsOf(player));
  return [
    ...(rest.some(Boolean) ? [{ label: tracker ? 'At the start' : 'Other cards', points: rest }] : []),
    ...labels.map((label) => ({ label, points: seats.map(({ player }) => pointsOf(player, label)) })),
  ];
}

/** Where the scores of a finished game come from: the terms of its formula, and within them rounds or cards. */
export function scoreParts(game: TableGame, state: GameState): ScorePart[] {
  const { score, lowest_wins } = game.definition.scoring;
  // Where the lowest wins, the compiled score is minus the one that players count.
  const counted = lowest_wins ? (partsOf(score)[1].at(-1) ?? score) : score;
  return termsOf(counted).flatMap((term) => partsOfTerm(game, state, term));
}
