import { sumOf } from '../math';
import { listed, roundedPercent } from '../figures';
import { FEWEST_GAMES, type Evidence, type Question } from './evidence';
import { fact } from './census';

const MOST_NAMED = 6;
/** A co-operative game that is nearly always won, or lost, hides what any one card does. */
const LOPSIDED = 0.05;

function named(labels: string[]): string {
  const rest = labels.length - MOST_NAMED;
  return listed(rest > 1 ? [...labels.slice(0, MOST_NAMED), `${rest} more`] : labels);
}

/** What a finished audit could not look at. */
export function describeLimits({ definition, mirror, stock, sides }: Evidence, open: Question[]): string[] {
  const { cards, zones, verbs } = definition;
  const notes: string[] = [];
  const absent = cards.filter(({ id }) => !zones.some((zone) => mirror.facts.has(fact.seen(id, zone.id))));
  if (absent.length > 0 && mirror.watched >= FEWEST_GAMES)
    notes.push(`Not in these games, and so not judged: ${named(absent.map(({ label }) => label))}.`);
  const wins = sumOf(mirror.wins, ([, games]) => games) / mirror.games;
  if (sides === 1 && Math.min(wins, 1 - wins) < LOPSIDED)
    notes.push(
      `The bots win ${roundedPercent(wins)} of games, which leaves a card little room to show its worth.`,
    );
  const labels = open.map(
    ({ id, role }) => (role === 'verb' ? verbs : stock).find((entry) => entry.id === id)?.label ?? id,
  );
  if (labels.length > 0)
    notes.push(`More games could still change the verdict on ${named([...new Set(labels)])}.`);
  return notes;
}
