import { SvelteMap } from 'svelte/reactivity';
import type { Draft } from '../../game/draft';
import type { OpenGame } from '../game/open-game';
import { labHref } from '../lab/pages';
import { navigate } from '../router.svelte';

/** A change that another page hands to the form, with the figure and the bots that the designer was looking at. */
export interface Handed {
  before: Draft;
  after: Draft;
  metric?: string;
  players?: number;
  bot?: string;
  rival?: string;
}

/** By game. */
export const handed = new SvelteMap<string, Handed>();

/** Opens the form for a new experiment on this change. Nothing is edited until that is locked. */
export function propose(game: OpenGame, change: Handed): void {
  handed.set(game.id, change);
  navigate(labHref(game.id, 'experiments', 'new'));
}
