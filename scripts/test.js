import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { installWhatIsMissing, npmCommand } from './project.js';

const LANES = Math.min(availableParallelism(), 4);

const scratch = mkdtempSync(path.join(tmpdir(), 'verb-forge-test-'));
const reports = { unit: path.join(scratch, 'unit.json'), browser: path.join(scratch, 'browser.json') };

/** npm scripts, started in this order as lanes come free: the longest chains first. */
const STEPS = [
  { script: 'build:app' },
  { script: 'build:node' },
  { script: 'build:types' },
  {
    script: 'test:browser',
    needs: ['build:app', 'build:node'],
    args: ['--reporter=list,json', '--grep-invert=@long'],
    env: { VERB_FORGE_TEST_APP: 'dist/app', PLAYWRIGHT_JSON_OUTPUT_FILE: reports.browser },
  },
  {
    script: 'test:unit',
    needs: ['build:node', 'build:types'],
    args: [
      '--tags-filter=!long',
      '--reporter=default',
      '--reporter=json',
      `--outputFile.json=${reports.unit}`,
    ],
  },
  { script: 'check' },
  { script: 'lint:code' },
];

/** Holds a step's output back until it ends, so that lanes do not interleave. */
async function run({ script, args = [], env }) {
  console.log(`… ${script}`);
  const started = performance.now();
  const options = { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } };
  const child = spawn(...npmCommand(['run', '--silent', script, '--', ...args], options));
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  child.on('error', (error) => output.push(Buffer.from(error.message)));
  const ok = (await new Promise((resolve) => child.on('close', resolve))) === 0;
  const line = `${ok ? '✓' : '✗'} ${script} (${Math.round((performance.now() - started) / 1000)} s)`;
  const shown = !ok || script.startsWith('test:') ? Buffer.concat(output).toString() : '';
  console.log(`${line}\n${shown}`.trimEnd());
  return { ok, line };
}

const outcomes = new Map();

async function runWhenReady(step) {
  const needed = await Promise.all((step.needs ?? []).map((script) => outcomes.get(script)));
  return needed.every(({ ok }) => ok)
    ? run(step)
    : { ok: false, line: `✗ ${step.script} (not run: a build failed)` };
}

async function lane(queue) {
  for (const step of queue) {
    outcomes.set(step.script, runWhenReady(step));
    await outcomes.get(step.script);
  }
}

function countTests() {
  const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = read(reports.unit);
  const { expected = 0, unexpected = 0, skipped = 0 } = read(reports.browser).stats ?? {};
  return `${numPassedTests + expected} passed, ${numFailedTests + unexpected} failed, ${numPendingTests + skipped} skipped`;
}

installWhatIsMissing();
const queue = STEPS.values();
await Promise.all(Array.from({ length: LANES }, () => lane(queue)));

const results = await Promise.all(outcomes.values());
console.log(['', ...results.map(({ line }) => line), `Tests: ${countTests()}`].join('\n'));
rmSync(scratch, { recursive: true });
process.exitCode = results.every(({ ok }) => ok) ? 0 : 1;
