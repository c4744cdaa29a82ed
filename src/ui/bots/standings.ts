import type { RoundRobinReport } from '../../lab/round-robin/round-robin';
import { percent } from '../../lab/wording';

/** Indices of the bots, best first. */
export const standings = ({ means }: RoundRobinReport): number[] =>
  [...means.keys()].sort((a, b) => (means[b]?.value ?? -1) - (means[a]?.value ?? -1));

export function describeWinner(report: RoundRobinReport, labels: string[]): string {
  const { matrix, means, sides } = report;
  const [best] = standings(report);
  const mean = means[best];
  if (!mean) return 'No pairing has been played yet.';
  if (sides === 1) return `${labels[best]} does best, winning ${percent(mean.value)} of its games.`;
  const beatsAll = matrix[best].every(
    (cell, rival) => rival === best || (cell && cell.interval[0] > 1 / sides),
  );
  return beatsAll
    ? `${labels[best]} beats every other bot, and wins ${percent(mean.value)} of its games.`
    : `${labels[best]} leads with ${percent(mean.value)}, but does not clearly beat every other bot.`;
}
