// What every study says, apart from how it is shown. The page, text, HTML and CSV are all drawn from this.
import type { BotSpec } from '../../bots/registry';
import type { Setup } from '../../engine/setup';
import type { Draft } from '../../game/draft';
import type { ExperimentPlan } from '../../game/experiment-log';
import type { Sentence, Target } from '../report';
import type { Term } from '../terms';
import { chartTable, type Bars, type Chart } from './chart';
import type { ReportTable } from './table';

export type Tone = Sentence['tone'];

export interface Badge {
  tone: Tone;
  text: string;
}

/** Text, in which a term may explain itself. */
export type Prose = string | (string | Term)[];

/** One game of a report. An `ExampleGame` has all but `title` and `setup`. */
export interface ReportedGame {
  /** Says which game this is, such as "Strong v Strong, game 3". */
  title: string;
  setup: Setup;
  /** The game's own seed, not the run's. */
  seed: number;
  /** By seat. */
  bots: BotSpec[];
  /** Left out, the bots play the seed again. */
  actions?: unknown[];
  /** What the report counted. The replay says so if it ends otherwise. */
  winners?: number[];
  reason?: string;
  /** The first player's chance at the start and after each turn. Left out, one is fitted. */
  curve?: number[];
}

/** The figure and the bots that an experiment should start from. */
export interface ExperimentHints {
  hypothesis?: string;
  metric?: string;
  /** Whether `target` is for the figure itself, as by default, or for its change. */
  of?: 'after' | 'change';
  target?: Target;
  players?: number;
  bot?: string;
  rival?: string;
}

/** Numbers to set in the game as it now is, or two whole versions. */
export type ProposedChange = { path: string; value: number }[] | { before: Draft; after: Draft };

/** What the reader can do next. With a `detail`, even an empty one, it is drawn as a tile. */
export type Action = { label: string; detail?: string } & (
  | { do: 'replay'; game: ReportedGame; /** If not the version that was measured. */ draft?: Draft }
  | { do: 'edit'; path: string }
  | { do: 'try'; change: ProposedChange; hints?: ExperimentHints }
  | { do: 'sweep'; path?: string; range?: { from: number; to: number; step: number } }
  /** Makes the change at once, as an experiment that is already locked. */
  | { do: 'accept'; change: { path: string; before: number; after: number }[]; proposal: ExperimentPlan }
  | { do: 'run'; study: 'probe' | 'audit'; players?: number }
  | { do: 'read'; page: string }
  | { do: 'export'; table: ReportTable }
);

export interface ListItem {
  text: string;
  tag?: string;
  badge?: Badge;
  /** The field that it is about. */
  path?: string;
}

/** A heading with a verdict: a question and its answer, or a finding and its evidence. */
export interface Topic {
  kind: 'topic';
  label: string;
  badge?: Badge;
  /** Both put a rule above it, and `beside` puts the heading to the left where there is room. */
  layout?: 'ruled' | 'beside';
  blocks: Blocks;
}

/** What most readers can do without, such as how a figure was measured. */
export interface Fold {
  kind: 'fold';
  title: string;
  isOpen?: boolean;
  /** Too long for a terminal, which leaves it out. */
  isDense?: boolean;
  blocks: Blocks;
}

/** The page shows one option at a time. Text and files, which cannot choose, show the `overview`. */
export interface Picker {
  kind: 'picker';
  label: string;
  options: { id: string; label: string; group: string }[];
  initial: string;
  blocksOf: (id: string) => Blocks;
  overview: Blocks;
}

export type Block =
  | { kind: 'paragraph'; text: Prose; isMuted?: boolean }
  | { kind: 'notice'; title: string; text: string }
  | { kind: 'sentences'; sentences: Sentence[] }
  | { kind: 'list'; label: string; items: ListItem[] }
  | { kind: 'actions'; actions: Action[] }
  /** Side by side where each can be `least` rem wide. */
  | { kind: 'columns'; least?: number; columns: Blocks[] }
  | Fold
  | Topic
  | Picker
  | ReportTable
  | Chart
  | Bars;

/** A part that is missing keeps its place, so that the others stay put while figures stream in. */
export type Optional<Part> = Part | false | null | undefined;
export type Blocks = Optional<Block>[];

export interface Section {
  title: string;
  /** Names it for a screen reader, where the title changes with the figures. */
  name?: string;
  /** Under the title: what the section answers. */
  lead?: Prose;
  blocks: Blocks;
}

export interface ReportDocument {
  /** The kind of report: "Audit". */
  title: string;
  /** The answer in one line, for a list of reports. */
  summary: string;
  /** What was played: "2,000 games, seed 1." */
  basis: string;
  sections: Optional<Section>[];
  /** What its CSV holds, where that is a released format. By default, every table. */
  csvTables?: ReportTable[];
}

export const present = <Part>(parts: Optional<Part>[]): Part[] =>
  parts.flatMap((part) => (part ? [part] : []));

export const plainText = (prose: Prose): string =>
  [prose]
    .flat()
    .map((part) => (typeof part === 'string' ? part : part.label))
    .join('');

function tablesIn(blocks: Blocks): ReportTable[] {
  return present(blocks).flatMap((block) => {
    if (block.kind === 'table') return block;
    if (block.kind === 'chart') return chartTable(block);
    if (block.kind === 'bars') return block.table;
    if (block.kind === 'columns') return tablesIn(block.columns.flat());
    if (block.kind === 'picker') return tablesIn(block.overview);
    return 'blocks' in block ? tablesIn(block.blocks) : [];
  });
}

export const tablesOf = ({ csvTables, sections }: ReportDocument): ReportTable[] =>
  csvTables ?? tablesIn(present(sections).flatMap(({ blocks }) => blocks));
