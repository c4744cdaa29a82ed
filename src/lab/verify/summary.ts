import { MANY_UNFINISHED, causeOf } from '../stops';
import { capitalize } from '../../fx/english';
import { NO_TEMPERATURE } from './experience-metrics';
import { listed, plural, roundedPercent } from '../figures';
import { ratio } from '../math';
import {
  CURVE_METRICS,
  LADDER_METRICS,
  type Metric,
  type Sentence,
  type Verdict,
  type VerifyReport,
} from '../report';
import { judge } from '../statistics';
import { TARGETS } from './metric';

type Findings = Omit<VerifyReport, 'headline' | 'summary'>;
type CurveName = VerifyReport['headline']['curve'];

const TONES: Record<Verdict, Sentence['tone']> = {
  fail: 'bad',
  unclear: 'unclear',
  pass: 'good',
  not_applicable: 'note',
};
const WORST_FIRST = Object.values(TONES);
const CURVE_NAMES: Record<CurveName, string> = { spec: 'the calibrated curve', fitted: 'the fitted curve' };

const MOSTLY = 0.5;
/** A tension below this is a score that stands still. */
const STILL_SCORE = 0.03;

const MISREAD =
  'The simple bots misread this game: skill does pay here, but the good moves do not raise the position score that Baseline and Strong go by. Give the bots a score that rewards them, or judge by a trained bot.';

function describeCurves({ fitted, temperature, charts }: Findings, curve: CurveName): string | null {
  if (charts.curves.length === 0) return null;
  if (temperature === null) return NO_TEMPERATURE;
  if (fitted.brier === null || fitted.spec_brier === null) return null;
  const [better, worse] = [fitted.brier, fitted.spec_brier]
    .sort((a, b) => a - b)
    .map((brier) => brier.toFixed(3));
  const other = CURVE_NAMES[curve === 'spec' ? 'fitted' : 'spec'];
  return `Tension is judged on ${CURVE_NAMES[curve]}, which predicts winners better than ${other} (Brier score ${better} against ${worse}; lower is better).`;
}

function caveats(report: Findings, curve: CurveName): Sentence[] {
  const sentences: Sentence[] = [];
  const say = (about: string, text: string | null, tone: Sentence['tone'] = 'note'): void => {
    if (text) sentences.push({ about, tone, text });
  };
  const { games, share, stops } = report.capped;
  if (games > 0) {
    const cause = stops[0].reason === 'turn_limit' ? causeOf(stops[0]) : stops[0].detail || stops[0].reason;
    const text = `${plural(games, 'game')} (${roundedPercent(share)}) had to be stopped, and count as half a win. The commonest cause: ${cause}`;
    say('unfinished', text.endsWith('.') ? text : `${text}.`, share >= MANY_UNFINISHED ? 'bad' : 'note');
  }
  for (const { bot, games: played, win_rate } of report.rungs) {
    const [low, high] = win_rate.interval.map(roundedPercent);
    say(
      'rung',
      `${capitalize(bot)} beats Strong in ${roundedPercent(win_rate.value)} of ${plural(played, 'game')} (${low} to ${high}).`,
    );
  }
  if (report.bots_misread) say('misread', MISREAD, 'unclear');
  else if (report.metrics.baseline_vs_random?.verdict === 'fail') {
    const text =
      'Baseline is not clearly better than Random, so the other figures may describe the bots more than the game. Check that the bots’ score rewards what wins.';
    say('bots', text, 'unclear');
  }
  if (report.bots_see_hidden)
    say('bots', 'The engine has no resample, so the bots can see any hidden information.');
  say('scope', report.reason);
  say('curve', describeCurves(report, curve));
  return sentences;
}

/** The first-player advantage is Baseline's. Strong may make more of a seat. */
function strongSeatGap({ matchups, patterns }: Findings): Sentence[] {
  const mirror = matchups.find(({ id }) => id === 'strong_mirror');
  if (!mirror || patterns.some(({ id }) => id === 'seat_order_flip')) return [];
  const { first_player_advantage: gap, first_player_win_rate: first, games } = mirror;
  if (judge(gap.interval, TARGETS.first_player_advantage, games) !== 'fail') return [];
  const rate = roundedPercent(Math.max(first.value, 1 - first.value));
  const text = `The ${first.value > 0.5 ? 'first' : 'second'} player wins ${rate} of games between two Strong bots: the seat matters much for this bot.`;
  return [{ about: 'strong_seats', tone: 'bad', text }];
}

