import { TRAINED } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import type { Experiment } from '../../game/records';
import { remembered } from '../game/remembered.svelte';
import { knownStudyBot } from './bot-choices';
import { playerCount, type PlayForm } from './play-form.svelte';

export const LADDER = '';

/** What Compare, Sweep and Experiments ask beside the usual settings. */
export class CompareForm {
  players = $state<number>();
  games = $state<number | null>(null);
  /** `LADDER`, or the bot in every seat. */
  bot = $state(LADDER);
  /** Another bot for all seats but the first. */
  rival = $state<string>();

  constructor(bot = LADDER) {
    this.bot = bot;
  }

  toJSON(): object {
    const { players, games, bot, rival } = this;
    return { players, games, bot, rival };
  }

  playersOf(definition: Definition): number {
    return playerCount(definition, this.players ?? (this.bot === TRAINED ? undefined : 2));
  }

  hasLadder(definition: Definition): boolean {
    return this.playersOf(definition) === 2 && definition.players.sides !== 'cooperative';
  }

  botOf(definition: Definition): string {
    return this.bot === LADDER && this.hasLadder(definition) ? LADDER : knownStudyBot(definition, this.bot);
  }

  /** Empty for the same bot. */
  rivalOf(definition: Definition): string {
    return knownStudyBot(definition, this.rival, '');
  }

  settings(
    definition: Definition,
    form: PlayForm,
  ): Pick<Experiment['settings'], 'players' | 'games' | 'bots' | 'seed' | 'options' | 'decks'> {
    const players = this.playersOf(definition);
    const bot = this.botOf(definition);
    const bots = Array.from({ length: players }, (_, seat) => (seat > 0 && this.rivalOf(definition)) || bot);
    return {
      ...form.settings(definition, players),
      games: this.games ?? undefined,
      bots: bot === LADDER ? undefined : bots,
    };
  }
}

export const compareFormOf = (gameId: string, page: string, bot?: string): CompareForm =>
  remembered(gameId, `${page}-bots`, new CompareForm(bot));
