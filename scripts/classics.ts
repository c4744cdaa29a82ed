// npm run classics [-- GAMES ID...]: each classic's figures under random play, which must lie within
// 4 standard errors of the testbed's, and its speed.
import { compareWithFigures, figures, isDirect, randomPlayer } from '../tests/classics/compare';
import { CLASSICS, definitionFrom } from '../tests/support/games';

const [games = '20000', ...named] = process.argv.slice(2);
const ids = named.length > 0 ? named : CLASSICS.map((name) => name.replace('classics/', ''));

function gamesPerCpuSecond(play: (games: number) => void): number {
  const start = process.cpuUsage();
  let [played, seconds] = [0, 0];
  for (; seconds < 0.5; played += 100) {
    play(100);
    const { user, system } = process.cpuUsage(start);
    seconds = (user + system) / 1e6;
  }
  return played / seconds;
}

for (const id of ids) {
  const { players, games_per_cpu_second: theirs } = figures.games[id as keyof typeof figures.games];
  const play = randomPlayer(definitionFrom(id), { players });
  const rate = Math.max(...[1, 2, 3].map(() => gamesPerCpuSecond(play)));
  const rows = compareWithFigures(id, Number(games));
  const worst = Math.max(...rows.map(({ errors }) => errors));
  console.log(
    `${id}: at most ${worst.toFixed(1)} standard errors away, ${isDirect(id) ? 'as it ships' : 'played as the testbed has it'}; ` +
      `${Math.round(rate)} games a CPU second, where CardStock played ${theirs}`,
  );
  if (worst <= 4 && named.length === 0) continue;
  for (const { name, expected, measured, errors } of rows)
    console.log(
      `  ${name.padEnd(18)}${String(expected).padStart(8)}${measured.toFixed(4).padStart(10)}${errors.toFixed(1).padStart(6)} SE`,
    );
  if (!(worst <= 4)) process.exitCode = 1;
}
