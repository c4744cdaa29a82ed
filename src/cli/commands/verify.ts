import { pathToFileURL } from 'node:url';
import type { Subject } from '../../lab/jobs';
import { namesOf, NO_NAMES } from '../../lab/names';
import { RUNGS, type RungId, type VerifyReport } from '../../lab/report';
import { verifyDocument } from '../../lab/verify/document';
import { verify } from '../../lab/verify/verify';
import { messageOf } from '../../sim/errors';
import { importEngine } from '../../workers/engine-module';
import type { SubjectSource } from '../../workers/protocol';
import type { Arguments } from '../arguments';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { isFile, readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { deliver } from '../report';

const ENGINE_FILE = /\.[cm]?js$/i;

async function open(name: string): Promise<{ subject: Subject; source: SubjectSource }> {
  if (!ENGINE_FILE.test(name)) {
    const game = { definition: await readPlayableGame(name) };
    return { subject: game, source: game };
  }
  if (!(await isFile(name))) throw new Error(`${name}: There is no such file.`);
  const engineUrl = pathToFileURL(name).href;
  const subject = await importEngine(engineUrl).catch((error: unknown) => {
    throw new Error(`${name} could not be loaded: ${messageOf(error)}`);
  });
  return { subject, source: { engineUrl } };
}

function readRungs(args: Arguments): RungId[] | undefined {
  return args.list('rungs')?.map((name) => {
    const rung = RUNGS.find((id) => id === name);
    if (!rung) throw new UsageError(`--rungs takes ${RUNGS.join(', ')} or both, not "${name}".`);
    return rung;
  });
}

export const verifyCommand: Command = {
  summary: 'Measure skill, fairness and tension in a game, or in a hand-written ENGINE.mjs',
  operands: ['GAME'],
  flags: {
    games: { value: 'N', help: 'Games for each matchup (by default, more while a verdict is unclear)' },
    players: { value: 'P', help: 'The player count; the method applies to two rivals' },
    temperature: { value: 'T', help: 'Use this T for win probability instead of calibrating it' },
    rungs: { value: 'A,B', help: 'Also play trained, expert or both: against Strong, and against itself' },
    ...PLAY_FLAGS,
  },
  async run(args) {
    const [name] = args.operands;
    const { workers, settings } = readPlayArguments(args);
    const method = {
      players: args.integer('players', 1),
      temperature: args.positive('temperature'),
      rungs: readRungs(args),
    };
    const { subject, source } = await open(name);
    const report = await play<VerifyReport>(source, workers, (control) =>
      verify(subject, { ...settings, ...method }, control),
    );
    const game = 'definition' in subject ? subject.definition : undefined;
    const document = verifyDocument(report, game ? namesOf(game) : NO_NAMES, settings);
    const failed = report.contract.some(({ ok }) => !ok);
    return { ...(await deliver(args, game?.label ?? name, report, document)), failed };
  },
};
