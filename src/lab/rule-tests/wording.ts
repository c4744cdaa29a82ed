import { labelFromId, type IdKind } from '../../fx/context';
import { capitalize, listOf } from '../../fx/english';
import type { Labels } from '../../game/build';
import type { Expectation, TestMove } from '../../game/rule-tests';
import { plural } from '../figures';

const playerName = (player: number): string => `Player ${player + 1}`;
const whose = (owner?: number): string => (owner === undefined ? '' : `${playerName(owner)}’s `);
const players = (seats: number[]): string => listOf(seats.map(playerName), 'and') || 'nobody';

const nameIn = (labels: Labels, kind: IdKind, id: string): string =>
  labels[kind].get(id) ?? labels.deleted[kind].get(id) ?? labelFromId(id);

const placeName = (labels: Labels, { zone = '', owner }: TestMove): string =>
  whose(owner) + nameIn(labels, 'zone', zone);

function subjectOf(labels: Labels, move: TestMove): string {
  const { card, zone, space, position = 0, ability, player, number, option } = move;
  const details = [ability && nameIn(labels, 'ability', ability), space && `space ${space}`].filter(Boolean);
  const name = card ? nameIn(labels, 'design', card) : `hidden card ${position + 1}`;
  if (card !== undefined)
    return `${name}${details.length > 0 ? ` (${details.join(', ')})` : ''} from ${placeName(labels, move)}`;
  if (zone !== undefined) return placeName(labels, move);
  if (player !== undefined) return playerName(player);
  return option === undefined ? String(number ?? '') : labelFromId(option);
}

export function describeMove(labels: Labels, move: TestMove): string {
  const subject = subjectOf(labels, move);
  if (move.verb === undefined) return move.decline ? 'Pick nothing more' : `Pick ${subject}`;
  return [nameIn(labels, 'verb', move.verb), subject].filter(Boolean).join(': ');
}

/** As a sentence without its full stop. */
export function describeExpectation(labels: Labels, expected: Expectation): string {
  switch (expected.that) {
    case 'legal':
    case 'illegal':
      return `“${describeMove(labels, expected.move)}” is ${expected.that === 'legal' ? 'legal' : 'not legal'}`;
    case 'tracker':
      return `${whose(expected.owner)}${nameIn(labels, 'tracker', expected.tracker)} is at ${expected.value}`;
    case 'cards': {
      const { card, tag, count } = expected;
      const kind = [tag && nameIn(labels, 'tag', tag), card && nameIn(labels, 'design', card)]
        .filter(Boolean)
        .join(' ');
      const cards = kind ? (count === 0 ? `no ${kind}` : `${count} × ${kind}`) : plural(count, 'card');
      return `${placeName(labels, expected)} holds ${cards}`;
    }
    case 'card_tracker': {
      const tracker = nameIn(labels, 'tracker', expected.tracker);
      return `${nameIn(labels, 'design', expected.card)} in ${placeName(labels, expected)} has ${expected.value} ${tracker}`;
    }
    case 'decides': {
      const phase = expected.phase ? `, in the ${nameIn(labels, 'phase', expected.phase)} phase` : '';
      return `${playerName(expected.player)} is to move${phase}`;
    }
    case 'out':
      return capitalize(`${players(expected.players)} ${expected.players.length > 1 ? 'are' : 'is'} out`);
    case 'ends': {
      const { ending, winners } = expected;
      return `The game ends (${nameIn(labels, 'ending', ending)}), and ${players(winners)} ${winners.length > 1 ? 'win' : 'wins'}`;
    }
  }
}

/** The first thing that a move or an expectation names and the game has lost, as a sentence. */
export function findMissing(labels: Labels, part: TestMove | Expectation): string | undefined {
  const named: Record<string, unknown> = 'move' in part ? part.move : part;
  for (const key of ['verb', 'card', 'zone', 'tracker', 'phase'] as const) {
    const [kind, id] = [key === 'card' ? 'design' : key, named[key]] as const;
    // A game that lists no verbs or phases has the built-in ones.
    if (typeof id === 'string' && labels[kind].size > 0 && !labels[kind].has(id))
      return `The ${key} ${nameIn(labels, kind, id)} is no longer in the game.`;
  }
  return undefined;
}
