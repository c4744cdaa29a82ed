import { readRecords, type Profile } from '../../game/records';
import { count } from '../../lab/figures';
import { probe } from '../../lab/probe/probe';
import { namesOf } from '../../lab/names';
import { probeDocument } from '../../lab/probe/document';
import type { ProbeReport } from '../../lab/report';
import { DEFAULT_PROBE_GAMES, MAX_PLAYERS, type Clock, type ProbeSettings } from '../../lab/settings';
import type { Arguments } from '../arguments';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { readBot, readGame, readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { deliver } from '../report';

/** `cpuUsage` covers every thread of the process. */
const clock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return { seconds: performance.now() / 1e3, cpuSeconds: (user + system) / 1e6 };
};

function readBotNames(args: Arguments, profile?: Profile): string[] {
  const names = args.list('bots') ?? profile?.bots;
  if (!names) throw new UsageError('--bots is missing. Name one for each player: --bots baseline,random.');
  const players = args.integer('players', 1, MAX_PLAYERS) ?? names.length;
  if (names.length === 1) return Array.from({ length: players }, () => names[0]);
  if (names.length !== players)
    throw new UsageError(`--bots names ${names.length} bots for ${players} players.`);
  return names;
}

async function readProfile(game: string, name: string): Promise<Profile> {
  const profiles = readRecords(await readGame(game), 'profiles');
  const profile = profiles.find(({ label }) => label.toLowerCase() === name.toLowerCase());
  if (profile) return profile;
  throw new Error(
    `There is no profile "${name}". This game has: ${profiles.map(({ label }) => label).join(', ') || 'none'}.`,
  );
}

export const probeCommand: Command = {
  summary: 'Play bots against each other, and count wins, endings and turns',
  operands: ['GAME'],
  flags: {
    bots: {
      value: 'A,B',
      help: 'One for each player: random, baseline, strong, expert, a strategy, or a strategy file',
    },
    players: { value: 'P', help: 'With a single bot, seat it P times' },
    games: { value: 'N', help: `Games to play (${DEFAULT_PROBE_GAMES} by default)` },
    'fixed-seats': { help: 'Keep each bot in its seat; otherwise they rotate' },
    ...PLAY_FLAGS,
    'rotate-decks': { help: "Move the decks (without --decks, all the game's) round the seats" },
    profile: { value: 'NAME', help: "Take the settings from one of the game's stored profiles; flags win" },
    detail: { help: 'Also follow each card, verb and tracker (slower); --csv and --html always do' },
  },
  async run(args) {
    const { workers, settings } = readPlayArguments(args);
    const [game] = args.operands;
    const profileName = args.text('profile');
    const profile = profileName === undefined ? undefined : await readProfile(game, profileName);
    const names = readBotNames(args, profile);
    const definition = await readPlayableGame(game);
    const wanted: ProbeSettings = {
      bots: await Promise.all(names.map((name) => readBot(name, definition))),
      games: settings.games ?? profile?.games,
      seed: settings.seed ?? profile?.seed,
      options: { ...profile?.options, ...settings.options },
      decks: settings.decks ?? profile?.decks,
      fixedSeats: args.has('fixed-seats') || profile?.fixed_seats,
      rotateDecks: args.has('rotate-decks') || profile?.rotate_decks,
      detail: ['detail', 'csv', 'html'].some((flag) => args.has(flag)),
    };
    const report = await play<ProbeReport>({ definition }, workers, (control) =>
      probe({ definition }, wanted, { ...control, clock }),
    );
    const speed = `${count(report.timing.games_per_second)} games a second.`;
    return deliver(args, definition.label, report, probeDocument(report, namesOf(definition), wanted), speed);
  },
};
