// npm run figures:memory: the peak memory of the built command line, workers included, at 100,000 and 1,000,000 games.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { HAUL } from '../tests/lab/haul';

const MOST_GROWTH = 1.5;
const cli = process.argv[2] ?? 'dist/node/cli.js';
const folder = mkdtempSync(path.join(tmpdir(), 'verb-forge-memory-'));
const [game, meter] = ['haul.json', 'meter.cjs'].map((name) => path.join(folder, name));
writeFileSync(game, JSON.stringify(HAUL));
writeFileSync(
  meter,
  `process.on('exit', () => require('fs').writeSync(1, '\\n' + process.resourceUsage().maxRSS));`,
);

function peakMegabytes(args: string[], games: number): number {
  const command = ['--require', meter, cli, ...args, '--games', `${games}`, '--workers', '2', '--json'];
  const output = execFileSync(process.execPath, command, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return Number(output.split('\n').at(-1)) / 1024;
}

const RUNS = {
  probe: ['probe', game, '--bots', 'random,random'],
  'probe --detail': ['probe', game, '--bots', 'random,random', '--detail'],
  diff: ['diff', game, game, '--bots', 'random', '--seed-after', '2'],
};
try {
  for (const [name, args] of Object.entries(RUNS)) {
    // A diff plays its --games under each version.
    const [few, many] = [100_000, 1_000_000].map((games) =>
      peakMegabytes(args, name === 'diff' ? games / 2 : games),
    );
    console.log(
      `${name}: ${few.toFixed(0)} MB, then ${many.toFixed(0)} MB (${(many / few).toFixed(2)} times).`,
    );
    if (!(many <= MOST_GROWTH * few)) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
