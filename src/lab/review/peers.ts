// The published games that a review is set beside. `npm run published` measures them.
import published from './published.json';
import type { FigureId, ReviewReport } from './report';

/** The figures that mean the same in games of any size. */
export const PEER_FIGURES = [
  ...['skill', 'luck', 'seat_edge', 'ties', 'unfinished', 'decided_at', 'early_call', 'comebacks'],
  ...['runaways', 'lulls', 'clear_choices', 'forced_moves', 'decisions', 'win_rate'],
] as FigureId[];

export interface Peer {
  label: string;
  sides: number;
  isOneDeal: boolean;
  figures: Partial<Record<FigureId, number>>;
}

export const PEERS: Peer[] = Object.values(published);
const FEWEST_ALIKE = 3;

/** Lowest first: those of about its length, if there are enough. A lone side is set only beside its like. */
export function peersOf(
  { sides, isOneDeal }: ReviewReport,
  id: FigureId,
): { label: string; value: number }[] {
  // The greatest edge that there can be grows with the number of sides.
  const isLike = (peer: Peer): boolean =>
    id === 'skill' ? peer.sides === sides : peer.sides > 1 === sides > 1;
  const measured = PEERS.filter((peer) => peer.figures[id] !== undefined && isLike(peer));
  const alike = measured.filter((peer) => peer.isOneDeal === isOneDeal);
  return (alike.length >= FEWEST_ALIKE ? alike : measured)
    .map(({ label, figures }) => ({ label, value: figures[id] ?? 0 }))
    .sort((a, b) => a.value - b.value);
}

/** 1 if the figure lies surely above all the published games like this one, -1 if below, and otherwise 0. */
export function sideOfPeers(report: ReviewReport, id: FigureId): number {
  const [low, high] = report.figures[id]?.interval ?? [-Infinity, Infinity];
  const peers = peersOf(report, id);
  if (peers.length < FEWEST_ALIKE) return 0;
  return Number(peers.every(({ value }) => value < low)) - Number(peers.every(({ value }) => value > high));
}

/** Such as "Later than Hearts, earlier than Cribbage". A game within the figure's interval is neither. */
export function placeAmongPeers(report: ReviewReport, id: FigureId, [more, less]: [string, string]): string {
  const side = sideOfPeers(report, id);
  if (side !== 0) return `${side > 0 ? more : less} than all the published games`;
  const [low, high] = report.figures[id]?.interval ?? [-Infinity, Infinity];
  const peers = peersOf(report, id);
  const below = peers.findLast(({ value }) => value < low);
  const above = peers.find(({ value }) => value > high);
  const parts = [below && `${more} than ${below.label}`, above && `${less} than ${above.label}`].filter(
    Boolean,
  );
  return parts.length > 0 || peers.length === 0 ? parts.join(', ') : 'like the published games';
}
