import type { ProbeReport } from '../../src/lab/report';
import { draftOf } from '../../tests/support/games';
import { withCommandLine } from './commands';
import { measureCeiling, median, printRow, rangeOf, verdict, whole } from './yardstick';

const COMMANDS = 5;
const GAMES = 150_000;
/** The ceiling may be this many times as fast. */
const AIM = 20;

/** Each command's rate includes starting its worker and warming it up. */
export function measureBigMoney(): Promise<void> {
  return withCommandLine(({ run, write }) => {
    const file = write('big-money.json', draftOf('dominion').bots.strategies.big_money);
    const args = ['--bots', `${file},${file}`, '--games', `${GAMES}`, '--workers', '1'];
    const ceilings = [measureCeiling()];
    const rates = Array.from({ length: COMMANDS }, () => {
      const { timing } = run<ProbeReport>('probe', 'dominion', ...args).report;
      ceilings.push(measureCeiling());
      return timing.games_per_cpu_second;
    });
    const shares = rates.map((rate, at) => (ceilings[at] + ceilings[at + 1]) / 2 / rate);
    console.log(`\nBig Money mirror, games a CPU second (median of ${COMMANDS} fresh commands, and range)`);
    printRow('The ceiling', whole(median(ceilings)));
    printRow(
      'probe, with a strategy file',
      whole(median(rates)),
      `1/${median(shares).toFixed(1)}`,
      rangeOf(shares, 1),
      verdict(`1/${AIM}`, median(shares) <= AIM),
    );
  });
}
