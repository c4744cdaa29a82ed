import { capitalize } from '../fx/english';
import type { Definition } from '../game/definition';
import type { PlaySettings } from './settings';
import { BOT_EXPLANATIONS } from './terms';

export type Named = { id: string; label: string };

/** What a report needs of a game in order to be read, small enough to store beside it. */
export interface GameNames {
  sides: Definition['players']['sides'];
  endings: Named[];
  /** The endings at which a lone player or a co-operative table loses. */
  losses?: string[];
  decks: Named[];
  strategies: Named[];
  options: Named[];
}

/** For a hand-written engine. */
export const NO_NAMES: GameNames = { sides: 'rivals', endings: [], decks: [], strategies: [], options: [] };

export function namesOf({ players, endings, decks, bots, options }: Definition): GameNames {
  const names = (items: Named[]): Named[] => items.map(({ id, label }) => ({ id, label }));
  return {
    sides: players.sides,
    endings: names(endings),
    losses: endings
      .filter(({ result }) => result === 'nobody_wins' || result === 'player_loses')
      .map(({ id }) => id),
    decks: names(decks),
    strategies: names(bots.strategies),
    options: names(options),
  };
}

export const labelIn = (items: Named[], id: string): string =>
  items.find((item) => item.id === id)?.label ?? capitalize(id.replaceAll('_', ' '));

/** A strategy file keeps its own name. */
export const botLabel = ({ strategies }: GameNames, name: string): string =>
  BOT_EXPLANATIONS.has(name) ? capitalize(name) : (strategies.find(({ id }) => id === name)?.label ?? name);

/** What a report was played with, where that is not the game's default; otherwise empty. */
export function describeSetup({ options = {}, decks }: PlaySettings, names: GameNames): string {
  const parts = Object.entries(options).map(
    ([id, value]) => `${labelIn(names.options, id)}: ${[value].flat().join(', ').replaceAll('_', ' ')}.`,
  );
  if (decks) parts.push(`Decks: ${decks.map((id) => labelIn(names.decks, id)).join(', ')}.`);
  return parts.join(' ');
}
