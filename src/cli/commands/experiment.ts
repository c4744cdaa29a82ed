import { TRAINED } from '../../bots/registry';
import { keysOf } from '../../game/changes/leaves';
import { withValue } from '../../game/changes/numbers';
import type { Draft } from '../../game/draft';
import { amendExperiment, experimentIn, revertExperiment } from '../../game/experiment-log';
import { readRecords, type Experiment, type Threshold } from '../../game/records';
import { experimentsDocument } from '../../lab/experiment/document';
import { experiment } from '../../lab/experiment/experiment';
import { lockExperiment, planExperiment } from '../../lab/experiment/plan';
import { isReproduced } from '../../lab/experiment/wording';
import { MAX_PLAYERS } from '../../lab/settings';
import type { Arguments } from '../arguments';
import type { Command, Result } from '../command';
import { asksForTrained, COMPARE_FLAGS, readBound } from '../compare';
import { UsageError } from '../errors';
import { isFile, readGame } from '../input';
import { playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';
import { warnOfUntrueCards } from '../untrue';
import { checkFolderOf, replaceText } from '../write';

const ACTIONS = ['hypothesis', 'run', 'adopt', 'revert'];
const PROPOSAL_FLAGS = 'set to pass verify games players bots trained seed option decks'.split(' ');
const CHANGE_OF = 'change:';

type Save = (draft: Draft) => Promise<void>;

function readThreshold(text: string): Threshold {
  const { name, ...bounds } = readBound('pass', text);
  return name.startsWith(CHANGE_OF)
    ? { metric: name.slice(CHANGE_OF.length), of: 'change', ...bounds }
    : { metric: name, of: 'after', ...bounds };
}

function applySetting(draft: Draft, text: string): Draft {
  const at = text.indexOf('=');
  const [path, json] = [text.slice(0, Math.max(0, at)), text.slice(at + 1)];
  if (path === '' || keysOf(path).includes('')) throw new UsageError(`--set takes PATH=JSON, not "${text}".`);
  try {
    return withValue(draft, path, json === '' ? undefined : JSON.parse(json));
  } catch {
    throw new UsageError(`--set ${path}: "${json}" is not JSON. Text needs its double quotes.`);
  }
}

async function lock(args: Arguments, game: Draft): Promise<ReturnType<typeof lockExperiment>> {
  const to = args.text('to');
  if (!to && !args.has('set')) throw new UsageError('Give the change: --set PATH=JSON, or --to FILE.');
  const after = args.all('set').reduce(applySetting, to ? await readGame(to) : game);
  const { options, ...settings } = readPlayArguments(args).settings;
  return lockExperiment(
    game,
    { before: game, after },
    {
      hypothesis: args.text('hypothesis') ?? '',
      thresholds: args.all('pass').map(readThreshold),
      settings: {
        method: args.has('verify') ? 'verify' : 'diff',
        ...settings,
        options: Object.keys(options).length > 0 ? options : undefined,
        players: args.integer('players', 1, MAX_PLAYERS),
        bots: asksForTrained(args) ? [TRAINED] : args.list('bots'),
      },
    },
  );
}

/** `outcome` says what a run has just shown. */
const tell = (args: Arguments, json: object, entries: Experiment[], outcome?: string): Promise<Result> =>
  deliver(args, args.operands[0], json, experimentsDocument(entries, outcome));

/** The first result is the one that the log keeps. */
async function run(args: Arguments, draft: Draft, id: number, save: Save): Promise<Result> {
  const settings = planExperiment(draft, id);
  const report = await playStudy(experiment, settings.before, settings, readPlayArguments(args).workers);
  const logged = experimentIn(draft, id);
  const fresh = { ...logged, result: report.result ?? undefined };
  if (logged.result) {
    const reproduced = report.result !== null && isReproduced(logged.result, report.result);
    const note = reproduced
      ? 'The figures match the log.'
      : 'The figures differ from the log: the game, the engine or the bots have changed since.';
    return tell(args, { ...fresh, reproduced }, [fresh], note);
  }
  await save(amendExperiment(draft, id, { result: fresh.result }));
  return tell(
    args,
    fresh,
    [fresh],
    `The game now has this change. Keep it with --adopt ${id}, or undo it with --revert ${id}.`,
  );
}

function decide(args: Arguments, draft: Draft, id: number): Draft {
  const { result, decision, notes } = experimentIn(draft, id);
  if (args.has('adopt') && (!result || decision === 'reverted')) {
    throw new Error(
      `Experiment ${id} cannot be adopted: it ${result ? 'was reverted' : 'has not been run'}.`,
    );
  }
  const decided = args.has('adopt')
    ? amendExperiment(draft, id, { decision: 'adopted' })
    : revertExperiment(draft, id);
  return amendExperiment(decided, id, { notes: args.text('notes') ?? notes });
}

export const experimentCommand: Command = {
  summary: "Show the game's log of experiments, or add to it",
  operands: ['GAME'],
  flags: {
    hypothesis: { value: 'TEXT', help: 'Start an experiment: lock it, change the game file, and run it' },
    set: { value: 'PATH=JSON', help: 'The change, or part of it; may be repeated. No value removes the key' },
    to: { value: 'FILE', help: 'The change, as a changed copy of the game' },
    pass: {
      value: 'BOUND',
      help: "A threshold: 'lead_changes>=2', turns=20..30, 'change:turns<=-1'; may be repeated",
    },
    verify: { help: 'Measure by a whole verification of each version, instead of a diff' },
    ...COMPARE_FLAGS,
    seed: { value: 'S', help: 'By default, one that no earlier experiment used' },
    run: { value: 'N', help: 'Run experiment N of the log, as it was locked' },
    adopt: { value: 'N', help: 'Keep the change of experiment N' },
    revert: { value: 'N', help: 'Undo the change of experiment N' },
    notes: { value: 'TEXT', help: 'The reason for adopting or reverting' },
  },
  async run(args) {
    const [name] = args.operands;
    const [action, second] = ACTIONS.filter((flag) => args.has(flag));
    if (second) throw new UsageError(`--${action} and --${second} cannot go together.`);
    const stray = PROPOSAL_FLAGS.find((flag) => action !== 'hypothesis' && args.has(flag));
    if (stray) throw new UsageError(`--${stray} goes only with --hypothesis: a logged experiment is locked.`);
    const draft = await readGame(name);
    await warnOfUntrueCards(draft);
    const save: Save = async (changed) => {
      if (!(await isFile(name)))
        throw new Error(
          `A shipped game cannot be changed. Make a copy first: verb-forge export ${name} > my-game.json`,
        );
      await replaceText(name, `${JSON.stringify(changed, null, 2)}\n`);
    };

    if (!action) {
      const experiments = readRecords(draft, 'experiments');
      return tell(args, { experiments }, experiments);
    }
    if (action === 'hypothesis') {
      const locked = await lock(args, draft);
      await save(locked.draft);
      return run(args, locked.draft, locked.experiment.id, save);
    }
    const id = args.integer(action, 1) as number;
    if (action === 'run') {
      if (!experimentIn(draft, id).result) await checkFolderOf(name);
      return run(args, draft, id, save);
    }
    const decided = decide(args, draft, id);
    await save(decided);
    return tell(args, experimentIn(decided, id), [experimentIn(decided, id)]);
  },
};
