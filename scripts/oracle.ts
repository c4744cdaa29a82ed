// npm run oracle [GAMES]: every row of the Dominion oracle, which must lie within 4 standard errors.
import { compareWithOracle, oracle } from '../tests/support/oracle';

if (!oracle) throw new Error('The oracle is read from ../shared/oracles/dominion.json, which is absent.');
const games = Number(process.argv[2] ?? 50_000);
let worst = 0;
for (const row of oracle.matchups) {
  console.log(row.seats.join(' v '));
  for (const { name, expected, measured, errors } of compareWithOracle(row, games)) {
    console.log(
      `  ${name.padEnd(18)}${String(expected).padStart(8)}${measured.toFixed(4).padStart(10)}${errors.toFixed(1).padStart(6)} SE`,
    );
    worst = Math.max(worst, errors);
  }
}
console.log(`At ${games} games a row, the largest distance is ${worst.toFixed(2)} standard errors.`);
process.exitCode = worst <= 4 ? 0 : 1;