/** Targets that are met only because nothing happens, and the sentence that is said in their place. */
function hollowTargets({ matchups }: Findings, tension?: Metric): { ids: string[]; sentences: Sentence[] } {
  const mirror = matchups.find(({ id }) => id === 'baseline_mirror');
  const undecided = ratio((mirror?.ties ?? 0) + (mirror?.unfinished ?? 0), mirror?.games ?? 0);
  if (undecided >= MOSTLY) {
    const text = `${roundedPercent(undecided)} of games between two Baseline bots have no winner, so the other figures say little.`;
    return {
      ids: [...LADDER_METRICS, ...CURVE_METRICS],
      sentences: [{ about: 'undecided', tone: 'bad', text }],
    };
  }
  const isOverAtOnce = mirror !== undefined && mirror.games > 0 && mirror.mean_turns <= 1;
  if (isOverAtOnce) {
    const text = 'Games are over before the second player has a turn, so the other figures say little.';
    return {
      ids: [...LADDER_METRICS, ...CURVE_METRICS],
      sentences: [{ about: 'undecided', tone: 'unclear', text }],
    };
  }
  if (tension?.value == null || tension.value >= STILL_SCORE) return { ids: [], sentences: [] };
  const text =
    'The position score hardly moves before a game ends, so it cannot show whether games are tense.';
  return { ids: [...CURVE_METRICS], sentences: [{ about: 'still_score', tone: 'unclear', text }] };
}

export function summarize(report: Findings, curve: CurveName): Pick<VerifyReport, 'headline' | 'summary'> {
  const broken = report.contract.filter(({ ok }) => !ok);
  const unmeasured = (text: string, summary: Sentence[]): ReturnType<typeof summarize> => ({
    headline: { curve, text, passed: 0, failed: 0, unclear: 0 },
    summary,
  });
  if (!report.applies) {
    return unmeasured('Verify does not apply to this game.', [
      { about: 'scope', tone: 'note', text: report.reason ?? '' },
    ]);
  }
  if (broken.length > 0) {
    const summary = broken.map(({ message }): Sentence => ({
      about: 'contract',
      tone: 'bad',
      text: message,
    }));
    return unmeasured(`The engine breaks the contract: ${listed(broken.map(({ id }) => id))}.`, summary);
  }

  const metrics = Object.entries({ ...report.metrics, ...(curve === 'fitted' ? report.fitted.metrics : {}) });
  const count = (wanted: Verdict): number => metrics.filter(([, { verdict }]) => verdict === wanted).length;
  const [passed, failed, unclear] = [count('pass'), count('fail'), count('unclear')];
  const rest = [failed > 0 ? `${failed} missed` : '', unclear > 0 ? `${unclear} unclear` : ''].filter(
    Boolean,
  );
  const tally = [`${passed} of ${passed + failed + unclear} targets met`, ...rest].join(', ');
  const hollow = hollowTargets(report, metrics.find(([id]) => id === 'tension')?.[1]);
  const isTold = (id: string, { value, verdict }: Metric): boolean =>
    value !== null &&
    !(hollow.ids.includes(id) && (verdict === 'pass' || CURVE_METRICS.some((curved) => curved === id)));
  const summary = [
    ...hollow.sentences,
    ...metrics
      .filter(([id, metric]) => isTold(id, metric))
      .map(([about, { verdict, message }]): Sentence => ({ about, tone: TONES[verdict], text: message })),
    ...strongSeatGap(report),
    ...report.patterns.map(({ id, message }): Sentence => ({ about: id, tone: 'bad', text: message })),
    ...caveats(report, curve),
  ].sort((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone));
  const isHollow = hollow.sentences.some(({ about }) => about === 'undecided');
  const caveat = report.bots_misread
    ? 'The simple bots misread this game.'
    : isHollow && 'That says little here.';
  return {
    headline: {
      curve,
      text: [`${tally}, on ${CURVE_NAMES[curve]}.`, caveat].filter(Boolean).join(' '),
      passed,
      failed,
      unclear,
    },
    summary,
  };
}
