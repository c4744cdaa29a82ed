import { withoutUndefined, type JsonObject } from '../../fx/json';
import type { Draft } from '../draft';
import { SECTIONS } from '../format/sections';
import { stemOf } from '../labels';
import { LIMITS } from '../limits';
import { addEntry, freeId, freeIdIn } from './entries';
import { asObject, getAt, setAt, updateAt } from './keys';
import { blankEntry } from './patterns';

export interface Suit {
  label: string;
  color: string;
}

/** A deck with a card for each suit and rank, as its form holds it. */
export interface DeckPlan {
  /** Playing cards have a `suit` and a `rank`; other decks a `colour` and a `number`. */
  playingCards: boolean;
  suits: Suit[];
  /** Such as "A 2-10 J Q K". A rank that is written twice has two copies. */
  ranks: string;
  aceHigh: boolean;
  copies: number;
  jokers: number;
  /** Further attributes that go by rank, such as points. `byRank` is keyed by a rank's `name`. */
  values: { label: string; byRank: Record<string, number | undefined> }[];
  /** Where the cards start. With none, they get a new shared, shuffled deck. */
  zone?: string;
}

export interface Rank {
  /** As it is typed: "K" or "7". */
  name: string;
  label: string;
  number: number;
  copies: number;
}

const suits = (colors: Record<string, string>): Suit[] =>
  Object.entries(colors).map(([label, color]) => ({ label, color }));

const COLOURS = {
  Red: '#b3261e',
  Yellow: '#b8860b',
  Green: '#2f6b4f',
  Blue: '#2a5caa',
  Purple: '#7b4aa8',
  Orange: '#c2571a',
  Teal: '#1f7a80',
  Grey: '#7d7668',
};

/** So many of the usual colours, of which there are eight. */
export const suitsFor = (count: number): Suit[] => suits(COLOURS).slice(0, count);

const PACK = {
  playingCards: true,
  suits: suits({ Clubs: '#2f6b4f', Diamonds: '#c2571a', Hearts: '#b3261e', Spades: '#2b2f3a' }),
  aceHigh: true,
  copies: 1,
  jokers: 0,
  values: [],
};

export const USUAL_DECKS = {
  full: { label: '52 cards', plan: { ...PACK, ranks: '2-10 J Q K A' } },
  jokers: { label: '52 cards and 2 jokers', plan: { ...PACK, ranks: '2-10 J Q K A', jokers: 2 } },
  doubled: { label: '48 cards: 9 to ace, twice', plan: { ...PACK, ranks: '9 10 J Q K A', copies: 2 } },
  forty: { label: '40 cards: no 8, 9 or 10', plan: { ...PACK, ranks: 'A 2-7 J Q K', aceHigh: false } },
  from_six: { label: '36 cards: 6 to ace', plan: { ...PACK, ranks: '6-10 J Q K A' } },
  from_seven: { label: '32 cards: 7 to ace', plan: { ...PACK, ranks: '7-10 J Q K A' } },
  from_nine: { label: '24 cards: 9 to ace', plan: { ...PACK, ranks: '9 10 J Q K A' } },
  colours: {
    label: 'Colours and numbers',
    plan: {
      ...PACK,
      playingCards: false,
      suits: suitsFor(4),
      ranks: '1-10',
    },
  },
} satisfies Record<string, { label: string; plan: DeckPlan }>;

const NAMED_RANKS = [
  { name: 'A', label: 'Ace', number: 1 },
  { name: 'J', label: 'Jack', number: 11 },
  { name: 'Q', label: 'Queen', number: 12 },
  { name: 'K', label: 'King', number: 13 },
];
const HIGH_ACE = 14;
const MOST_RANKS = 200;

/** The ranks in the order written, or what is wrong with them. */
export function readRanks({ ranks, playingCards, aceHigh }: DeckPlan): Rank[] | string {
  const found = new Map<number, Rank>();
  const add = (rank: Omit<Rank, 'copies'>): void =>
    void found.set(rank.number, { ...rank, copies: (found.get(rank.number)?.copies ?? 0) + 1 });
  for (const word of ranks.replace(/\s*(–|—|\.\.|\bto\b)\s*|\s+-\s+/g, '-').match(/[^\s,;]+/g) ?? []) {
    const named = NAMED_RANKS.find(({ name, label }) =>
      [name, label.toUpperCase()].includes(word.toUpperCase()),
    );
    const range = /^(-?\d{1,6})(?:-(-?\d{1,6}))?$/.exec(word);
    if (playingCards && named) add(named.number === 1 && aceHigh ? { ...named, number: HIGH_ACE } : named);
    else if (!range)
      return `“${word}” is not a number${playingCards ? ', A, J, Q, K' : ''} or a range such as 2-10.`;
    else {
      const [low, high] = [range[1], range[2] ?? range[1]].map(Number).sort((a, b) => a - b);
      for (let number = low; number <= high && found.size <= MOST_RANKS; number++)
        add({ name: String(number), label: String(number), number });
    }
    if (found.size > MOST_RANKS) return `A deck can have at most ${MOST_RANKS} different numbers.`;
  }
  return found.size > 0 ? [...found.values()] : 'List at least one number.';
}

