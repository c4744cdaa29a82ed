import { capitalize } from '../../fx/english';
import type { Chart } from '../document/chart';
import {
  present,
  type Action,
  type Blocks,
  type Optional,
  type ReportDocument,
  type Section,
  type Topic,
} from '../document/document';
import { actions, aside, describeBasis, fold, paragraph, sentences } from '../document/parts';
import { table, type Cell } from '../document/table';
import { count, decimals, plural, roundedPercent } from '../figures';
import { PARTS } from '../trust/course';
import { doubtSentences, stepsFor } from '../trust/document';
import type { Doubt } from '../trust/trust';
import { answerTo } from './answers';
import { peersOf, placeAmongPeers } from './peers';
import type { FigureId, Question, ReviewReport } from './report';
import { FIGURE_TERMS, QUESTIONS } from './terms';

const STAGES: Record<ReviewReport['stage'], string> = {
  checking: 'Checking that the bots’ games can be trusted.',
  training: 'A bot is learning the game. This may take a minute.',
  measuring: 'The trained bot is playing the games of the review.',
  done: '',
};
const CANCELLED = 'Half a review could mislead, so it gives no findings.';
const BOT_LABELS = new Map([
  ['trained:1', 'First checkpoint'],
  ['trained:2', 'Second checkpoint'],
]);
const botLabel = (bot: string): string => BOT_LABELS.get(bot) ?? capitalize(bot);

function headlineOf({ status, trust, faults }: ReviewReport): string {
  if (status !== 'complete')
    return status === 'running' ? 'The review is under way' : 'The review was cancelled';
  const found = faults.length === 0 ? 'no fault' : plural(faults.length, 'fault');
  if (trust === 'none')
    return `The review could not judge this game${faults.length > 0 ? `, but found ${found}` : ''}`;
  return `The review found ${found}${trust === 'doubtful' && faults.length === 0 ? ', with doubts' : ''}`;
}

function nextSteps({ doubts, faults, trust }: ReviewReport): Topic {
  const { advice, edits } = stepsFor([
    ...doubts.filter(({ level }) => level === 'none'),
    ...faults,
    ...doubts,
  ]);
  const audit: Action[] =
    trust === 'none' ? [] : [{ do: 'run', study: 'audit', label: 'Look for cards to change' }];
  const blocks = [
    ...(advice.length > 0
      ? advice
      : ['Audit the cards, and then play it with people: bots cannot tell what is fun.']
    ).map(paragraph),
    actions([...edits, ...audit]),
  ];
  return { kind: 'topic', layout: 'beside', label: 'What next?', blocks };
}

function answerBlocks(report: ReviewReport): Blocks {
  const topics = (Object.keys(QUESTIONS) as Question[]).map((question): Optional<Topic> => {
    const answer = answerTo(report, question);
    return (
      answer && {
        kind: 'topic',
        layout: 'beside',
        label: QUESTIONS[question],
        badge: answer.badge,
        blocks: [sentences(answer.sentences)],
      }
    );
  });
  const isRepeated = ({ about, text }: Doubt): boolean =>
    report.faults.some(({ kind, message }) => message === text || (kind === 'no_skill' && about === 'luck'));
  const doubts = report.doubts.filter((doubt) => !isRepeated(doubt));
  return [sentences(doubtSentences(doubts)), nextSteps(report), ...topics];
}

function favouritesChart({ favourites }: ReviewReport): Optional<Chart> {
  const points = favourites.map(({ value, interval }, part) => ({ x: part / PARTS, y: value, interval }));
  return (
    points.length > 0 && {
      kind: 'chart',
      mark: 'lines',
      title: 'How often the favourite goes on to win',
      caption: 'The later this line rises, the longer games stay open.',
      xLabel: 'Share of the game',
      formatX: roundedPercent,
      format: roundedPercent,
      xScale: [0, 1],
      yScale: [0, 1],
      series: [{ label: 'Favourite wins', points }],
      isDense: true,
    }
  );
}

function figureRow(report: ReviewReport, id: FigureId): Optional<Cell[]> {
  const figure = report.figures[id];
  if (!figure) return null;
  const { label, explanation, format, words } = FIGURE_TERMS[id];
  const peers = peersOf(report, id);
  const top = Math.max(1, figure.interval[1], ...peers.map(({ value }) => value));
  return [
    { value: label, explanation },
    { ...figure, format },
    {
      value: capitalize(placeAmongPeers(report, id, words)),
      format,
      gauge: { ...figure, scale: [0, top], peers },
    },
  ];
}

function methodBlocks({ bot, brier, ladder, verbs }: ReviewReport): Blocks {
  const rungs = ladder.map(({ bot: rung, over, edge, isStep }) => [
    botLabel(rung),
    botLabel(over),
    edge,
    edge.games,
    isStep ? 'Yes' : 'No',
  ]);
  const shares = ['On offer', 'Taken'].map((label) => ({ label, format: roundedPercent }));
  return [
    bot &&
      paragraph(
        `The bot learned the game in ${plural(bot.games, 'game')} against itself. Intervals are 95%, widened by how far each figure has moved since the bot’s last checkpoint.`,
      ),
    brier !== null &&
      paragraph(
        `Its chances of winning have a Brier score of ${brier.toFixed(3)}, where 0 is perfect foresight.`,
      ),
    table(
      'The ladder of skill',
      [
        'Bot',
        { label: 'Against', isText: true },
        { label: 'Edge', format: decimals(2) },
        { label: 'Games', format: count },
        'A clear step',
      ],
      rungs,
    ),
    table(
      'The share of games in which each verb is used',
      ['Verb', ...shares],
      verbs.map(({ label, offered, taken }) => [label, offered, taken]),
    ),
  ];
}

function figuresSection(report: ReviewReport): Section {
  const rows = present((Object.keys(FIGURE_TERMS) as FigureId[]).map((id) => figureRow(report, id)));
  return {
    title: 'Beside published games',
    lead: 'Each figure is set among those of published games like this one, measured in the same way.',
    blocks: [
      table(
        'The review’s figures',
        ['Figure', 'This game', { label: 'Among published games', isText: true }],
        rows,
      ),
      favouritesChart(report),
      fold('How this was measured', ...methodBlocks(report)),
    ],
  };
}

export function reviewDocument(report: ReviewReport): ReportDocument {
  const { status, stage, trust, players } = report;
  const isDone = status === 'complete';
  const answer: Section = {
    name: 'Review',
    title: headlineOf(report),
    lead: `With ${plural(players, 'player')}.`,
    blocks: isDone ? answerBlocks(report) : [aside(status === 'running' ? STAGES[stage] : CANCELLED)],
  };
  return {
    title: 'Review',
    summary: `${headlineOf(report)}.`,
    basis: describeBasis(report),
    sections: [answer, isDone && trust !== 'none' && figuresSection(report)],
  };
}
