import type { GameEvent } from '../../engine/contract';
import { capitalize } from '../../fx/english';
import { logLines } from './log-lines';
import type { TableGame } from './table-game';
import { tricksIn } from './tricks';
import { nameOf, narratorOf, takerText, type Seating } from './wording';

export interface News {
  /** Its event's place in the history. */
  at: number;
  text: string;
  /** Somebody is out, a round begins, or a trick is taken. */
  isAnnounced?: boolean;
}

export function announcements(
  game: TableGame,
  seating: Seating,
  history: readonly GameEvent[],
  from: number,
): News[] {
  const turns = history.slice(from).flatMap((event, index) => {
    const at = from + index;
    if (event.type === 'round' && event.round > 1) return { at, text: `Round ${event.round} begins` };
    if (event.type !== 'eliminated') return [];
    return {
      at,
      text: `${nameOf(seating, event.player)} ${event.player === seating.you ? 'are' : 'is'} out`,
    };
  });
  const tricks = tricksIn(history, game.trick?.id, from).map(({ at, cards, taker }) => {
    const names = cards.map(({ design }) => (design ? game.label('cards', design) : 'a hidden card'));
    return { at, text: `${takerText(seating, taker)}: ${names.join(', ')}` };
  });
  return [...turns, ...tricks].map((news) => ({ ...news, isAnnounced: true })).sort((a, b) => a.at - b.at);
}

/** A person who passed the device on has seen what their own move did. One who kept it may not have. */
function startOfNews(history: readonly GameEvent[], viewer: number, keptDevice: boolean): number {
  const own = history.findLastIndex((event) => event.type === 'action' && event.player === viewer);
  const next = history.findIndex(({ type }, at) => at > own && type === 'action');
  if (next < 0) return own < 0 ? history.length : own;
  return keptDevice && own >= 0 ? own : next;
}

/** What has happened since the viewer last moved, as they saw it: the log without its routine. */
export function newsFor(
  game: TableGame,
  seating: Seating,
  history: readonly GameEvent[],
  viewer: number,
): News[] {
  const from = startOfNews(history, viewer, seating.you !== undefined);
  // A trick is announced, and what goes through a player's face-down pile shows in their hand.
  const isRoutine = (zone: string): boolean =>
    zone === game.trick?.id ||
    game.zones.some(
      ({ id, scope, visibility, row }) =>
        id === zone && scope === 'player' && visibility === 'nobody' && !row,
    );
  let isDealing = false;
  const isNews = (event: GameEvent): boolean => {
    if (event.type === 'round' || event.type === 'action' || event.type === 'turn')
      isDealing = event.type === 'round';
    if (event.type === 'adjust')
      return game.trackers.some(({ id, reset }) => id === event.tracker && reset !== 'turn' && !isDealing);
    if (event.type === 'move')
      return event.card !== null && !isDealing && !isRoutine(event.from.zone) && !isRoutine(event.to.zone);
    return event.type === 'action' || event.type === 'reveal' || event.type === 'create';
  };
  const lines = logLines(history, from, narratorOf(game, seating))
    .filter(({ at }) => isNews(history[at]))
    .map(({ at, text }) => ({ at, text: capitalize(text) }));
  return [...lines, ...announcements(game, seating, history, from)].sort((a, b) => a.at - b.at);
}
