import { MANY_UNFINISHED, causeOf } from '../stops';
import { capitalize } from '../../fx/english';
import { NO_TEMPERATURE } from './experience-metrics';
import { listed, plural, roundedPercent } from '../figures';
import type { Sentence, Verdict, VerifyReport } from '../report';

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
  const summary = [
    ...metrics
      .filter(([, { value }]) => value !== null)
      .map(([about, { verdict, message }]): Sentence => ({ about, tone: TONES[verdict], text: message })),
    ...report.patterns.map(({ id, message }): Sentence => ({ about: id, tone: 'bad', text: message })),
    ...caveats(report, curve),
  ].sort((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone));
  return {
    headline: {
      curve,
      text: `${tally}, on ${CURVE_NAMES[curve]}.${report.bots_misread ? ' The simple bots misread this game.' : ''}`,
      passed,
      failed,
      unclear,
    },
    summary,
  };
}
