import { changeFormat, FORMATS, GROUPS, type Group } from '../compare/catalog';
import type { ComparedMetric } from '../compare/measure';
import type { DiffReport } from './diff';
import { count, percent, plural, range } from '../figures';
import type { Sentence } from '../report';
import { isMostlyStopped, stopSentences } from '../stops';

/** The most findings of each group that the answer spells out. */
const MOST_TOLD: Record<Group, number> = {
  wins: 4,
  pacing: 2,
  endings: 2,
  experience: 3,
  verbs: 1,
  cards: 2,
};

type Moved = Pick<ComparedMetric, 'label' | 'unit' | 'before' | 'after' | 'interval'>;

export const describeInterval = ({ interval, unit }: Pick<Moved, 'interval' | 'unit'>): string =>
  range(interval, changeFormat(unit));

function describeMove(metric: Moved): string {
  const { label, unit, before, after } = metric;
  return `${label}: ${after > before ? 'up' : 'down'} from ${FORMATS[unit](before)} to ${FORMATS[unit](after)}.`;
}

/** How far a change stands from chance, in half-widths of its interval. */
export const clarity = ({ interval: [low, high] }: ComparedMetric): number =>
  Math.abs(low + high) / (high - low || 1e-9);

export function diffHeadline({
  identical_play,
  metrics,
  status,
  pairs,
  differing,
  capped,
}: DiffReport): string {
  const broken = (['before', 'after'] as const).filter((side) => isMostlyStopped(capped?.[side]));
  if (broken.length > 0) return `Most games were stopped ${broken.join(' and ')} the change`;
  const moved = metrics.filter(({ significant }) => significant);
  const figures = moved.filter(({ group }) => group !== 'cards').length;
  if (identical_play) return 'Identical play';
  if (figures > 0) return `${plural(figures, 'figure')} changed by more than chance`;
  if (moved.length > 0) return 'Only the use of cards changed by more than chance';
  if (status === 'running')
    return pairs > 0 && differing === 0 ? 'No game differs so far' : 'No clear change so far';
  return 'No figure changed by more than chance';
}

function describePlay({ identical_play, pairs, differing, paired, setups }: DiffReport): string {
  if (!paired) return `The versions were played on different seeds, ${plural(pairs, 'game')} each.`;
  if (!identical_play)
    return `${count(differing)} of ${plural(pairs, 'game')} (${percent(differing / pairs)}) went differently on the same seed.`;
  return `All ${plural(pairs, 'game')} went the same way under both versions, move for move, with ${plural(setups.after.players, 'player')}.`;
}

function describeBots({ changes, bots_frozen, lost_reference }: DiffReport): string | undefined {
  if (lost_reference) {
    return `The earlier bots judge positions by ${lost_reference}, which is gone, so each version played with its own. A difference may come from the bots.`;
  }
  if (!bots_frozen) return 'Each version played with its own bots and score.';
  if (!changes.some(({ part }) => part === 'bots')) return undefined;
  return 'The bots differ too, but both versions played with the earlier ones, so that change was not measured.';
}

/** A diff's answer in plain sentences. A change is neither good nor bad until the designer says so. */
export function diffFindings(report: DiffReport): Sentence[] {
  const { metrics, changes, pairs, status, identical_play, capped } = report;
  if (pairs === 0) return [];
  const findings: Sentence[] = [
    ...stopSentences(capped?.before, 'Before the change'),
    ...stopSentences(capped?.after, 'After the change'),
  ];
  const isSound = findings.every(({ tone }) => tone !== 'bad');
  const say = (about: string, tone: Sentence['tone'], text: string): number =>
    findings.push({ about, tone, text });
  for (const group of Object.keys(GROUPS) as Group[]) {
    const moved = metrics.filter(
      (metric) => metric.group === group && metric.significant && metric.id !== 'turns',
    );
    for (const metric of moved.sort((a, b) => clarity(b) - clarity(a)).slice(0, MOST_TOLD[group]))
      say(metric.id, 'note', describeMove(metric));
  }
  say('play', identical_play && isSound ? 'good' : 'note', describePlay(report));
  const [rate] = metrics;
  if (!identical_play && status === 'complete' && rate?.group === 'wins' && !rate.significant) {
    say('bound', 'note', `${rate.label}: any change is within ${describeInterval(rate)}.`);
  }
  const missed = changes.filter(({ exercised }) => exercised === false);
  if (status !== 'running')
    for (const { summary } of missed)
      say('unexercised', 'unclear', `No game exercised this, so nothing is proved about it: ${summary}`);
  const unseen = changes.filter(({ part, exercised }) => part === 'rules' && exercised === null);
  if (identical_play)
    for (const { summary } of unseen)
      say('unseen', 'unclear', `There is no telling whether any game exercised this: ${summary}`);
  const bots = describeBots(report);
  if (bots) say('bots', 'unclear', bots);
  return findings;
}
