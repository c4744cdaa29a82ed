import { TRAINED } from '../../bots/registry';
import { capitalize } from '../../fx/english';
import type { Definition } from '../../game/definition';
import { BOT_EXPLANATIONS } from '../../lab/terms';

const DEFAULT_BOT = 'baseline';

/** `wanted`, unless it is a strategy that the game no longer has. */
export const knownBot = (
  definition: Definition,
  wanted: string | undefined,
  otherwise = DEFAULT_BOT,
): string => botChoices(definition).find(({ id }) => id === wanted)?.id ?? otherwise;

/** For a study that trains its bot first if it must. */
export const studyBotChoices = (definition: Definition): { id: string; label: string }[] => {
  const choices = botChoices(definition);
  const trained = choices.find(({ id }) => id === TRAINED) ?? { id: TRAINED, label: 'Trained' };
  return [trained, ...choices.filter((choice) => choice !== trained)];
};

export const knownStudyBot = (
  definition: Definition,
  wanted: string | undefined,
  otherwise = TRAINED,
): string => (wanted === TRAINED ? wanted : knownBot(definition, wanted, otherwise));

export const TRAINED_EXPLANATION =
  'The trained bot plays most like a practised player. If the game has none that knows these rules, one is trained first.';

/** The built-in bots, then the game's own strategies. */
export const botChoices = ({ bots }: Definition): { id: string; label: string }[] => [
  ...[...BOT_EXPLANATIONS.keys()].map((id) => ({ id, label: capitalize(id) })),
  ...bots.strategies.map(({ id, label }) => ({ id, label })),
];
