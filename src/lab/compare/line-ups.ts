import { findBotProblem, nameOfBot, TRAINED, type BotSpec } from '../../bots/registry';
import { resolveSetup, type ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { checkPlaySettings, SettingsError, type PlaySettings } from '../settings';

export interface CompareSettings extends PlaySettings {
  /** For each matchup and each version. */
  games?: number;
  players?: number;
  /** One line-up, in place of the ladder. A single bot fills every seat. */
  bots?: BotSpec[];
  /** Replaces the calibration of T. */
  temperature?: number;
  /** Lets each version play with its own bots and score, in order to compare those. */
  ownBots?: boolean;
  /** The bot named `trained` is trained first if need be, so the game need not have one. */
  fitsBot?: boolean;
}

export const MAIN = 'main';
export const DEFAULT_MAIN_GAMES = 2000;

export interface LineUp {
  id: typeof MAIN | 'baseline_vs_random' | 'strong_vs_baseline' | 'strong_mirror';
  bots: BotSpec[];
  games: number;
}

/** The win rates get enough games to show a shift of ten points four times in five. */
const LADDER: LineUp[] = [
  { id: MAIN, bots: ['baseline', 'baseline'], games: DEFAULT_MAIN_GAMES },
  { id: 'baseline_vs_random', bots: ['baseline', 'random'], games: 800 },
  { id: 'strong_mirror', bots: ['strong', 'strong'], games: 200 },
  { id: 'strong_vs_baseline', bots: ['strong', 'baseline'], games: 700 },
];

/** Two, if every version allows it; otherwise the first version's usual number. */
export function playersFor(versions: Definition[], { players, bots }: CompareSettings): number {
  if (bots && bots.length > 1) {
    if (players === undefined || players === bots.length) return bots.length;
    throw new SettingsError(`${bots.length} bots are named for ${players} players.`);
  }
  const allows = (count: number): boolean =>
    versions.every((game) => game.players.min <= count && count <= game.players.max);
  const usual = versions[0].players.default;
  return players ?? [2, usual, 1, 3, 4, 5, 6, 7, 8].find(allows) ?? usual;
}

export const hasLadder = (versions: Definition[], settings: CompareSettings): boolean =>
  !settings.bots &&
  playersFor(versions, settings) === 2 &&
  versions.every(({ players }) => players.sides !== 'cooperative');

/** Verify's ladder for two rivals; otherwise, or when bots are named, one line-up. */
export function lineUpsFor(versions: Definition[], settings: CompareSettings): LineUp[] {
  checkPlaySettings(settings);
  const { bots = ['baseline'], games, fitsBot } = settings;
  if (hasLadder(versions, settings))
    return LADDER.map((lineUp) => ({ ...lineUp, games: games ?? lineUp.games }));
  const needed = bots.filter((bot) => !fitsBot || bot !== TRAINED);
  for (const version of versions) {
    const problem = needed.map((bot) => findBotProblem(bot, version.bots.strategies)).find(Boolean);
    if (problem) throw new SettingsError(problem);
  }
  const seats = Array.from({ length: playersFor(versions, settings) }, (_, seat) => bots[seat % bots.length]);
  return [{ id: MAIN, bots: seats, games: games ?? DEFAULT_MAIN_GAMES }];
}

export const isMixed = (bots: BotSpec[]): boolean => new Set(bots.map(nameOfBot)).size > 1;

/** An option that only some versions have is given to those. */
export function setupsFor(versions: Definition[], settings: CompareSettings): ResolvedSetup[] {
  const players = playersFor(versions, settings);
  const has = (version: Definition, id: string): boolean =>
    version.options.some((option) => option.id === id);
  return versions.map((version) => {
    const options = Object.entries(settings.options ?? {}).filter(
      ([id]) => has(version, id) || !versions.some((other) => has(other, id)),
    );
    return resolveSetup(version, { players, options: Object.fromEntries(options), decks: settings.decks });
  });
}
