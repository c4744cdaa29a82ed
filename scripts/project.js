// Shared by the scripts that run before anything is installed, so it imports only from Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');

const readJson = (...parts) => JSON.parse(readFileSync(path.join(ROOT, ...parts), 'utf8'));

/** The arguments of `spawn` that run npm. On Windows it is a batch file, which needs a shell. */
export function npmCommand(args, options) {
  return ['npm', args, { cwd: ROOT, shell: process.platform === 'win32', ...options }];
}

/** Ends this process if npm fails. Its output goes to stderr, since `npm pack --json` owns stdout. */
export function runNpm(...args) {
  const { status, error } = spawnSync(...npmCommand(args, { stdio: ['ignore', 2, 2] }));
  if (status === 0) return;
  console.error(`"npm ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

function isInstalled([folder, { version, optional }]) {
  if (!folder || optional) return true;
  return (
    existsSync(path.join(ROOT, folder, 'package.json')) &&
    readJson(folder, 'package.json').version === version
  );
}

export function installWhatIsMissing() {
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  console.error('Installing packages…');
  runNpm('ci', '--include=dev', '--global=false', '--ignore-scripts', '--no-audit', '--no-fund');
}
