import { capitalize } from '../../fx/english';
import type { Bars } from '../document/chart';
import type { Action, Badge, Optional, ReportDocument, Section, Topic } from '../document/document';
import {
  actions,
  aside,
  columns,
  describeBasis,
  exampleAction,
  examplesSection,
  fold,
  histogram,
  lengthChart,
  paragraph,
  sentences,
  stopsSection,
} from '../document/parts';
import { table, type Column } from '../document/table';
import { count, decimals, percent, plural, points } from '../figures';
import { describeSetup, type GameNames } from '../names';
import {
  LADDER_METRICS,
  PATTERNS,
  type BotUsage,
  type ExampleGame,
  type MatchupId,
  type PatternId,
  type VerifyReport,
} from '../report';
import type { VerifySettings } from '../settings';
import { MIN_GAMES_FOR_VERDICT } from '../statistics';
import {
  BOT_EXPLANATIONS,
  GLOSSARY,
  matchupLabel,
  METRIC_TERMS,
  PATTERN_TERMS,
  type CurveId,
  type Term,
} from '../terms';
import { measureTable } from './measures';
import { answers, QUESTIONS, shortAnswer } from './questions';
import { rungsSection, tensionSection } from './tension-sections';

/** The matchup whose chances are followed. */
const TRACED: MatchupId = 'strong_mirror';

const BESIDE_REVIEW =
  'Simple bots play two-player games, and are held to fixed targets that many good games miss. Where they disagree with the review, go by the review.';

const USAGE_COLUMNS: Column[] = [
  { label: 'Verb' },
  { label: 'Share', format: percent },
  { label: 'When offered', explanation: 'How often the bot takes the verb when it may.', format: percent },
  {
    label: 'Games',
    explanation: 'The share of games in which the bot takes the verb at least once.',
    format: percent,
  },
];

const MATCHUP_COLUMNS: Column[] = [
  { label: 'Matchup' },
  { label: 'Games', format: count },
  { label: 'Win rate', explanation: GLOSSARY.winRate, format: percent },
  { label: 'First player wins', format: percent },
  { label: METRIC_TERMS.first_player_advantage.label, format: points },
  { label: 'Ties', format: count },
  { label: 'Unfinished', explanation: GLOSSARY.unfinished, format: count },
  { label: 'Turns', format: decimals(1) },
];

/** Verify says what is wrong; these say where to look for why. */
function nextSteps({ bots_misread, metrics }: VerifyReport): Topic {
  const steps: Action[] = [
    { do: 'run', study: 'audit', label: 'Find cards and verbs to change' },
    { do: 'sweep', label: 'Try a range of values for one number' },
    { do: 'read', page: 'reports', label: 'Read what each figure means' },
  ];
  if (bots_misread || metrics.baseline_vs_random?.verdict === 'fail')
    steps.unshift({ do: 'edit', path: 'bots', label: 'First tell the bots what a position is worth' });
  return { kind: 'topic', layout: 'beside', label: 'What next?', blocks: [actions(steps)] };
}

function answerSection(report: VerifyReport, setup: string, isSecond: boolean): Section {
  const { summary, status } = report;
  const questions = QUESTIONS.map((question): Topic => {
    const findings = summary.filter((sentence) => answers(question, sentence));
    return {
      kind: 'topic',
      layout: 'beside',
      label: question.text,
      badge: shortAnswer(findings, status === 'complete'),
      blocks: [sentences(findings) || aside(status === 'running' ? question.method : 'Not measured.')],
    };
  });
  const method = summary.filter(({ about }) => about === 'scope' || about === 'curve');
  const others = summary.filter(
    (sentence) => !method.includes(sentence) && !QUESTIONS.some((question) => answers(question, sentence)),
  );
  const notes = sentences(others.filter(({ tone }) => tone === 'note'));
  return {
    name: 'Answer',
    title:
      status === 'running'
        ? 'The answer so far'
        : `${isSecond ? 'Quick figures: ' : ''}${report.headline.text}`,
    lead: isSecond ? `${BESIDE_REVIEW} ${setup}` : setup,
    blocks: [
      sentences(others.filter(({ tone }) => tone !== 'note')),
      status === 'complete' && !isSecond && nextSteps(report),
      ...questions,
      notes && { kind: 'topic', layout: 'beside', label: 'Notes', blocks: [notes] },
      method.length > 0 && fold('How this was measured', sentences(method)),
    ],
  };
}

const botTerm = (id: string): Term => ({
  label: capitalize(id),
  explanation: BOT_EXPLANATIONS.get(id) ?? '',
});

function ladderSection({ metrics }: VerifyReport): Section {
  const [random, baseline, strong] = ['random', 'baseline', 'strong'].map(botTerm);
  return {
    title: 'Skill and fairness',
    lead: ['A ladder of three bots, ', random, ', ', baseline, ' and ', strong, ', playing from both seats.'],
    blocks: [measureTable('The ladder', LADDER_METRICS, metrics)],
  };
}

function paceSection({ charts: { length, decision_density: density } }: VerifyReport): Optional<Section> {
  if (!length || !density) return null;
  const options = histogram(METRIC_TERMS.decision_density, 'Legal actions', 'Decisions', density);
  return {
    title: 'Pace',
    lead: 'From the games of Strong against itself.',
    blocks: [columns([[lengthChart(length)], [options]])],
  };
}

