// npm run figures:memory: the peak memory of the built command line, workers included, at 100,000 and 1,000,000 games,
// and in a default audit of 500 designs. `-- CLI audit` measures the audit alone.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { wideMarket } from './audit/control';
import { HAUL } from '../tests/lab/haul';

const MOST_GROWTH = 1.5;
const AUDIT = { designs: 500, megabytes: 400 };
const cli = process.argv[2] ?? 'dist/node/cli.js';
const folder = mkdtempSync(path.join(tmpdir(), 'verb-forge-memory-'));
const [game, wide, meter] = ['haul.json', 'wide.json', 'meter.cjs'].map((name) => path.join(folder, name));
writeFileSync(game, JSON.stringify(HAUL));
writeFileSync(wide, JSON.stringify(wideMarket(AUDIT.designs)));
writeFileSync(
  meter,
  `process.on('exit', () => require('fs').writeSync(1, '\\n' + process.resourceUsage().maxRSS));`,
);

function peakMegabytes(args: string[]): number {
  const command = ['--require', meter, cli, ...args, '--workers', '2', '--json'];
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
  for (const [name, args] of process.argv[3] === 'audit' ? [] : Object.entries(RUNS)) {
    // A diff plays its --games under each version.
    const [few, many] = [100_000, 1_000_000].map((games) =>
      peakMegabytes([...args, '--games', `${name === 'diff' ? games / 2 : games}`]),
    );
    console.log(
      `${name}: ${few.toFixed(0)} MB, then ${many.toFixed(0)} MB (${(many / few).toFixed(2)} times).`,
    );
    if (!(many <= MOST_GROWTH * few)) process.exitCode = 1;
  }
  const peak = peakMegabytes(['audit', wide]);
  console.log(`audit of ${AUDIT.designs} designs: ${peak.toFixed(0)} MB.`);
  if (!(peak <= AUDIT.megabytes)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
