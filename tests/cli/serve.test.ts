import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { node, ROOT, scratchFolder } from './built';

// A copy of the program beside a two-file app, so that the test needs no build of the real one.
const { folder, write, remove } = scratchFolder();
const program = `${folder}/node/cli.js`;
let server;
let url;

beforeAll(async () => {
  cpSync(`${ROOT}/dist/node`, `${folder}/node`, { recursive: true });
  symlinkSync(`${ROOT}/node_modules`, `${folder}/node_modules`, 'junction');
  mkdirSync(`${folder}/app`);
  write('package.json', { type: 'module' });
  write('app/index.html', '<title>App</title>');
  write('app/main.js', 'export {};');
  server = spawn(process.execPath, [program, '--port', '0']);
  const [greeting] = await once(server.stdout, 'data');
  url = new URL(/http:\S+/.exec(greeting)[0]);
});

afterAll(() => {
  server?.kill();
  remove();
});

test('with no command, it serves the app on loopback', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe('<title>App</title>');
  expect((await fetch(`${url}main.js?v=1`)).headers.get('content-type')).toMatch(/^text\/javascript/);
});

test.each(['absent.js', '..%2Fpackage.json', '%E0%A4%A'])('%s is not found', async (file) => {
  expect((await fetch(`${url}${file}`)).status).toBe(404);
});

test('a busy port is an error, never a move to another one', async () => {
  const { code, stderr } = await node([program, 'serve', '--port', url.port]);
  expect(code).toBe(1);
  expect(stderr).toContain(`Port ${url.port} is in use`);
});
