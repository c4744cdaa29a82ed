import { BOT_NAMES, TRAINED, trainedOf } from '../../bots/registry';
import { capitalize } from '../../fx/english';
import type { Definition } from '../../game/definition';
import { STRENGTHS } from '../../lab/train/schedule';
import type { Seating } from './wording';

/** Gives hints, and takes the seat of a bot that the game no longer has. */
export const defaultBot = (definition: Definition): string =>
  trainedOf(definition)?.network ? TRAINED : 'strong';

/** The trained bot comes at several strengths: as it was at its checkpoints, and as it is. */
export const botsOf = (definition: Definition): { id: string; label: string }[] => [
  ...BOT_NAMES.map((id) => ({ id, label: capitalize(id) })),
  ...definition.bots.strategies.flatMap(({ id, label, trained }) => [
    ...STRENGTHS.slice(0, id === TRAINED ? (trained?.checkpoints?.length ?? 0) : 0).map((strength, at) => ({
      id: `${id}:${at + 1}`,
      label: `${label} (${strength})`,
    })),
    { id, label },
  ]),
];

export const humansOf = (seats: readonly (string | null)[]): number[] =>
  seats.flatMap((bot, seat) => (bot === null ? [seat] : []));

/** A bot goes by its own name, with its seat's number if another has the same. */
export function seatingOf(definition: Definition, seats: readonly (string | null)[]): Seating {
  const bots = botsOf(definition);
  const names = seats.map((bot, seat) => {
    if (bot === null) return `Player ${seat + 1}`;
    const label = bots.find(({ id }) => id === bot)?.label ?? bot;
    return seats.filter((other) => other === bot).length > 1 ? `${label} ${seat + 1}` : label;
  });
  const humans = humansOf(seats);
  return { names, you: humans.length === 1 ? humans[0] : undefined };
}
