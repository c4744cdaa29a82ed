import type { Definition } from '../../game/definition';
import type { VerifySettings } from '../../lab/settings';
import { remembered } from '../game/remembered.svelte';

type OptionValue = string | number | string[];
type PlaySettings = Pick<VerifySettings, 'seed' | 'options' | 'decks'>;

/** The settings that every study has. What the designer has not touched is left to its default. */
export class PlayForm {
  /** Verify has a count of its own. */
  players = $state<number>();
  seed = $state<number | null>(null);
  workers = $state<number | null>(null);
  options = $state.raw<Record<string, OptionValue | null>>({});
  /** By seat. */
  decks = $state.raw<(string | undefined)[]>([]);

  toJSON(): object {
    const { players, seed, workers, options, decks } = this;
    return { players, seed, workers, options, decks };
  }

  playersOf(definition: Definition): number {
    return playerCount(definition, this.players);
  }

  option(id: string): OptionValue | null {
    return Object.hasOwn(this.options, id) ? this.options[id] : null;
  }

  setOption(id: string, value: OptionValue | null): void {
    this.options = { ...this.options, [id]: value };
  }

  deckOf({ players, decks }: Definition, seat: number): string {
    const chosen = decks.find(({ id }) => id === this.decks[seat]);
    return chosen?.id ?? players.decks[seat % players.decks.length] ?? decks[0].id;
  }

  setDeck(seat: number, id: string): void {
    this.decks = Object.assign([...this.decks], { [seat]: id });
  }

  settings(definition: Definition, players = this.playersOf(definition)): PlaySettings & { players: number } {
    const options = definition.options.flatMap(({ id }) => {
      const value = this.option(id);
      return value === null ? [] : [[id, value] as const];
    });
    return {
      seed: this.seed ?? undefined,
      options: Object.fromEntries(options),
      decks:
        definition.decks.length > 1 ? seats(players).map((seat) => this.deckOf(definition, seat)) : undefined,
      players,
    };
  }
}

/** One for each game, shared by its lab screens. */
export const formOf = (gameId: string): PlayForm => remembered(gameId, 'play', new PlayForm());

/** `wanted`, if the game allows it. */
export const playerCount = ({ players }: Definition, wanted = players.default): number =>
  wanted >= players.min && wanted <= players.max ? wanted : players.default;

export const seats = (players: number): number[] => [...Array(players).keys()];

export const playerChoices = ({ players: { min, max } }: Definition): { id: number; label: string }[] =>
  seats(max - min + 1).map((extra) => ({ id: min + extra, label: `${min + extra}` }));
