import { TRAINED } from '../../bots/registry';
import type { GoalMetric } from '../../game/records';
import { FORMATS } from '../compare/catalog';
import type { Badge, Blocks, Optional, ReportDocument, Section, Topic } from '../document/document';
import { actions, aside, describeBasis, fold, paragraph, sentences, VERDICT_BADGES } from '../document/parts';
import { table, type Cell, type ReportTable } from '../document/table';
import { describeTarget, listed, percent, plural, type Format } from '../figures';
import { isAboutCards, overshoot, type GoalResult } from '../goals/checks';
import { GOAL_TERMS, goalFormat } from '../goals/terms';
import { botLabel, type GameNames } from '../names';
import type { Sentence } from '../report';
import { seatLabel } from '../terms';
import { experimentOf } from './acceptance';
import type { Assessment, BalanceReport, BalanceSettings, Obstacle, BalanceProposal, Stage } from './report';

const STAGES: Record<Stage, string> = {
  measuring: 'Measuring the game as it is',
  screening: 'Finding which numbers move the goals',
  searching: 'Trying the likeliest changes',
  confirming: 'Confirming the best change so far',
  alternatives: 'Looking for other ways',
  done: 'Done',
};

/** A side effect is mentioned from this share of a length, or this much of a win rate. */
const NOTABLE = { length: 0.08, share: 0.04 };

function goalLabel({ players }: BalanceReport, { metric, checks }: GoalResult): string {
  return (
    GOAL_TERMS[metric].label + (players.length > 1 ? `, with ${plural(checks[0].players, 'player')}` : '')
  );
}

const aimOf = ({ metric, target }: GoalResult): string =>
  isAboutCards({ metric }) && target.max === 0 ? 'none' : describeTarget(target, goalFormat(metric));

function valueOf({ metric, checks: [{ value }] }: GoalResult): string {
  return value === null ? 'not measured' : goalFormat(metric)(value);
}

const isOutside = ({ target: { min, max }, checks: [{ value }] }: GoalResult): boolean =>
  value !== null && overshoot({ min: min ?? undefined, max: max ?? undefined }, value) > 0;

const applies = ({ verdict }: GoalResult): boolean => verdict !== 'not_applicable';

function headline({ met, changes, start, unjudged, status, stage, goals }: BalanceReport): string {
  if (unjudged.length > 0) return 'This game cannot be balanced yet';
  if (met && changes.length === 0) return 'The game already meets its goals';
  if (met) return `${plural(changes.length, 'change')} ${changes.length === 1 ? 'meets' : 'meet'} the goals`;
  if (status === 'running') return `${STAGES[stage]}…`;
  if (status === 'cancelled') return 'Stopped before any change was confirmed';
  if (!goals.some(applies)) return 'No goal applies to this game';
  if (changes.length === 0 && !start?.goals.some(isOutside))
    return start?.doubts.length ? 'No change could be confirmed' : 'Nothing calls for a change';
  return goals.some(isOutside)
    ? 'The goals were not all met'
    : 'The goals seem met, but that could not be confirmed';
}

function describeFlaws({ flaws }: Assessment): string {
  const named = (isStrong: boolean, what: string): string[] => {
    const labels = flaws.filter((flaw) => flaw.isStrong === isStrong).map(({ label }) => label);
    return labels.length > 0 ? [`${listed(labels)} ${labels.length === 1 ? 'is' : 'are'} ${what}`] : [];
  };
  return [...named(true, 'overpowered'), ...named(false, 'dead')].join('; ');
}

function describeGoal(report: BalanceReport, at: number): Sentence {
  const { start, proposals } = report;
  const goal = report.goals[at];
  const say = (tone: Sentence['tone'], text: string): Sentence => ({
    about: goal.metric,
    tone,
    text: `${goalLabel(report, goal)}: ${text}`,
  });
  if (!applies(goal)) return say('note', 'this game has no such figure.');
  const shown = proposals.at(0) ?? start;
  const before = valueOf(start?.goals[at] ?? goal);
  const was = before === valueOf(goal) ? '' : `, instead of ${before}`;
  const which = goal.metric === 'deck_win_rate' ? 'the deck that fits worst wins ' : '';
  const flaws = isAboutCards(goal) && shown?.flaws.length ? ` ${describeFlaws(shown)}.` : '';
  const facts = `${which}${valueOf(goal)}${was}. The goal is ${aimOf(goal)}`;
  if (goal.verdict !== 'unclear') return say(goal.verdict === 'pass' ? 'good' : 'bad', `${facts}.${flaws}`);
  if (goal.checks[0].value !== null) return say('unclear', `${facts}, and that is too close to call.`);
  return say('unclear', isAboutCards(goal) ? 'the cards of this version were not judged.' : 'not measured.');
}