export const sizeOf = ({ suits, copies, jokers }: DeckPlan, ranks: Rank[]): number =>
  suits.length * copies * ranks.reduce((total, rank) => total + rank.copies, 0) + jokers;

export const attributesOf = ({ playingCards }: DeckPlan): string[] =>
  playingCards ? ['suit', 'rank'] : ['colour', 'number'];

/** Why the deck cannot be made, if it cannot. */
export function deckMistake(plan: DeckPlan): string | undefined {
  const ranks = readRanks(plan);
  if (typeof ranks === 'string') return ranks;
  const [suit, rank] = attributesOf(plan);
  const areDistinct = (names: string[]): boolean =>
    !names.map(stemOf).includes('') && new Set(names.map(stemOf)).size === names.length;
  if (plan.suits.length === 0) return `A deck needs at least one ${suit}.`;
  if (!areDistinct(plan.suits.map(({ label }) => label))) return `Each ${suit} needs a name of its own.`;
  if (!areDistinct([suit, rank, ...plan.values.map(({ label }) => label)]))
    return 'Each further number needs a name of its own.';
  if (!Number.isInteger(plan.copies) || plan.copies < 1)
    return 'There must be at least one copy of each card.';
  if (!Number.isInteger(plan.jokers) || plan.jokers < 0) return 'The jokers must be a whole number, from 0.';
  if (sizeOf(plan, ranks) > LIMITS.physicalCards || ranks.length * plan.suits.length > LIMITS.designs)
    return `A game can have at most ${LIMITS.designs} different cards, and ${LIMITS.physicalCards} in all.`;
  return undefined;
}

function cardsOf(plan: DeckPlan, ranks: Rank[], zone: string): JsonObject[] {
  const [suitId, rankId] = attributesOf(plan);
  const unlessOne = (copies: number): number | undefined => (copies === 1 ? undefined : copies);
  const cards = plan.suits.flatMap((suit) =>
    ranks.map(({ name, label, number, copies }) => {
      const values = plan.values.map((value) => [stemOf(value.label), value.byRank[name] ?? 0]);
      return {
        label: plan.playingCards ? `${label} of ${suit.label.trim()}` : `${suit.label.trim()} ${label}`,
        zone,
        copies: unlessOne(copies * plan.copies),
        attributes: { [suitId]: suit.label.trim(), [rankId]: number, ...Object.fromEntries(values) },
      };
    }),
  );
  const joker = { label: 'Joker', zone, copies: unlessOne(plan.jokers), tags: ['joker'] };
  return [...cards, ...(plan.jokers > 0 ? [joker] : [])].map(withoutUndefined);
}

/** Adds the cards of a plan that has no mistake. They are ordinary cards, to be edited like any other. */
export function addStandardDeck(draft: Draft, plan: DeckPlan): Draft {
  const ranks = readRanks(plan);
  if (typeof ranks === 'string') return draft;
  const zone = plan.zone ?? freeIdIn(draft, SECTIONS.zones, 'Deck');
  const stock = { ...blankEntry(SECTIONS.zones, 'Stock'), label: 'Deck' };
  let result = plan.zone === undefined ? addEntry(draft, SECTIONS.zones, zone, stock) : draft;
  result = setAt(result, [...SECTIONS.attributes.keys, attributesOf(plan)[0], 'as_tag'], true);
  for (const { label, color } of plan.suits)
    result = updateAt(result, ['tags', stemOf(label)], (known) => known ?? { label: label.trim(), color });
  const cards = { ...asObject(getAt(result, ['cards'])) };
  for (const card of cardsOf(plan, ranks, zone))
    cards[freeId(String(card.label).replace(/(^| )-/, ' minus '), 'card', (id) => Object.hasOwn(cards, id))] =
      card;
  return setAt(result, ['cards'], cards);
}
