import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { trainedOf } from '../../bots/registry';
import { parseJsonFile } from '../../files/json';
import type { Definition, Trained } from '../../game/definition';
import { compileStrategy } from '../../game/strategy-file';
import { writeTrained } from '../../game/trained-file';
import { count, percent, plural, range } from '../../lab/figures';
import { MAX_PLAYERS } from '../../lab/settings';
import { DEFAULT_TRAINING_GAMES } from '../../lab/train/schedule';
import { train, type TrainReport } from '../../lab/train/train';
import { messageOf } from '../../sim/errors';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { isFile, readBytes, readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { lines, listErrors, section, table } from '../text';

async function readTrained(path: string, definition: Definition): Promise<Trained> {
  const json = parseJsonFile(await readBytes(path));
  if (!json.ok) throw new Error(`${path}: ${json.message}`);
  const { strategy, problems } = compileStrategy(json.value, definition);
  if (!strategy) throw new Error(`${path} is not a strategy for this game:\n${listErrors(problems)}`);
  if (!strategy.trained) throw new Error(`${path} is a list of rules. --from takes a file that train wrote.`);
  return strategy.trained;
}

/** Before the games are played, so that a slip in the path does not cost them. */
async function checkWritable(path: string, game: string): Promise<void> {
  if (resolve(path) === resolve(game) && (await isFile(game)))
    throw new Error(`${path} is the game itself. Give --out a file of its own.`);
  const found = await stat(path).catch(() => null);
  if (found?.isDirectory()) throw new Error(`${path}: This is a folder, not a file.`);
  await access(found ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
    throw new Error(`${path} cannot be written: ${messageOf(error)}`);
  });
}

function describeTraining(
  label: string,
  out: string,
  { strategy, curve, par, resumed, progress, seed }: TrainReport,
): string {
  const rows = curve.map(({ played, value, interval }) => [count(played), percent(value), range(interval)]);
  return lines(
    `${label}: trained on ${plural(progress.played, 'game')}${resumed ? ', going on from what it knew' : ''}, with seed ${seed}.`,
    section('How it plays', strategy.trained.habits.map((habit) => `  ${habit}`).join('\n')),
    rows.length > 0 &&
      section(
        'Learning curve',
        table([['Games', par === null ? 'Wins' : 'Against Baseline', '95% interval'], ...rows]),
      ),
    '',
    `Wrote ${out}. Name that file as a bot, as in --bots ${out},strong.`,
  );
}

export const trainCommand: Command = {
  summary: 'Teach a bot the game by self-play, and write it as a strategy file',
  operands: ['GAME'],
  flags: {
    out: { value: 'FILE', help: 'Where to write the strategy' },
    games: { value: 'N', help: `The budget (${DEFAULT_TRAINING_GAMES} by default)` },
    players: { value: 'P', help: "The player count (by default, the game's own)" },
    from: { value: 'FILE', help: 'Go on from a file that train wrote' },
    resume: { help: 'Go on from the trained bot that is stored in the game' },
    ...PLAY_FLAGS,
  },
  async run(args) {
    const [name] = args.operands;
    const [out, fromFile] = [args.text('out'), args.text('from')];
    if (out === undefined) throw new UsageError('--out is missing. Name the file to write: --out bot.json.');
    if (fromFile !== undefined && args.has('resume'))
      throw new UsageError('Give --from or --resume, not both.');
    const { workers, settings } = readPlayArguments(args);
    const players = args.integer('players', 1, MAX_PLAYERS);
    const definition = await readPlayableGame(name);
    await checkWritable(out, name);
    const stored = args.has('resume') ? trainedOf(definition) : null;
    if (args.has('resume') && !stored) throw new Error(`${name} has no trained bot to go on from.`);
    const from = fromFile === undefined ? stored : await readTrained(fromFile, definition);
    const report = await play<TrainReport>({ definition }, workers, (control) =>
      train(definition, { ...settings, players, from }, control),
    );
    const { label, rules, trained } = report.strategy;
    await writeFile(out, `${JSON.stringify({ label, rules, trained: writeTrained(trained) }, null, 2)}\n`);
    return { json: report, text: describeTraining(definition.label, out, report) };
  },
};
