import { makeGameFile } from '../../files/game-json';
import { withValues } from '../../game/changes/numbers';
import { openVersion } from '../../game/changes/version';
import { readRecords } from '../../game/records';
import { experimentOf } from '../../lab/balance/acceptance';
import { balance } from '../../lab/balance/balance';
import { MOST_PROPOSALS, startingGoals } from '../../lab/balance/plan';
import { balanceDocument } from '../../lab/balance/document';
import type { BalanceReport, BalanceSettings } from '../../lab/balance/report';
import { costRanges, type Range } from '../../lab/balance/variables';
import { lockExperiment } from '../../lab/experiment/plan';
import { namesOf } from '../../lab/names';
import { MAX_PLAYERS } from '../../lab/settings';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { readBot, readGame } from '../input';
import { PLAY_FLAGS, playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';
import { writeText } from '../write';
import { readGoal } from './goals';

function readRange(text: string): Range {
  const [, path, ...ends] = /^(.+)=(.+?)\.\.(.+)$/.exec(text.trim()) ?? [];
  const [min, max] = ends.map((end) => (end.trim() === '' ? NaN : Number(end)));
  if (!(min <= max && Number.isFinite(max - min)))
    throw new UsageError(`--vary takes PATH=LOW..HIGH, with the lower value first, not "${text}".`);
  return { path: path.trim(), min, max };
}

/** Writes the game with the first proposal, and says what is left to do. */
async function accept(out: string, report: BalanceReport, settings: BalanceSettings): Promise<string> {
  const { draft: before } = settings;
  const proposal = report.proposals.at(0);
  if (!proposal) return `There is no proposal, so ${out} was not written.`;
  const after = withValues(
    before,
    proposal.changes.map(({ path, after: value }) => ({ path, value })),
  );
  const { draft, experiment } = lockExperiment(
    before,
    { before, after },
    experimentOf(report, proposal, settings),
  );
  await writeText(out, makeGameFile(draft));
  return `${out} has proposal 1, as experiment ${experiment.id}. Test it with: verb-forge experiment ${out} --run ${experiment.id}`;
}

export const balanceCommand: Command = {
  summary: 'Search the given numbers for few and small changes that meet the goals',
  operands: ['GAME'],
  flags: {
    vary: { value: 'PATH=A..B', help: 'A number that may change, and its range; may be repeated' },
    costs: { value: 'N', help: "Let every card's cost change by up to N" },
    goal: {
      value: 'BOUND',
      help: "Such as win_rate=0.35..0.45 or 'flawed_cards<=0', instead of the game's; may be repeated",
    },
    players: {
      value: 'P',
      help: "The player count for goals that name none (the game's usual one by default)",
    },
    bot: { value: 'A', help: 'A fixed bot for every seat, instead of a trained one that adapts' },
    proposals: { value: 'N', help: `The most proposals to look for (${MOST_PROPOSALS} by default)` },
    games: {
      value: 'N',
      help: 'About the most games to play, training included (by default, to suit the game)',
    },
    out: {
      value: 'FILE',
      help: 'Write the game with the first proposal, logged as an experiment',
      isOutput: true,
    },
    ...PLAY_FLAGS,
    decks: { value: 'A,B', help: 'The named decks that take turns in the seats (all by default)' },
  },
  async run(args) {
    const [name] = args.operands;
    const { workers, settings: played } = readPlayArguments(args);
    const [ranges, given, reach] = [
      args.all('vary').map(readRange),
      args.all('goal').map(readGoal),
      args.integer('costs', 1),
    ];
    const limits = {
      players: args.integer('players', 1, MAX_PLAYERS),
      proposals: args.integer('proposals', 1, MOST_PROPOSALS),
    };
    if (ranges.length === 0 && reach === undefined)
      throw new UsageError('Say what may change: --vary PATH=LOW..HIGH, or --costs 2.');
    const draft = await readGame(name);
    const { definition } = openVersion(draft, name);
    const vary = [...(reach ? costRanges(draft, definition, reach) : []), ...ranges];
    if (vary.length === 0) throw new Error(`No card of ${name} has a cost. Name a number with --vary.`);
    const own = given.length > 0 ? given : readRecords(draft, 'goals');
    const goals = own.length > 0 ? own : startingGoals(definition, vary, limits.players);
    const botName = args.text('bot');
    const bot = botName === undefined ? undefined : await readBot(botName, definition);
    const settings = { ...played, ...limits, draft, vary, goals, bot };
    const report = await playStudy(balance, definition, settings, workers);
    const out = args.text('out');
    const closing = out && (await accept(out, report, settings));
    const document = balanceDocument(report, namesOf(definition), settings);
    return deliver(args, definition.label, report, document, closing);
  },
};
