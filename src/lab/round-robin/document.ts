import { nameOfBot } from '../../bots/registry';
import type { ReportDocument, Tone } from '../document/document';
import { describeBasis } from '../document/parts';
import { table, type Cell } from '../document/table';
import { percent, roundedPercent } from '../figures';
import { botLabel, type GameNames } from '../names';
import type { Estimate } from '../report';
import type { RoundRobinReport, RoundRobinSettings } from './round-robin';

/** Indices of the bots, best first. */
const standings = ({ means }: RoundRobinReport): number[] =>
  [...means.keys()].sort((a, b) => (means[b]?.value ?? -1) - (means[a]?.value ?? -1));

function describeWinner(report: RoundRobinReport, labels: string[]): string {
  const { matrix, means, sides } = report;
  const [best] = standings(report);
  const mean = means[best];
  if (!mean) return 'No pairing has been played yet.';
  if (sides === 1) return `${labels[best]} does best, winning ${roundedPercent(mean.value)} of its games.`;
  const beatsAll = matrix[best].every(
    (cell, rival) => rival === best || (cell && cell.interval[0] > 1 / sides),
  );
  return beatsAll
    ? `${labels[best]} beats every other bot, and wins ${roundedPercent(mean.value)} of its games.`
    : `${labels[best]} leads with ${roundedPercent(mean.value)}, but does not clearly beat every other bot.`;
}

function toneOf([low, high]: Estimate['interval'], sides: number): Tone | undefined {
  if (sides === 1) return undefined;
  return low > 1 / sides ? 'good' : high < 1 / sides ? 'bad' : undefined;
}

export function roundRobinDocument(
  report: RoundRobinReport,
  names: GameNames,
  { bots }: RoundRobinSettings,
): ReportDocument {
  const { sides, matrix, means, status } = report;
  const labels = bots.map((bot) => (typeof bot === 'string' ? botLabel(names, bot) : nameOfBot(bot)));
  // Rows keep their places while figures stream in.
  const order = status === 'running' ? [...labels.keys()] : standings(report);
  const rivals = sides === 1 ? [] : order;
  const cellOf = (rate: Estimate | null): Cell =>
    rate && { ...rate, format: percent, isStrong: true, tone: toneOf(rate.interval, sides) };
  const rates = table(
    'Win rates',
    ['Bot', ...rivals.map((rival) => labels[rival]), 'Overall'],
    order.map((bot) => [
      labels[bot],
      ...rivals.map((rival) => cellOf(matrix[bot][rival])),
      cellOf(means[bot]),
    ]),
  );
  const summary = describeWinner(report, labels);
  const lead =
    sides === 1
      ? 'Each bot’s win rate when it fills every seat, with its 95% interval.'
      : `The row’s win rate against the column${sides > 2 ? ' in every other seat' : ''}, with its 95% interval. Ties are shared. A cell is shaded when it is clearly above or below ${Math.round(100 / sides)}%.`;
  return {
    title: 'Round-robin',
    summary,
    basis: describeBasis(report),
    sections: [{ title: status === 'running' ? 'The standings so far' : summary, lead, blocks: [rates] }],
  };
}
