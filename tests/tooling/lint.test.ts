import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

const DIRECTION = 'boundaries/import-direction';

test.each([
  ['src/fx/a.ts', "export * from '../game/draft';", DIRECTION],
  ['src/engine/deep/a.ts', "import '../../bots/registry';", DIRECTION],
  ['src/engine/state/a.ts', "export type { Scope } from '../compiler/scope';", DIRECTION],
  ['src/bots/a.ts', "export type { Table } from '../engine/state/table';", DIRECTION],
  ['src/lab/a.ts', "export const store = import('../store/games');", DIRECTION],
  ['src/sim/a.ts', "export type A = import('../lab/jobs').Job;", DIRECTION],
  ['src/ui/A.svelte', "<script>import '../cli/main';</script>", DIRECTION],
  ['src/game/a.ts', "import 'node:fs';", DIRECTION],
  ['src/lab/a.ts', "import 'dexie';", DIRECTION],
  ['src/bots/a.ts', 'export const a = Math.random();', 'no-restricted-properties'],
  ['src/bots/a.ts', 'export const { log } = Math;', 'no-restricted-properties'],
  ['src/lab/a.ts', 'export const a = (b: number) => b ** 0.3;', 'no-restricted-syntax'],
  ['src/engine/a.ts', 'export const a = Date.now();', 'no-restricted-globals'],
  ['src/sim/a.ts', 'export const a = performance.now();', 'no-restricted-globals'],
  ['src/fx/a.ts', "export const a = fetch('a');", 'no-restricted-globals'],
  ['src/ui/a.ts', "eval('1');", 'no-eval'],
  ['src/fx/a.ts', "export const a = new Function('');", 'no-new-func'],
  ['src/ui/A.svelte', '<p style="color: red">a</p>', 'svelte/prefer-style-directive'],
])('%s may not hold %s', async (file, code, rule) => {
  expect(await brokenRules(file, code)).toContain(rule);
});

test.each([
  ['src/lab/a.ts', "export * from '../game/draft';"],
  ['src/bots/a.ts', 'export const a = Math.sqrt(2 ** 32);'],
  ['src/ui/a.ts', 'export const a = Date.now() + Math.random();'],
])('%s may hold %s', async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([]);
});
