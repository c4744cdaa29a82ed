import { untrack } from 'svelte';
import { isLinkId } from '../../files/links/link-id';
import { readLocalObject, writeLocal } from '../../store/local';
import { onGameMoved } from './sessions';

interface Entry {
  gameId: string;
  name: string;
  fields: object;
}

const entries: Entry[] = [];

const keyOf = (gameId: string, name: string): string => `verb-forge-form:${gameId}:${name}`;

function write({ gameId, name }: Entry, text: string): void {
  // A link's id is the whole game, which is too long for a key. Its forms last until the page is closed.
  if (!isLinkId(gameId)) writeLocal(keyOf(gameId, name), text);
}

function begin(gameId: string, name: string, blank: object): object {
  const fields = $state(Object.assign(blank, readLocalObject(keyOf(gameId, name))));
  const entry = { gameId, name, fields };
  entries.push(entry);
  let written = JSON.stringify(fields);
  $effect.root(() => {
    $effect(() => {
      const text = JSON.stringify(fields);
      if (text !== written) write(entry, (written = text));
    });
  });
  return fields;
}

/**
 * The fields of the game's form `name`, as the designer left them on this or an earlier visit, to read
 * and bind to. `blank` is a plain object, or an instance with reactive fields and a `toJSON`.
 */
export function remembered<Fields extends object>(gameId: string, name: string, blank: Fields): Fields {
  const entry = entries.find((other) => other.gameId === gameId && other.name === name);
  return (entry?.fields ?? untrack(() => begin(gameId, name, blank))) as Fields;
}

onGameMoved((fromId, toId) => {
  for (const entry of entries.filter(({ gameId }) => gameId === fromId)) {
    entry.gameId = toId;
    write(entry, JSON.stringify(entry.fields));
  }
});
