import { trainedOf } from '../../bots/registry';
import type { Definition, Trained } from '../../game/definition';
import { writeTrained } from '../../game/trained-file';
import { MAX_PLAYERS } from '../../lab/settings';
import { trainingDocument } from '../../lab/train/document';
import { train, type TrainReport } from '../../lab/train/train';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { readPlayableGame, readStrategy } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { deliver } from '../report';
import { writeText } from '../write';

async function readTrained(path: string, definition: Definition): Promise<Trained> {
  const strategy = await readStrategy(path, definition);
  if (!strategy.trained) throw new Error(`${path} is a list of rules. --from takes a file that train wrote.`);
  return strategy.trained;
}

export const trainCommand: Command = {
  summary: 'Teach a bot the game by self-play, and write it as a strategy file',
  operands: ['GAME'],
  flags: {
    out: { value: 'FILE', help: 'Where to write the strategy', isOutput: true },
    games: { value: 'N', help: 'The budget (by default, as many as a fixed amount of work allows)' },
    effort: { value: 'E', help: 'The budget as a multiple of that default, in place of --games' },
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
    const effort = args.positive('effort');
    const definition = await readPlayableGame(name);
    const stored = args.has('resume') ? trainedOf(definition) : null;
    if (args.has('resume') && !stored) throw new Error(`${name} has no trained bot to go on from.`);
    const from = fromFile === undefined ? stored : await readTrained(fromFile, definition);
    const report = await play<TrainReport>({ definition }, workers, (control) =>
      train(definition, { ...settings, players, effort, from }, control),
    );
    const { label, rules, trained } = report.strategy;
    await writeText(out, `${JSON.stringify({ label, rules, trained: writeTrained(trained) }, null, 2)}\n`);
    const closing = `Wrote ${out}. Name that file as a bot, as in --bots ${out},strong.`;
    return deliver(args, definition.label, report, trainingDocument(report, definition), closing);
  },
};
