import type { ReportDocument } from '../document/document';
import { describeBasis, sentences, VERDICT_BADGES } from '../document/parts';
import { table, type Cell } from '../document/table';
import { describeTarget, listed, plural } from '../figures';
import type { Sentence } from '../report';
import { WORST_FIRST } from './checks';
import type { GoalsReport } from './goals';
import { GOAL_TERMS, goalFormat } from './terms';
import { withDoubts } from '../trust/document';
import type { Trusted } from '../trust/trusted-studies';

function goalsHeadline({ goals }: GoalsReport): string {
  const judged = goals.filter(({ verdict }) => verdict !== 'not_applicable');
  const passed = judged.filter(({ verdict }) => verdict === 'pass').length;
  return judged.length === 0
    ? 'No goal applies to this game'
    : `${passed} of ${plural(judged.length, 'goal')} met`;
}

export function goalFindings({ goals }: Pick<GoalsReport, 'goals'>): Sentence[] {
  const sorted = goals.toSorted((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  return sorted.map(({ metric, target, verdict, checks }): Sentence => {
    const { label } = GOAL_TERMS[metric];
    const aim = describeTarget(target, goalFormat(metric));
    const where = listed(
      checks.flatMap(({ players, value, verdict: own }) =>
        own === verdict && value !== null
          ? `${goalFormat(metric)(value)} with ${plural(players, 'player')}`
          : [],
      ),
    );
    if (verdict === 'not_applicable')
      return { about: metric, tone: 'note', text: `${label}: this game has no such figure.` };
    if (verdict === 'fail')
      return { about: metric, tone: 'bad', text: `${label}: ${where}. The goal is ${aim}.` };
    if (verdict === 'pass') return { about: metric, tone: 'good', text: `${label}: ${aim}, as wanted.` };
    return {
      about: metric,
      tone: 'unclear',
      text: `${label}: ${where && `${where}; `}more games are needed to tell whether it is ${aim}.`,
    };
  });
}

export function goalsDocument(report: GoalsReport & Trusted): ReportDocument {
  const isJudged = report.trust?.level !== 'none';
  const rows = report.goals.map(({ metric, target, checks }): Cell[] => {
    const { label, explanation } = GOAL_TERMS[metric];
    const format = goalFormat(metric);
    const cells = report.players.map((players): Cell => {
      const check = checks.find((other) => other.players === players);
      if (!check || check.value === null) return null;
      const badge = isJudged ? VERDICT_BADGES[check.verdict] : undefined;
      return { value: check.value, interval: check.interval, format, badge };
    });
    return [{ value: label, explanation, note: describeTarget(target, format) }, ...cells];
  });
  const counts = report.players.map((players) => ({ label: plural(players, 'player'), isText: true }));
  const document: ReportDocument = {
    title: 'Goals',
    summary: `${goalsHeadline(report)}.`,
    basis: describeBasis(report),
    sections: [
      { title: goalsHeadline(report), blocks: [sentences(goalFindings(report))] },
      {
        title: 'By player count',
        lead: 'A goal passes when its whole 95% interval is inside it.',
        blocks: [table('Goals by player count', ['Goal', ...counts], rows)],
      },
    ],
  };
  return withDoubts(document, report);
}
