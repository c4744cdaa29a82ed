// npm run check:install [tarball] [git]: installs the last commit into empty folders, and uses it as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installWhatIsMissing, ROOT } from './project.js';

const CONSUMER = `
import { evaluate, GameError, loadGame, verify, type Engine, type VerifyReport } from 'verb-forge';

export async function use(json: string): Promise<[string, number, unknown]> {
  const engine: Engine = loadGame(json);
  const first = engine.init({ players: 2 }, 1);
  const { state } = engine.step(first, engine.getLegalActions(first)[0]);
  const report: VerifyReport = await verify(engine, { games: 4, workers: 1 });
  return [report.status, state.history.length, evaluate({ '+': [2, 3] }, {})];
}

// Each of these would pass unnoticed if a type had decayed to any.
export function misuse(engine: Engine, report: VerifyReport, error: GameError): void {
  // @ts-expect-error
  engine.init().currentPlayer.length;
  // @ts-expect-error
  report.metrics.nothing;
  // @ts-expect-error
  error.problems[0].nothing;
}
`;

const RUN_CONSUMER = `
import { readFileSync } from 'node:fs';
import { use } from './consumer.mjs';
const game = readFileSync('node_modules/verb-forge/presets/games/starforge.json', 'utf8');
console.log(JSON.stringify(await use(game)));
`;

// Under `npm run`, these would tell the inner npm that it is in this checkout.
const OUTER_NPM = /^(INIT_CWD|npm_(command|package_.*|lifecycle_.*|config_local_prefix))$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM.test(name)));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });

// --no: never fall back on a package of the same name from the registry.
const NPX = ['--no', '--', 'verb-forge'];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function fetchText(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} was not served.`);
  return response.text();
}

async function servesTheApp(folder) {
  const port = await freePort();
  // In a group of its own, so that the server ends with npx.
  const options = { cwd: folder, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn('npx', [...NPX, '--port', String(port)], options);
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const url = `http://127.0.0.1:${port}/`;
    assert.ok(String(printed).includes(url), `It did not print its address, but: ${printed}`);
    const page = await fetchText(url);
    const files = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, file]) => file);
    assert.match(files.join(), /\.js\b/, 'The page has no script.');
    for (const file of [...files, 'sw.js', 'game.schema.json']) await fetchText(new URL(file, url));
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

function verifiesStarforge(folder) {
  const report = JSON.parse(run(folder, 'npx', ...NPX, 'verify', 'starforge', '--games', '8', '--json'));
  assert.equal(report.applies, true);
  assert.notEqual(Object.keys(report.metrics).length, 0);
}

function importsWithTypes(folder) {
  writeFileSync(path.join(folder, 'consumer.mts'), CONSUMER);
  const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc');
  // Without skipLibCheck, so that every declaration that it reaches must resolve.
  run(
    folder,
    process.execPath,
    tsc,
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'consumer.mts',
  );
  const [status, events, sum] = JSON.parse(
    run(folder, process.execPath, '--input-type=module', '-e', RUN_CONSUMER),
  );
  assert.deepEqual({ status, sum }, { status: 'complete', sum: 5 });
  assert.ok(events > 0);
}

const CHECKS = {
  'npx verb-forge serves the app': servesTheApp,
  'npx verb-forge verify starforge runs': verifiesStarforge,
  'the library type-checks and runs': importsWithTypes,
};

/** What to give `npm install`, from a fresh clone. */
const SOURCES = {
  tarball(clone) {
    run(clone, 'npm', 'pack');
    return path.join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    );
  },
  git: (clone) => `git+${pathToFileURL(clone)}`,
};

async function passes(label, work) {
  try {
    await work();
    console.log(`✓ ${label}`);
    return true;
  } catch (error) {
    console.log(`✗ ${label}\n${error.message}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
    return false;
  }
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
for (const name of chosen) assert.ok(Object.hasOwn(SOURCES, name), `"${name}" is neither tarball nor git.`);

installWhatIsMissing();
const scratch = mkdtempSync(path.join(tmpdir(), 'verb-forge-install-'));
const clone = path.join(scratch, 'clone');
run(scratch, 'git', 'clone', ROOT, clone);
console.log(`Installing ${run(clone, 'git', 'log', '-1', '--format=%h (%s)').trim()}`);

for (const name of chosen) {
  const folder = path.join(scratch, name);
  mkdirSync(folder);
  // --prefix: in an empty folder, npm would otherwise adopt any project above it.
  const install = () => run(folder, 'npm', 'install', '--prefix', '.', '--no-audit', SOURCES[name](clone));
  if (!(await passes(`${name}: it installs`, install))) continue;
  for (const [label, check] of Object.entries(CHECKS)) await passes(`${name}: ${label}`, () => check(folder));
}

if (process.exitCode) console.log(`The folders are kept in ${scratch}`);
else rmSync(scratch, { recursive: true });
