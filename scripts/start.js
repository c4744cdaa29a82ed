import { spawn } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { installWhatIsMissing, ROOT, runNpm } from './project.js';

const SOURCE_FOLDERS = ['src', 'presets', 'public', 'docs', 'scripts/vite'];
const SOURCE_FILES = [
  'index.html',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
  'vite.node.config.ts',
];
const CLI = 'dist/node/cli.js';
const BUILDS = { 'build:app': 'dist/app/index.html', 'build:node': CLI };
const OPENERS = { darwin: 'open', win32: 'explorer' };

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too: removing a file changes only its folder. */
function lastChange() {
  const inside = SOURCE_FOLDERS.filter(changedAt).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  return Math.max(...[...SOURCE_FILES, ...SOURCE_FOLDERS, ...inside].map(changedAt));
}

function openInBrowser(url) {
  const { CI, BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  const opener = OPENERS[process.platform] ?? ((DISPLAY || WAYLAND_DISPLAY) && 'xdg-open');
  if (!opener || CI || BROWSER === 'none') return;
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('Open that address in your browser.'))
    .unref();
}

process.chdir(ROOT);
installWhatIsMissing();
const sourcesChanged = lastChange();
for (const [script, output] of Object.entries(BUILDS)) {
  if (changedAt(output) <= sourcesChanged) runNpm('run', '--silent', script, '--', '--logLevel', 'warn');
}

const server = spawn(process.execPath, [CLI, 'serve', ...process.argv.slice(2)], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
server.stdout.pipe(process.stdout);
server.stdout.once('data', (text) => {
  const [url] = /http:[^\s"]+/.exec(text) ?? [];
  if (url) openInBrowser(url);
});
server.on('close', (code) => (process.exitCode = code ?? 0));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
