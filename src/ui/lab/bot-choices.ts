import { capitalize } from '../../fx/english';
import type { Definition } from '../../game/definition';
import { BOT_EXPLANATIONS } from '../../lab/terms';

export const DEFAULT_BOT = 'baseline';

/** The built-in bots, then the game's own strategies. */
export const botChoices = ({ bots }: Definition): { id: string; label: string }[] => [
  ...[...BOT_EXPLANATIONS.keys()].map((id) => ({ id, label: capitalize(id) })),
  ...bots.strategies.map(({ id, label }) => ({ id, label })),
];
