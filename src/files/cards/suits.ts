import { own } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import { INK, onWhite } from './palette';

const RED = '#c4172c';

/** Paths on the icons' grid. They are built in, so that a hand of cards never waits for a download. */
const SUITS = {
  clubs: {
    signs: '♣♧',
    color: INK,
    path: 'M256 16C322 16 368 66 368 124C368 154 356 178 338 198C420 168 496 222 496 298C496 362 446 408 388 408C340 408 300 380 276 338C280 410 300 460 340 496H172C212 460 232 410 236 338C212 380 172 408 124 408C66 408 16 362 16 298C16 222 92 168 174 198C156 178 144 154 144 124C144 66 190 16 256 16z',
  },
  diamonds: {
    signs: '♦♢',
    color: RED,
    path: 'M256 6C310 96 376 180 450 256C376 332 310 416 256 506C202 416 136 332 62 256C136 180 202 96 256 6z',
  },
  hearts: {
    signs: '♥♡',
    color: RED,
    path: 'M256 496C200 390 26 290 26 154C26 78 80 30 144 30C198 30 240 64 256 116C272 64 314 30 368 30C432 30 486 78 486 154C486 290 312 390 256 496z',
  },
  spades: {
    signs: '♠♤',
    color: INK,
    path: 'M256 10C316 120 476 196 476 312C476 374 430 414 376 414C334 414 298 392 276 354C280 420 300 462 338 498H174C212 462 232 420 236 354C214 392 178 414 136 414C82 414 36 374 36 312C36 196 196 120 256 10z',
  },
};

const STAR = 'M256 16L320 180L496 190L360 302L404 472L256 376L108 472L152 302L16 190L192 180z';

const COLORS: Record<string, string> = {
  red: RED,
  orange: '#d9680f',
  yellow: '#e0b000',
  green: '#237a3f',
  blue: '#1f5fbf',
  purple: '#7239a8',
  pink: '#d1458f',
  brown: '#7a4a24',
  black: INK,
  grey: '#6b6b6b',
  gray: '#6b6b6b',
  white: '#b5b5b5',
};

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

/** What a playing card shows in its corners. */
export interface Index {
  rank: string;
  color: string;
  /** The symbol of a French suit. Any other suit has only its name. */
  symbol?: string;
  suit: string;
  /** The ids of the attributes that it stands for. */
  attributes: string[];
  /** Whether the card's name says more than its rank and suit. */
  isNamed: boolean;
}

function frenchSuit(word: string): (typeof SUITS)[keyof typeof SUITS] | undefined {
  const spelled = (name: string): string[] => [name, name.slice(0, -1), name[0]];
  return Object.entries(SUITS).find(([name, { signs }]) => [...spelled(name), ...signs].includes(word))?.[1];
}

const indexOf = (word: string): string | undefined =>
  INDICES.find((index, at) => word === index.toLowerCase() || word === RANK_WORDS[at]) ??
  (word === 't' ? '10' : undefined);

/** Undefined unless the card is a joker, or has a suit and a rank, or a colour and a number. */
export function playingIndex({ label, stats, cost, color }: CardFace): Index | undefined {
  const find = (...ids: string[]): CardFace['stats'][number] | undefined =>
    ids.flatMap((id) => stats.filter((stat) => stat.id.toLowerCase() === id && stat.value.trim()))[0];
  const suit = find('suit', 'colour', 'color');
  const rank = find('rank', 'number', ...(cost === null ? ['value'] : []));
  if (/^joker$/i.test(label) && cost === null) {
    const attributes = [suit, rank].flatMap((stat) => stat?.id ?? []);
    return { rank: '', color: COLORS.purple, symbol: STAR, suit: '', attributes, isNamed: true };
  }
  if (!suit || !rank) return undefined;
  const attributes = [suit.id, rank.id];
  const [suitWord, rankWord] = [suit, rank].map(({ value }) =>
    value.trim().toLowerCase().replace('\ufe0f', ''),
  );
  const name = label.trim().toLowerCase().replace('\ufe0f', '');

  // Games number their suits and ranks as their rules need, so a name such as "Ace of Clubs" or "AC" is surer.
  const [, first = '', second = ''] = /^(\w+) (?:of )?(\S+)$/.exec(name) ?? /^(10|\w)(\S)$/.exec(name) ?? [];
  const named =
    indexOf(first) && (second.length > 1 || suit.id.toLowerCase() === 'suit') && frenchSuit(second);
  const french = named || (suit.id.toLowerCase() === 'suit' ? frenchSuit(suitWord) : undefined);
  if (french) {
    const number = Number(rankWord);
    const index = named ? indexOf(first) : (indexOf(rankWord) ?? INDICES[number === 14 ? 0 : number - 1]);
    const { path: symbol, color: ink } = french;
    return { rank: index ?? rank.value, color: ink, symbol, suit: suit.value, attributes, isNamed: !named };
  }
  const isNumbered = !Number.isNaN(Number(suitWord));
  const rest = name.replace(suitWord, '').replace(rankWord, '');
  return {
    rank: rank.value,
    color: onWhite(color ?? own(COLORS, suitWord) ?? own(COLORS, name.split(' ')[0]) ?? INK),
    suit: isNumbered ? `${suit.label} ${suit.value}` : suit.value,
    attributes,
    isNamed: /[\p{L}\p{N}]/u.test(rest.replace(' of ', '')),
  };
}