function describeObstacle(report: BalanceReport, { kind, goals }: Obstacle): Sentence {
  const labels = listed(goals.map((at) => `“${goalLabel(report, report.goals[at])}”`));
  const texts = {
    out_of_reach: `${labels} seems out of reach of these numbers. Widen their ranges, or let other numbers change.`,
    conflict: `${labels} conflict: each seems within reach alone, but these numbers cannot meet them together. Loosen one, or let other numbers change.`,
    unsettled: `${labels} may be within reach, but no version was confirmed to meet it. Loosen the goal, let more numbers change or give the search more games.`,
  };
  return { about: kind, tone: kind === 'unsettled' ? 'unclear' : 'bad', text: texts[kind] };
}

function sideEffects({ start, goals }: BalanceReport, { figures }: BalanceProposal): string[] {
  const isGoal = (...metrics: GoalMetric[]): boolean => goals.some(({ metric }) => metrics.includes(metric));
  const moved = (name: string, least: (before: number) => number, format: Format): string | undefined => {
    if (!start || !(name in figures && name in start.figures)) return undefined;
    const [before, after] = [start.figures[name], figures[name]];
    const isSure = after.interval[0] > before.interval[1] || after.interval[1] < before.interval[0];
    const isLarge = Math.abs(after.value - before.value) >= least(before.value);
    return isSure && isLarge ? `${format(after.value)} instead of ${format(before.value)}` : undefined;
  };
  const length = moved(
    'turns_per_player',
    (before) => NOTABLE.length * before,
    (turns) => turns.toFixed(1),
  );
  const [first, won] = ['seats.0', 'win_rate'].map((name) => moved(name, () => NOTABLE.share, percent));
  return [
    length && !isGoal('turns', 'turns_per_player') && `The turns for each player become ${length}.`,
    first && !isGoal('seat_gap') && `The first seat wins ${first}.`,
    won && !isGoal('win_rate') && `The players win ${won}.`,
  ].flatMap((text) => text || []);
}

function tradeOff(report: BalanceReport, proposal: BalanceProposal): string {
  const { proposals, goals } = report;
  const { favours, changes, met } = proposal;
  const missed = proposal.goals.filter(isOutside).map((goal) => `“${goalLabel(report, goal)}”`);
  const spared = proposals[0].changes.filter(({ path }) => !changes.some((change) => change.path === path));
  return [
    favours !== undefined && `It puts “${goalLabel(report, goals[favours])}” first.`,
    met && spared.length > 0 && `It leaves alone ${listed(spared.map(({ label }) => `“${label}”`))}.`,
    missed.length > 0 && `It misses ${listed(missed)}.`,
    ...sideEffects(report, proposal),
  ]
    .filter(Boolean)
    .join(' ');
}

function badgeOf({ status }: BalanceReport, { met, goals }: BalanceProposal): Badge {
  if (met) return { tone: 'good', text: 'Confirmed' };
  if (status !== 'complete') return { tone: 'unclear', text: 'Best so far' };
  return goals.some(isOutside)
    ? { tone: 'bad', text: 'A compromise' }
    : { tone: 'unclear', text: 'Not confirmed' };
}

function proposalTopic(
  report: BalanceReport,
  settings: Omit<BalanceSettings, 'draft'>,
  proposal: BalanceProposal,
  at: number,
): Topic {
  const { changes } = proposal;
  const items = changes.map(({ path, label, before, after }) => ({
    path,
    text: `${label} ${before} → ${after}`,
  }));
  const text = tradeOff(report, proposal);
  const locked = experimentOf(report, proposal, settings);
  return {
    kind: 'topic',
    label: `Proposal ${at + 1}`,
    badge: badgeOf(report, proposal),
    layout: 'beside',
    blocks: [
      { kind: 'list', label: `Changes of proposal ${at + 1}`, items },
      text !== '' && paragraph(text),
      report.status !== 'running' &&
        actions([{ do: 'accept', label: `Accept proposal ${at + 1}`, change: changes, proposal: locked }]),
    ],
  };
}

