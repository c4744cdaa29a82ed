// npm run soak [COUNT] [PART]: each part, or the one named, on that many games.
import { checkConformance, playAtRandom } from '../tests/support/conformance';
import { definitionFrom, playerCounts, SHIPPED } from '../tests/support/games';
import { checkLegality } from '../tests/support/legality';
import { mutantOf } from '../tests/support/mutants';
import { randomGame } from '../tests/support/random-game';

const count = Number(process.argv[2] ?? 10_000);
const only = process.argv[3];

function checkEach(what: string, check: (seed: number) => void): void {
  let failures = 0;
  for (let seed = 1; seed <= count; seed++) {
    try {
      check(seed);
    } catch (error) {
      failures++;
      console.log(`Game ${seed}: ${(error as Error).message.slice(0, 600)}`);
    }
  }
  console.log(`${count - failures} of ${count} ${what}.`);
  if (failures > 0) process.exitCode = 1;
}

const PARTS: Record<string, () => void> = {
  shipped() {
    for (const name of SHIPPED) {
      const definition = definitionFrom(name);
      const counts = playerCounts(definition);
      for (const players of counts) {
        const endings = playAtRandom(definition, { players }, Math.ceil(count / counts.length));
        console.log(`${name}, ${players} players: ${JSON.stringify(endings)}`);
      }
    }
  },
  generated() {
    checkEach('generated games pass', (seed) => {
      const settings = { seeds: [seed], closeness: 2, bots: ['baseline'] };
      checkConformance(definitionFrom(randomGame(seed)), {}, settings);
    });
  },
  legality() {
    const totals = { decisions: 0, unproved: 0 };
    checkEach('games, half generated and half mutants, keep their legal actions', (seed) => {
      const half = Math.ceil(seed / 2);
      const definition = seed % 2 === 0 ? mutantOf(half) : definitionFrom(randomGame(half));
      const { decisions, unproved } = checkLegality(definition, half);
      totals.decisions += decisions;
      totals.unproved += unproved;
    });
    console.log(
      `At ${totals.unproved} of ${totals.decisions} decisions, something hidden could have mattered.`,
    );
  },
};

if (only !== undefined && !Object.hasOwn(PARTS, only)) {
  console.error(`There is no part "${only}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const [name, run] of Object.entries(PARTS)) if ((only ?? name) === name) run();
