import { capitalize } from '../../fx/english';
import { GROUPS } from '../compare/catalog';
import { figureTable } from '../compare/figure-table';
import type { Action, Blocks, ListItem, Optional, ReportDocument, Section } from '../document/document';
import {
  actions,
  aside,
  columns,
  describeBasis,
  fold,
  sentences,
  stopsSection,
  topic,
} from '../document/parts';
import { listed, plural } from '../figures';
import { botLabel, labelIn, type GameNames } from '../names';
import { stopSentences } from '../stops';
import { seatLabel } from '../terms';
import { withDoubts } from '../trust/document';
import type { Trusted } from '../trust/trusted-studies';
import type { DiffReport, DiffSettings } from './diff';
import { diffFindings, diffHeadline } from './findings';

const SIDES = ['before', 'after'] as const;

function changeBlocks({ changes, status }: DiffReport, { sources }: DiffSettings): Blocks {
  if (changes.length === 0)
    return [aside('Nothing in the rules or the bots. Labels, notes and colours do not count.')];
  const isSettled = status !== 'running';
  const items = changes.map(({ summary, path, part, exercised }): ListItem => ({
    text: summary,
    path,
    tag: part === 'bots' ? 'bots' : undefined,
    badge: isSettled && exercised === false ? { tone: 'unclear', text: 'Never exercised' } : undefined,
  }));
  const change = sources && { before: sources.before.draft, after: sources.after.draft };
  return [
    { kind: 'list', label: 'Changes', items },
    isSettled && change && actions([{ do: 'try', label: 'Make this an experiment', change }]),
  ];
}

function figuresSection(
  { identical_play, metrics, matchups }: DiffReport,
  names: GameNames,
): Optional<Section> {
  if (identical_play || metrics.length === 0) return null;
  const unmoved = metrics.filter(({ group, significant }) => group === 'cards' && !significant);
  const tables = Object.entries(GROUPS).map(([id, title]) => {
    const figures = metrics.filter((metric) => metric.group === id && !unmoved.includes(metric));
    return figures.length > 0 && figureTable(title, figures);
  });
  const lineUp = listed([...new Set(matchups[0].bots)].map((bot) => botLabel(names, bot)));
  const experience =
    matchups.length > 1
      ? ' Experience comes from Strong against itself, read on the earlier version’s curves.'
      : '';
  return {
    title: 'Every figure',
    lead: `Seats, pacing, endings, verbs and cards come from games played by ${lineUp}.${experience}`,
    blocks: [
      ...tables,
      unmoved.length > 0 && {
        ...fold('Cards that did not move', figureTable('Other cards', unmoved)),
        isDense: true,
      },
    ],
  };
}

function examplesSection(
  { examples, setups }: DiffReport,
  names: GameNames,
  { sources }: DiffSettings,
): Optional<Section> {
  if (!sources || examples.length === 0) return null;
  const replay = (example: DiffReport['examples'][number], side: (typeof SIDES)[number]): Action => {
    const { label, draft } = sources[side];
    const { winners, reason, turns, seed } = example[side];
    const who = winners.length === 1 ? `${seatLabel(winners[0])} won` : labelIn(names.endings, reason);
    const game = {
      ...example[side],
      bots: example.bots,
      setup: setups[side],
      title: `${label}, seed ${seed}`,
    };
    return { do: 'replay', label: `${capitalize(side)}: ${who}, ${plural(turns, 'turn')}`, game, draft };
  };
  return {
    title: 'The same deal, both ways',
    blocks: examples.map((example) => actions(SIDES.map((side) => replay(example, side)))),
  };
}

export function diffDocument(
  report: DiffReport & Trusted,
  names: GameNames,
  settings: DiffSettings,
): ReportDocument {
  const { sources } = settings;
  const versions = sources && `${sources.before.label} → ${sources.after.label}`;
  const changes = topic('What changed', ...changeBlocks(report, settings));
  const answer = columns([[changes], [topic('What it did', sentences(diffFindings(report)))]]);
  const document: ReportDocument = {
    title: 'Comparison',
    summary: `${versions ? `${versions}. ` : ''}${diffHeadline(report)}.`,
    basis: describeBasis(report),
    sections: [
      { title: diffHeadline(report), lead: versions, blocks: [answer] },
      ...SIDES.map((side) => stopsSection(report.capped?.[side].stops, `Unfinished games ${side}`)),
      figuresSection(report, names),
      examplesSection(report, names, settings),
    ],
  };
  const { before, after } = report.capped ?? {};
  const stops = [...stopSentences(before, 'Before the change'), ...stopSentences(after, 'After the change')];
  return withDoubts(document, report, [changes, sentences(stops)]);
}