function goalsTable(report: BalanceReport, versions: Assessment[], headings: string[]): ReportTable {
  const rows = report.goals.map((goal, at): Cell[] => [
    { value: goalLabel(report, goal), explanation: GOAL_TERMS[goal.metric].explanation, note: aimOf(goal) },
    ...versions.map(({ goals }): Cell => {
      const [{ value, interval, verdict }] = goals[at].checks;
      const format = goalFormat(goal.metric);
      return value === null
        ? null
        : { value, format, interval: isAboutCards(goal) ? null : interval, badge: VERDICT_BADGES[verdict] };
    }),
  ]);
  return table(
    'Goals in each version',
    ['Goal', ...headings.map((label) => ({ label, isText: true }))],
    rows,
  );
}

function figuresTable({ decks }: BalanceReport, versions: Assessment[], headings: string[]): ReportTable {
  const has = (name: string): boolean => name in versions[0].figures;
  const seats = Object.keys(versions[0].figures).filter((name) => name.startsWith('seats.'));
  const dealt = decks.filter(({ id }) => has(`decks.${id}`));
  const plain = ['turns_per_player', 'win_rate', 'winning_margin', 'tie_rate', 'unfinished_rate'] as const;
  const lines: [name: string, label: string, format: Format][] = [
    ...(dealt.length > 1 ? dealt : []).map(({ id, label }): [string, string, Format] => [
      `decks.${id}`,
      `${label} wins`,
      percent,
    ]),
    ...seats.map((name, seat): [string, string, Format] => [name, `${seatLabel(seat)} wins`, percent]),
    ...plain
      .filter(has)
      .map((id): [string, string, Format] => [id, GOAL_TERMS[id].label, FORMATS[GOAL_TERMS[id].unit]]),
  ];
  const rows = lines.map(([name, label, format]): Cell[] => [
    label,
    ...versions.map(({ figures }) => (name in figures ? { value: figures[name].value, format } : null)),
  ]);
  return table('Other figures in each version', ['Figure', ...headings], rows);
}

function comparisonSection(report: BalanceReport, names: GameNames): Optional<Section> {
  const { start, proposals, players, bot, unjudged } = report;
  if (!start || unjudged.length > 0) return null;
  const versions = [start, ...proposals];
  const headings = ['As it is', ...proposals.map((_, at) => `Proposal ${at + 1}`)];
  const who = bot === TRAINED ? 'The trained bot, adapted afresh to each version,' : botLabel(names, bot);
  const method = `${who} filled every seat, with ${listed(players.map(String))} ${players.join() === '1' ? 'player' : 'players'}. A goal passes when its whole interval is inside it. A proposal is confirmed on deals that the search never saw. ${plural(report.versions, 'version')} of the game ${report.versions === 1 ? 'was' : 'were'} played.`;
  return {
    title: proposals.length > 0 ? 'Side by side' : 'The game as it is',
    blocks: [
      goalsTable(report, versions, headings),
      start.flaws.length > 0 && proposals.length > 0 && aside(`As it is, ${describeFlaws(start)}.`),
      figuresTable(report, versions, headings),
      fold('How this was measured', aside(method)),
    ],
  };
}

function answerBlocks(report: BalanceReport): Blocks {
  const { start, proposals, unjudged, obstacles, goals } = report;
  const doubts = (proposals.at(0) ?? start)?.doubts ?? [];
  const told = doubts.map((text): Sentence => ({
    about: 'trust',
    tone: unjudged.length > 0 ? 'bad' : 'unclear',
    text,
  }));
  if (!start || unjudged.length > 0) return [sentences(told)];
  return [
    sentences([
      ...goals.map((_, at) => describeGoal(report, at)),
      ...obstacles.map((obstacle) => describeObstacle(report, obstacle)),
      ...told,
    ]),
    report.met && report.status === 'running' && aside(`${STAGES[report.stage]}…`),
  ];
}

export function balanceDocument(
  report: BalanceReport,
  names: GameNames,
  settings: Omit<BalanceSettings, 'draft'>,
): ReportDocument {
  const { proposals } = report;
  return {
    title: 'Balance',
    summary: `${headline(report)}.`,
    basis: describeBasis(report),
    sections: [
      { title: headline(report), name: 'Result', blocks: answerBlocks(report) },
      proposals.length > 0 && {
        title: proposals.length === 1 ? 'The proposal' : 'The proposals',
        lead: 'Accepting a proposal changes the game, and tests the change once more as an experiment that you can revert.',
        blocks: proposals.map((proposal, at) => proposalTopic(report, settings, proposal, at)),
      },
      comparisonSection(report, names),
    ],
  };
}
