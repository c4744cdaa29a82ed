// npm run soak [COUNT]: that many random games of each shipped game, then that many generated games.
import { checkConformance, playAtRandom } from '../tests/support/conformance';
import { definitionFrom, playerCounts, SHIPPED } from '../tests/support/games';
import { randomGame } from '../tests/support/random-game';

const count = Number(process.argv[2] ?? 10_000);
const only = process.argv[3];

for (const name of only === 'generated' ? [] : SHIPPED) {
  const definition = definitionFrom(name);
  const counts = playerCounts(definition);
  for (const players of counts) {
    const endings = playAtRandom(definition, { players }, Math.ceil(count / counts.length));
    console.log(`${name}, ${players} players: ${JSON.stringify(endings)}`);
  }
}

let failures = 0;
for (let seed = 1; seed <= (only === 'shipped' ? 0 : count); seed++) {
  try {
    checkConformance(
      definitionFrom(randomGame(seed)),
      {},
      { seeds: [seed], closeness: 2, bots: ['baseline'] },
    );
  } catch (error) {
    failures++;
    console.log(`Generated game ${seed}: ${(error as Error).message.slice(0, 600)}`);
  }
}
if (only !== 'shipped') console.log(`${count - failures} of ${count} generated games pass.`);
process.exitCode = failures === 0 ? 0 : 1;
