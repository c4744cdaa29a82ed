import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const CLI = path.join(ROOT, 'dist/node/cli.js');

if (!existsSync(CLI)) throw new Error('These tests run the built program: run "npm run build" first.');

export function node(args, options = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const cli = (...args) => node([CLI, ...args]);

/** Fails unless stdout is one JSON object and nothing else. */
export async function cliJson(...args) {
  const result = await cli(...args, '--json');
  return { ...result, json: JSON.parse(result.stdout) };
}

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'verb-forge-cli-'));
  return {
    folder,
    remove: () => rmSync(folder, { recursive: true }),
    write(name, content) {
      const file = path.join(folder, name);
      writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
      return file;
    },
  };
}
