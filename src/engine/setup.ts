import type { Definition, GameOption } from '../game/definition';

/** How one game is to be played. Whatever is left out takes the game's default. */
export interface Setup {
  players?: number;
  options?: Record<string, string | number | string[]>;
  /** A deck for each seat; a shorter list repeats. */
  decks?: string[];
  /** By design, room for copies beyond those that are dealt. A saved position may have them. */
  spare_cards?: Record<string, number>;
}

export interface ResolvedSetup extends Setup {
  players: number;
  options: Record<string, string | number | string[]>;
  decks: string[];
}

export class SetupError extends Error {}

const listed = (items: { id: string }[]): string => items.map(({ id }) => id).join(', ') || 'none';

export function resolveSetup(definition: Definition, setup: Setup = {}): ResolvedSetup {
  const { min, max } = definition.players;
  const players = setup.players ?? definition.players.default;
  if (!Number.isInteger(players) || players < min || players > max) {
    const range = min === max ? `${min}` : `${min} to ${max}`;
    throw new SetupError(`${definition.label} is for ${range} players, not ${players}.`);
  }

  const given = new Map(Object.entries(setup.options ?? {}));
  for (const id of given.keys()) {
    if (!definition.options.some((option) => option.id === id)) {
      throw new SetupError(`There is no option "${id}". The game's options: ${listed(definition.options)}.`);
    }
  }
  const options = definition.options.map(
    (option) =>
      [option.id, resolveOption(definition, option, given.get(option.id) ?? option.default)] as const,
  );

  const wanted = setup.decks?.length ? setup.decks : definition.players.decks;
  for (const id of wanted) {
    if (!definition.decks.some((deck) => deck.id === id)) {
      throw new SetupError(`There is no deck "${id}". The game's decks: ${listed(definition.decks)}.`);
    }
  }
  const decks = wanted.length
    ? Array.from({ length: players }, (_, seat) => wanted[seat % wanted.length])
    : [];
  const { spare_cards } = setup;
  return { players, options: Object.fromEntries(options), decks, ...(spare_cards && { spare_cards }) };
}

function resolveOption(
  definition: Definition,
  option: GameOption,
  value: string | number | string[],
): string | number | string[] {
  const refuse = (wanted: string): never => {
    throw new SetupError(`The option "${option.id}" takes ${wanted}, not "${String(value)}".`);
  };
  if (option.type === 'number') {
    const number = value === '' ? NaN : Number(value);
    const fits = Number.isInteger(number) && number >= option.min && number <= option.max;
    return fits ? number : refuse(`a whole number from ${option.min} to ${option.max}`);
  }
  if (option.type === 'choice') {
    const choice =
      option.choices.find(({ id }) => id === value) ??
      option.choices.find((candidate) => String(candidate.value) === String(value));
    return choice?.id ?? refuse(`one of ${listed(option.choices)}`);
  }
  if (value === 'random') return value;
  const ids = (Array.isArray(value) ? value : String(value).split(',')).map((id) => id.trim());
  const allowed = definition.cards.filter(({ tags }) => tags.includes(option.tag));
  const unknown = ids.find((id) => !allowed.some((design) => design.id === id));
  if (unknown !== undefined) {
    throw new SetupError(
      `The option "${option.id}" has no card "${unknown}". It offers: ${listed(allowed)}.`,
    );
  }
  const distinct = new Set(ids).size === ids.length && ids.length === option.count;
  return distinct ? ids.sort() : refuse(`${option.count} different cards joined by commas, or "random"`);
}
