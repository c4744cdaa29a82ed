import { idMistake, type Context } from './context';
import { CARD_WORDS } from './expr';
import { own, show } from './json';

export type NameKind = 'cards' | 'player' | 'zone' | 'number';

/** Where a formula or a step stands. Its problems are all reported at `path`. */
export interface Place {
  context: Context;
  path: string;
  /** What each `$name` holds here. Outside a game there are none to go by, and any name passes. */
  names?: ReadonlyMap<string, NameKind>;
  /** Only a formula for the bots may read `progress`. */
  forBots?: boolean;
  /** Only a step's own selection may pick at random. */
  inFormula?: boolean;
}

const RESERVED_NAMES: readonly string[] = [...CARD_WORDS, '$actor', '$caller', '$home', '$ability'];

const NAME_ENGLISH: Record<NameKind, string> = {
  cards: 'cards',
  player: 'a player',
  zone: 'a zone',
  number: 'a number',
};

const MISSING_NAMES: Record<string, string> = {
  source: 'no card is being resolved here',
  host: 'no card is being resolved here',
  event: 'this is not inside a trigger',
  group: 'this is not inside a total over groups',
  caller: 'this is not inside a step for each player',
};

/** Reports those of the messages that are text. */
export function complain(place: Place, ...messages: (string | false | undefined)[]): void {
  for (const message of messages) if (message) place.context.error(place.path, message);
}

export function withName(place: Place, name: string, kind: NameKind): Place {
  return place.names ? { ...place, names: new Map(place.names).set(name, kind) } : place;
}

/** The place with no names but those listed. */
export function keepingNames(place: Place, ...kept: string[]): Place {
  return {
    ...place,
    names: place.names && new Map([...place.names].filter(([name]) => kept.includes(name))),
  };
}

/** Why a step cannot give its result this name. */
export function nameMistake(name: string): string | undefined {
  return RESERVED_NAMES.includes(`$${name}`)
    ? `${show(name)} already has a meaning, and cannot name a result.`
    : idMistake(name);
}

export function checkName(name: string, wanted: readonly NameKind[], place: Place): void {
  if (!place.names) return;
  const kind =
    name === 'card' || name === 'outer' ? 'cards' : name === 'actor' ? 'player' : place.names.get(name);
  // Unless a step has named something so, it is what the card being resolved has as its target.
  if (kind === undefined && name === 'target' && wanted.includes('cards') && place.names.has('source'))
    return;
  if (kind === undefined) {
    const why = own(MISSING_NAMES, name) ?? 'no earlier step here gives that name';
    complain(place, `"$${name}" means nothing here: ${why}.`);
  } else if (!wanted.includes(kind)) {
    complain(place, `"$${name}" holds ${NAME_ENGLISH[kind]}, not ${NAME_ENGLISH[wanted[0] ?? kind]}.`);
  }
}

/** A message about a tracker that sits on cards, or else about one that does not. */
export function trackerMistake(
  { context }: Place,
  id: string,
  why: { onCards?: string | false; elsewhere?: string | false },
): string | false | undefined {
  const scope = context.scopeOf?.('tracker', id);
  const onCards = scope === 'card';
  const reason = scope !== undefined && (onCards ? why.onCards : why.elsewhere);
  return (
    reason &&
    `The tracker ${show(context.label('tracker', id))} is ${onCards ? '' : 'not '}on cards, so ${reason}.`
  );
}

/** A message about a zone that is asked for a space, and has none. */
export const rowMistake = ({ context }: Place, id: string | undefined): string | false =>
  id !== undefined &&
  context.isRow?.(id) === false &&
  `The zone ${show(context.label('zone', id))} has no spaces. Make it a row or grid.`;
