import { labelFromId } from '../../fx/context';
import { entriesOf, isObject } from '../../fx/json';
import { attributeIds, labelOf, slug } from '../../files/sheets/ids';
import {
  FEEDS,
  kindOf,
  PLAIN_ROLES,
  targetOf,
  type FeedId,
  type PlainRole,
  type Role,
} from '../../files/sheets/roles';
import type { Draft } from '../../game/draft';

interface RoleChoice {
  value: Role;
  label: string;
  group: string;
}

const choice = (group: string, value: Role, label: string): RoleChoice => ({ group, value, label });

function effectChoices(game: Draft): RoleChoice[] {
  const group = 'An effect, when played';
  const trackers = entriesOf(game.trackers).filter(
    ([, tracker]) => !isObject(tracker) || tracker.scope !== 'card',
  );
  return (Object.keys(FEEDS) as FeedId[]).flatMap((id): RoleChoice[] => {
    const feed = FEEDS[id];
    if (!('tracker' in feed)) return [choice(group, `effect:${id}:`, feed.words)];
    return trackers.map(([tracker, entry]) =>
      choice(group, `effect:${id}:${tracker}`, `${feed.words} ${labelOf(tracker, entry)}`),
    );
  });
}

/** All that a column can feed in this game. */
export function roleChoices(game: Draft, heading: string, current: Role): RoleChoice[] {
  const held = (kind: string): string[] => (kindOf(current) === kind ? [targetOf(current)] : []);
  const attributes = new Set([
    ...held('attribute'),
    slug(heading, 'attribute'),
    'cost',
    ...attributeIds(game),
  ]);
  const decks = new Map(entriesOf(game.decks).map(([id, deck]) => [id, labelOf(id, deck)]));
  for (const id of [...held('deck'), slug(heading, 'deck')])
    if (!decks.has(id)) decks.set(id, `${labelFromId(id)} (new)`);
  return [
    ...(Object.keys(PLAIN_ROLES) as PlainRole[]).map((role) => choice('The card', role, PLAIN_ROLES[role])),
    ...[...attributes].map((id) =>
      choice('An attribute', `attribute:${id}`, `Attribute: ${labelFromId(id)}`),
    ),
    ...effectChoices(game),
    ...[...decks].map(([id, label]) => choice('Copies in a deck', `deck:${id}`, `Deck: ${label}`)),
  ];
}
