import { findBotProblem, type BotSpec } from '../../bots/registry';
import { parseJsonFile } from '../../files/json';
import type { Definition } from '../../game/definition';
import { compileStrategy } from '../../game/strategy-file';
import { probe } from '../../lab/probe';
import type { ProbeReport } from '../../lab/report';
import { DEFAULT_PROBE_GAMES, MAX_PLAYERS, type Clock } from '../../lab/settings';
import type { Arguments } from '../arguments';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { isFile, readBytes, readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { describeProbe } from '../reports/probe';
import { listErrors } from '../text';

/** `cpuUsage` covers every thread of the process. */
const clock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return { seconds: performance.now() / 1e3, cpuSeconds: (user + system) / 1e6 };
};

function readBotNames(args: Arguments): string[] {
  const names = args.list('bots');
  if (!names) throw new UsageError('--bots is missing. Name one for each player: --bots baseline,random.');
  const players = args.integer('players', 1, MAX_PLAYERS) ?? names.length;
  if (names.length === 1) return Array.from({ length: players }, () => names[0]);
  if (names.length !== players)
    throw new UsageError(`--bots names ${names.length} bots for ${players} players.`);
  return names;
}

async function readBot(name: string, definition: Definition): Promise<BotSpec> {
  const problem = findBotProblem(name, definition.bots.strategies);
  if (!problem) return name;
  if (!(await isFile(name))) throw new Error(`${problem} There is no strategy file of that name either.`);
  const json = parseJsonFile(await readBytes(name));
  if (!json.ok) throw new Error(`${name}: ${json.message}`);
  const { strategy, problems } = compileStrategy(json.value, definition, name);
  if (!strategy) throw new Error(`${name} is not a strategy for this game:\n${listErrors(problems)}`);
  return strategy;
}

export const probeCommand: Command = {
  summary: 'Play bots against each other, and count wins, endings and turns',
  operands: ['GAME'],
  flags: {
    bots: {
      value: 'A,B',
      help: 'One for each player: random, baseline, strong, a strategy, or a strategy file',
    },
    players: { value: 'P', help: 'With a single bot, seat it P times' },
    games: { value: 'N', help: `Games to play (${DEFAULT_PROBE_GAMES} by default)` },
    'fixed-seats': { help: 'Keep each bot in its seat; otherwise they rotate' },
    ...PLAY_FLAGS,
    'rotate-decks': { help: "Move the decks (without --decks, all the game's) round the seats" },
  },
  async run(args) {
    const { workers, settings } = readPlayArguments(args);
    const names = readBotNames(args);
    const definition = await readPlayableGame(args.operands[0]);
    const bots = await Promise.all(names.map((name) => readBot(name, definition)));
    const seating = { bots, fixedSeats: args.has('fixed-seats'), rotateDecks: args.has('rotate-decks') };
    const report = await play<ProbeReport>({ definition }, workers, (control) =>
      probe({ definition }, { ...settings, ...seating }, { ...control, clock }),
    );
    return { json: report, text: describeProbe(definition, report) };
  },
};
