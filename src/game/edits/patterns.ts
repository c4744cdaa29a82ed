import type { IdKind } from '../../fx/context';
import type { JsonObject } from '../../fx/json';
import type { Section } from '../format/sections';
import { stemOf } from '../labels';

/** A usual kind of zone or tracker, which a new one starts as. */
export interface Pattern {
  label: string;
  entry: JsonObject;
  /** Tested on the id that a name gives. */
  suits: RegExp;
}

const HIDDEN_STACK = { visibility: 'nobody', shuffled: true };

/** The first that suits a name is offered for it, and the last suits every name. */
const PATTERNS: Partial<Record<IdKind, Pattern[]>> = {
  zone: [
    { label: 'A hand, seen by its owner', entry: { visibility: 'owner' }, suits: /(^|_)hand$|^passed/ },
    { label: 'A shuffled deck for each player', entry: HIDDEN_STACK, suits: /^deck$/ },
    {
      label: 'A shared, shuffled deck',
      entry: { scope: 'shared', ...HIDDEN_STACK },
      suits: /_deck$|^stock$|^draw_pile$/,
    },
    {
      label: 'A play area for each player',
      entry: { in_play: true },
      suits: /(^|_)play(_|$)|tableau|battlefield|^trick$/,
    },
    { label: 'A shared row, face up', entry: { scope: 'shared' }, suits: /market|supply|(^|_)row$/ },
    {
      label: 'Out of the game, and hidden',
      entry: { scope: 'shared', visibility: 'nobody', out_of_game: true },
      suits: /scrap|trash|exile|removed/,
    },
    { label: 'A face-up pile for each player', entry: {}, suits: /^/ },
  ],
  tracker: [
    {
      label: 'A pool that empties after each turn',
      entry: { reset: 'turn' },
      suits: /^(coins|combat|trade|mana)$/,
    },
    { label: 'A counter on each card', entry: { scope: 'card' }, suits: /^(damage|wounds|charges)$/ },
    { label: 'One number for the table', entry: { scope: 'shared' }, suits: /^(pot|threat|clock)$/ },
    {
      label: 'A suit named for the table',
      entry: { scope: 'shared', words_of: 'suit' },
      suits: /^trumps?(_suit)?$/,
    },
    { label: 'A life total, starting at 20', entry: { start: 20 }, suits: /^(life|health)$/ },
    { label: 'A number that each player keeps', entry: {}, suits: /^/ },
  ],
};

export const patternsOf = ({ kind }: Section): Pattern[] => (kind && PATTERNS[kind]) ?? [];

export const patternFor = (section: Section, name: string): Pattern | undefined =>
  patternsOf(section).find(({ suits }) => suits.test(stemOf(name)));

/** What a new entry of this name starts as. */
export function blankEntry(
  section: Section,
  label: string,
  pattern = patternFor(section, label),
): JsonObject {
  return { label, ...section.blank, ...pattern?.entry };
}
