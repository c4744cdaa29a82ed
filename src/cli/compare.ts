import { TRAINED } from '../bots/registry';
import { openVersion, type Version } from '../game/changes/version';
import type { Definition } from '../game/definition';
import { unbuiltCards } from '../game/unbuilt';
import type { CompareSettings } from '../lab/compare/line-ups';
import { MAX_PLAYERS } from '../lab/settings';
import type { Trusted, TrustedSettings } from '../lab/trust/trusted-studies';
import type { Arguments } from './arguments';
import type { Flag } from './command';
import { UsageError } from './errors';
import { readBot, readGame } from './input';
import { PLAY_FLAGS, readPlayArguments } from './play';
import { warnOfUntrueCards } from './untrue';

export const TRAINED_FLAG: Flag = {
  help: 'Play a trained bot that knows these rules, training one first if need be',
};

/** Of the commands that compare versions. */
export const COMPARE_FLAGS: Record<string, Flag> = {
  games: { value: 'N', help: 'Games for each matchup, under each version' },
  players: { value: 'P', help: 'The player count (two, if the game allows it)' },
  bots: { value: 'A,B', help: 'Play only this line-up; a single bot fills every seat' },
  trained: TRAINED_FLAG,
  ...PLAY_FLAGS,
};

export async function readVersion(name: string): Promise<Version> {
  const version = openVersion(await readGame(name), name);
  await warnOfUntrueCards(version.draft);
  return version;
}

export function asksForTrained(args: Arguments): boolean {
  const other = ['bots', 'bot', 'ladder'].find((flag) => args.has(flag));
  if (other && args.has('trained')) throw new UsageError(`--trained chooses the bots: leave out --${other}.`);
  return args.has('trained');
}

export function readTrust(args: Arguments, { draft, definition, faces }: Version): TrustedSettings {
  return { fitsBot: asksForTrained(args), unbuilt: unbuiltCards(draft, definition, faces) };
}

/** A bot that was trained on the way is too large to print. */
export const withoutBot = <Report extends Trusted>({
  trained: _,
  ...report
}: Report): Omit<Report, 'trained'> => report;

export async function readCompareSettings(args: Arguments, definition: Definition): Promise<CompareSettings> {
  const names = args.list('bots');
  return {
    ...readPlayArguments(args).settings,
    players: args.integer('players', 1, MAX_PLAYERS),
    bots: args.has('trained')
      ? [TRAINED]
      : names && (await Promise.all(names.map((name) => readBot(name, definition)))),
  };
}

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)`;
const BOUND = new RegExp(String.raw`^([\w.:-]+)\s*(?:([<>])=\s*(${NUMBER})|=\s*(${NUMBER})\.\.(${NUMBER}))$`);

/** `NAME>=1`, `NAME<=2` or `NAME=1..2`. */
export function readBound(flag: string, text: string): { name: string; min?: number; max?: number } {
  const [, name, sign, limit, from, to] = BOUND.exec(text.trim()) ?? [];
  if (!name) throw new UsageError(`--${flag} takes METRIC>=X, METRIC<=X or METRIC=X..Y, not "${text}".`);
  if (!sign) return { name, min: Number(from), max: Number(to) };
  return sign === '>' ? { name, min: Number(limit) } : { name, max: Number(limit) };
}
