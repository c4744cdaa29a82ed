import { mkdirSync, readFileSync, symlinkSync, existsSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { COMMANDS } from '../../src/cli/commands';
import { parseReplayFile } from '../../src/files/replay';
import { compileGame } from '../../src/game/compile';
import { CLI, node, ROOT, scratchFolder } from '../cli/built';
import { draftOf } from '../support/games';
import { pages } from './pages';

/** Sections of a game are checked in the first of these that has the parts which they name. */
const HOSTS = ['starforge', 'classics/whist'];
const FEW_GAMES = '4';
const CALL = /^(?:npx )?verb-forge (?!serve)([a-z].*)(?:\n# (.*))?/gm;
const STARFORGE = readFileSync('presets/games/starforge.json', 'utf8');

/** As a shell reads a simple line. What follows a `>` or `#` is dropped. */
function wordsOf(line) {
  const words = line.match(/(?:'[^']*'|"[^"]*"|\S)+/g);
  const end = words.findIndex((word) => /^[>#]/.test(word));
  return (end < 0 ? words : words.slice(0, end)).map((word) => word.replace(/(['"])(.*?)\1/g, '$2'));
}

const playsGames = ([command]) => 'games' in COMMANDS.get(command).flags;

function withFewGames(words) {
  const given = words.indexOf('--games');
  if (given >= 0) return words.with(given + 1, FEW_GAMES);
  return playsGames(words) ? [...words, '--games', FEW_GAMES] : words;
}

/** The command that has a piece of JSON checked, in a game if it is only part of one. */
function checkOf(json, write) {
  if (json.expr || json.authored) return ['fx', JSON.stringify(json)];
  if (json.rules)
    return ['probe', 'dominion', '--bots', `${write('bot.json', json)},random`, '--games', FEW_GAMES];
  if (json.format_version) return ['check', write('game.json', json)];
  const games = HOSTS.map(draftOf).map((host) => ({
    ...host,
    bots: {},
    ...json,
    action_definitions: { ...host.action_definitions, ...json.action_definitions },
  }));
  return ['check', write('game.json', games.find((game) => compileGame(game).definition) ?? games[0])];
}

const withExamples = pages
  .map(({ file, all }) => {
    const blocks = all('code').map(({ lang = '', text }) => {
      const [language, name] = lang.split(' ');
      return { language, name, text, start: text.replace(/\s+/g, ' ').slice(0, 50) };
    });
    const written = (language) => blocks.filter((block) => block.language === language);
    const lines = written('sh')
      .map(({ text }) => text.replaceAll('\\\n', ' '))
      .join('\n');
    return {
      file,
      files: blocks.filter(({ name }) => name),
      calls: [...lines.matchAll(CALL)].map(([, line, output = '']) => ({ line, output })),
      scripts: written('js').filter(({ name }) => !name),
      data: written('json'),
    };
  })
  .filter(({ calls, scripts, data }) => calls.length + scripts.length + data.length > 0);

describe.each(withExamples)('$file', ({ files, calls, scripts, data }) => {
  const { folder, write, remove } = scratchFolder();

  async function succeed(...args) {
    const { code, stdout, stderr } = await node(args, { cwd: folder });
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).not.toBe('');
    return stdout;
  }

  beforeAll(() => {
    mkdirSync(path.join(folder, 'node_modules'));
    symlinkSync(ROOT, path.join(folder, 'node_modules/verb-forge'), 'junction');
    for (const { name, text } of files) write(name, text);
    const texts = [...calls.map(({ line }) => line), ...scripts.map(({ text }) => text)];
    for (const name of texts.join(' ').match(/[\w-]+\.json/g) ?? []) {
      const isOutput = texts.some((text) => text.includes(`--out ${name}`));
      if (!isOutput && !existsSync(path.join(folder, name))) write(name, STARFORGE);
    }
  });

  afterAll(remove);

  for (const { line, output } of calls) {
    const words = wordsOf(line);
    it(`verb-forge ${line}`, { tags: playsGames(words) ? ['long'] : [] }, async () => {
      expect(await succeed(CLI, ...withFewGames(words))).toContain(output);
    });
  }

  it.each(scripts)('$start', async ({ text }) => {
    await succeed(write('example.mjs', text.replace(/games: \d+/g, `games: ${FEW_GAMES}`)));
  });

  it.each(data)('$start', async ({ text }) => {
    if (text.includes('"verb-forge-replay"'))
      return expect(parseReplayFile(text)).toMatchObject({ ok: true });
    const { problems = [] } = JSON.parse(await succeed(CLI, ...checkOf(JSON.parse(text), write), '--json'));
    expect(problems).toEqual([]);
  });
});