function usageSection({ usage }: VerifyReport): Optional<Section> {
  const played = usage.filter((bot) => bot.actions > 0);
  if (played.length === 0) return null;
  const max = Math.max(...played.flatMap(({ verbs }) => verbs.map(({ share }) => share)));
  const chartOf = ({ bot, games, actions: taken, verbs }: BotUsage, style: number): Bars => {
    const bars = verbs.map(({ label, core, share }) => ({ label, share, tag: core ? 'core' : undefined }));
    const rows = verbs.map(({ label, share, interval, taken_when_offered, share_of_games }, index) => [
      { value: label, tag: bars[index].tag },
      { value: share, interval },
      taken_when_offered,
      share_of_games,
    ]);
    return {
      kind: 'bars',
      title: capitalize(bot),
      explanation: BOT_EXPLANATIONS.get(bot),
      caption: `${plural(taken, 'action')} in ${plural(games, 'game')}`,
      style,
      max,
      bars,
      table: table(`Verbs of ${capitalize(bot)}`, USAGE_COLUMNS, rows),
    };
  };
  const core = { label: 'core verb', explanation: GLOSSARY.core };
  return {
    title: 'Action usage',
    lead: ['Each verb’s share of a bot’s actions. Strong should have a use for every ', core, '.'],
    blocks: [
      columns(
        played.map((bot, style) => [chartOf(bot, style)]),
        19,
      ),
    ],
  };
}

function patternsSection({ status, matchups, patterns }: VerifyReport): Section {
  const isChecked = status === 'complete' && matchups.every(({ games }) => games >= MIN_GAMES_FOR_VERDICT);
  const absent: Badge = isChecked
    ? { tone: 'good', text: 'Not found' }
    : { tone: 'unclear', text: 'Not fully checked' };
  const topicOf = (id: PatternId): Topic => {
    const { label, explanation } = PATTERN_TERMS[id];
    const found = patterns.filter((pattern) => pattern.id === id).map(({ message }) => paragraph(message));
    if (found.length === 0) return { kind: 'topic', label, badge: absent, blocks: [aside(explanation)] };
    return { kind: 'topic', label, badge: { tone: 'bad', text: 'Found' }, blocks: found };
  };
  return {
    title: 'Failure patterns',
    lead: 'Four common ways for a game to go wrong.',
    blocks: [columns(PATTERNS.map((id) => [topicOf(id)]))],
  };
}

function matchupsSection({ matchups }: VerifyReport): Optional<Section> {
  const rows = matchups
    .filter(({ games }) => games > 0)
    .map((matchup) => [
      matchupLabel(matchup.id),
      matchup.games,
      matchup.bots[0] === matchup.bots[1] ? null : matchup.win_rate,
      matchup.first_player_win_rate,
      matchup.first_player_advantage.value,
      matchup.ties,
      matchup.unfinished,
      matchup.mean_turns,
    ]);
  return (
    rows.length > 0 && { title: 'All matchups', blocks: [table('Results by matchup', MATCHUP_COLUMNS, rows)] }
  );
}

/** Why nothing was measured, if nothing was. */
function refusalSection({ contract, applies, reason }: VerifyReport, players?: number): Optional<Section> {
  const broken = contract.filter(({ ok }) => !ok).map(({ id, message }) => ({ text: message, tag: id }));
  if (broken.length > 0)
    return {
      title: 'It breaks the engine contract, so nothing was measured',
      blocks: [{ kind: 'list', label: 'Broken invariants', items: broken }],
    };
  const instead = actions([{ do: 'run', study: 'probe', players, label: 'Probe it instead' }]);
  return (
    !applies && { title: 'Verify does not apply to this game', blocks: [paragraph(reason ?? ''), instead] }
  );
}

/** `isSecond` is for one that stands below a review, which gives the verdict and the next steps. */
export function verifyDocument(
  report: VerifyReport,
  names: GameNames,
  settings: VerifySettings,
  isSecond = false,
): ReportDocument {
  const heading = { title: 'Verification', summary: report.headline.text, basis: describeBasis(report) };
  const refusal = refusalSection(report, settings.players);
  if (refusal) return { ...heading, sections: [!(isSecond && !report.applies) && refusal] };

  const setup = { options: report.options, decks: settings.decks };
  function replay(example: ExampleGame, curve: CurveId): Action {
    const sample = report.charts.curves.find(
      ({ game }) => example.matchup === TRACED && game === example.game,
    );
    return exampleAction({ ...example, setup, curve: sample?.[curve] ?? undefined }, names);
  }
  const tension = tensionSection(report, (sample, curve) => {
    const example = report.examples.find(({ matchup, game }) => matchup === TRACED && game === sample.game);
    return example && replay(example, curve);
  });
  const sections = [
    answerSection(report, describeSetup(settings, names), isSecond),
    ladderSection(report),
    tension,
    rungsSection(report),
    paceSection(report),
    usageSection(report),
    report.status !== 'running' && patternsSection(report),
    stopsSection(report.capped.stops),
    matchupsSection(report),
    examplesSection(report.examples.map((example) => replay(example, report.headline.curve))),
  ];
  return { ...heading, sections };
}
