// A bot that a study had to train is not put into the game unasked. It serves later studies until the page is closed.
import { SvelteMap } from 'svelte/reactivity';
import { trainedOf } from '../../bots/registry';
import { hashOf } from '../../fx/hash';
import type { Definition, Trained } from '../../game/definition';
import { onGameMoved } from '../game/sessions';

const spares = new SvelteMap<string, { bot: Trained; inPlaceOf: string }>();

onGameMoved((fromId, toId) => {
  const spare = spares.get(fromId);
  if (spare) spares.set(toId, spare);
});

const ownBotIn = (definition: Definition): string => hashOf(trainedOf(definition));

export function setSpareBot(gameId: string, definition: Definition, bot: Trained): void {
  spares.set(gameId, { bot, inPlaceOf: ownBotIn(definition) });
}

/** None once the game's own bot has changed. */
export function spareBotOf(gameId: string, definition: Definition): Trained | undefined {
  const spare = spares.get(gameId);
  return spare && spare.inPlaceOf === ownBotIn(definition) ? spare.bot : undefined;
}
