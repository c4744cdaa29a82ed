// The blocks and sections that several studies share.
import { count, percent, plural } from '../figures';
import { botLabel, labelIn, type GameNames } from '../names';
import type { Distribution, ExampleGame, RunFacts, Sentence, Stop, Verdict } from '../report';
import { GLOSSARY, seatLabel, type Term } from '../terms';
import { binLabel, binsOf } from './bins';
import type { Chart } from './chart';
import type {
  Action,
  Badge,
  Block,
  Blocks,
  Fold,
  Optional,
  Prose,
  ReportedGame,
  Section,
  Topic,
} from './document';
import { table } from './table';

export const paragraph = (text: Prose): Block => ({ kind: 'paragraph', text });
export const aside = (text: Prose): Block => ({ kind: 'paragraph', text, isMuted: true });
export const columns = (parts: Blocks[], least?: number): Block => ({
  kind: 'columns',
  columns: parts,
  least,
});
export const fold = (title: string, ...blocks: Blocks): Fold => ({ kind: 'fold', title, blocks });
export const topic = (label: string, ...blocks: Blocks): Topic => ({ kind: 'topic', label, blocks });

export const sentences = (all: Sentence[]): Optional<Block> =>
  all.length > 0 && { kind: 'sentences', sentences: all };

export const actions = (all: Action[]): Optional<Block> =>
  all.length > 0 && { kind: 'actions', actions: all };

export const VERDICT_BADGES: Record<Verdict, Badge> = {
  pass: { tone: 'good', text: 'Pass' },
  fail: { tone: 'bad', text: 'Fail' },
  unclear: { tone: 'unclear', text: 'Unclear' },
  not_applicable: { tone: 'note', text: 'No verdict' },
};

export const describeBasis = (run: Omit<RunFacts, 'revisions'>): string =>
  `${plural(run.progress.played, 'game')}, seed ${run.seed}${run.status === 'complete' ? '' : ', stopped early'}.`;

/** `unit` is what is counted, as a column's heading: "Games". */
export function histogram(term: Term, xLabel: string, unit: string, distribution: Distribution): Chart {
  const { mean, median, p10, p90, counts } = distribution;
  const bins = binsOf(counts);
  const points = bins.map((bin) => ({ x: (bin.from + bin.to) / 2, y: bin.share, label: binLabel(bin) }));
  return {
    kind: 'chart',
    mark: 'columns',
    title: term.label,
    explanation: term.explanation,
    caption: `Mean ${mean.toFixed(1)}, median ${median}; eight in ten from ${p10} to ${p90}.`,
    xLabel,
    format: percent,
    series: [{ label: unit, points }],
    isDense: true,
    table: table(
      term.label,
      [xLabel, { label: unit, format: count }, { label: 'Share', format: percent }],
      bins.map((bin) => [binLabel(bin), bin.count, bin.share]),
    ),
  };
}

export const lengthChart = (length: Distribution): Chart =>
  histogram(
    { label: 'Game length', explanation: 'Each player’s turn counts as one.' },
    'Turns',
    'Games',
    length,
  );

export function stopsSection(stops: Stop[] = [], title = 'Unfinished games'): Optional<Section> {
  const rows = stops.map(({ reason, detail, games, seed }) => [detail || reason, games, seed]);
  const causes = table(
    'Why games were stopped',
    ['Cause', { label: 'Games', format: count }, 'First game’s seed'],
    rows,
  );
  return stops.length > 0 && { title, lead: GLOSSARY.unfinished, blocks: [causes] };
}

export const describeLineUp = (bots: string[], names: GameNames): string =>
  bots.map((bot) => botLabel(names, bot)).join(names.sides === 'rivals' ? ' v ' : ', ');

function describeWinners(winners: number[], { sides }: GameNames): string {
  if (winners.length === 0) return 'Nobody won';
  if (sides === 'cooperative') return 'The players won';
  if (winners.length === 1) return `${seatLabel(winners[0])} won`;
  return `Seats ${winners.map((seat) => seat + 1).join(', ')} won`;
}

export function exampleAction(example: ExampleGame & Omit<ReportedGame, 'title'>, names: GameNames): Action {
  const { bots, game, winners, reason, turns } = example;
  const title = `${describeLineUp(bots, names)}, game ${game + 1}`;
  const facts = [describeWinners(winners, names), labelIn(names.endings, reason), plural(turns, 'turn')];
  return { do: 'replay', label: title, detail: facts.join(' · '), game: { ...example, title } };
}

export const examplesSection = (examples: Action[]): Optional<Section> =>
  examples.length > 0 && {
    title: 'Example games',
    lead: 'Open one to watch it move by move, or to take over a seat.',
    blocks: [actions(examples)],
  };
