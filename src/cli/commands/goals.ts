import { TRAINED } from '../../bots/registry';
import { GOAL_METRICS, readRecords, type Goal } from '../../game/records';
import { DEFAULT_MAIN_GAMES } from '../../lab/compare/line-ups';
import { goalsDocument } from '../../lab/goals/document';
import { trustedGoals } from '../../lab/trust/trusted-studies';
import type { Command } from '../command';
import { readBound, readTrust, readVersion, TRAINED_FLAG, withoutBot } from '../compare';
import { UsageError } from '../errors';
import { readBot } from '../input';
import { PLAY_FLAGS, playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';

export function readGoal(text: string): Goal {
  const { name, ...bounds } = readBound('goal', text);
  const metric = GOAL_METRICS.find((id) => id === name);
  if (!metric) throw new UsageError(`There is no goal "${name}". Try: ${GOAL_METRICS.join(', ')}.`);
  return { metric, ...bounds };
}

export const goalsCommand: Command = {
  summary: "Check the game's own goals at every player count",
  operands: ['GAME'],
  flags: {
    goal: {
      value: 'BOUND',
      help: "Such as turns=20..30 or 'seat_gap<=0.1', instead of the game's; may be repeated",
    },
    bot: { value: 'A', help: 'The bot in every seat (baseline by default)' },
    trained: TRAINED_FLAG,
    games: { value: 'N', help: `Games at each player count (${DEFAULT_MAIN_GAMES} by default)` },
    ...PLAY_FLAGS,
  },
  async run(args) {
    const [name] = args.operands;
    const { workers, settings } = readPlayArguments(args);
    const given = args.all('goal').map(readGoal);
    const version = await readVersion(name);
    const { draft, definition } = version;
    const trust = readTrust(args, version);
    const goals = given.length > 0 ? given : readRecords(draft, 'goals');
    const bot = trust.fitsBot ? TRAINED : await readBot(args.text('bot') ?? 'baseline', definition);
    const report = await playStudy(trustedGoals, definition, { ...settings, ...trust, goals, bot }, workers);
    return deliver(args, definition.label, withoutBot(report), goalsDocument(report));
  },
};
