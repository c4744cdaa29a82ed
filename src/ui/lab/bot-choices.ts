import { capitalize } from '../../fx/english';
import type { Definition } from '../../game/definition';
import { BOT_EXPLANATIONS } from '../../lab/terms';

export const DEFAULT_BOT = 'baseline';

/** `wanted`, unless it is a strategy that the game no longer has. */
export const knownBot = (
  definition: Definition,
  wanted: string | undefined,
  otherwise = DEFAULT_BOT,
): string => botChoices(definition).find(({ id }) => id === wanted)?.id ?? otherwise;

/** The built-in bots, then the game's own strategies. */
export const botChoices = ({ bots }: Definition): { id: string; label: string }[] => [
  ...[...BOT_EXPLANATIONS.keys()].map((id) => ({ id, label: capitalize(id) })),
  ...bots.strategies.map(({ id, label }) => ({ id, label })),
];
