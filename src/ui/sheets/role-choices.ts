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

export interface RoleGroup {
  label: string;
  choices: { role: Role; label: string }[];
}

function effectChoices(game: Draft): RoleGroup['choices'] {
  const trackers = entriesOf(game.trackers).filter(
    ([, tracker]) => !isObject(tracker) || tracker.scope !== 'card',
  );
  return (Object.keys(FEEDS) as FeedId[]).flatMap((id): RoleGroup['choices'] => {
    const feed = FEEDS[id];
    if (!('tracker' in feed)) return [{ role: `effect:${id}:`, label: feed.words }];
    return trackers.map(([tracker, entry]) => ({
      role: `effect:${id}:${tracker}`,
      label: `${feed.words} ${labelOf(tracker, entry)}`,
    }));
  });
}

/** All that a column can feed in this game. */
export function roleChoices(game: Draft, heading: string, current: Role): RoleGroup[] {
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
    {
      label: 'The card',
      choices: (Object.keys(PLAIN_ROLES) as PlainRole[]).map((role) => ({ role, label: PLAIN_ROLES[role] })),
    },
    {
      label: 'An attribute',
      choices: [...attributes].map((id) => ({
        role: `attribute:${id}`,
        label: `Attribute: ${labelFromId(id)}`,
      })),
    },
    { label: 'An effect, when played', choices: effectChoices(game) },
    {
      label: 'Copies in a deck',
      choices: [...decks].map(([id, label]) => ({ role: `deck:${id}`, label: `Deck: ${label}` })),
    },
  ];
}
