// A hand and a pile under some combinations, as the engine sees them and as brute force does.
import { designIdOf } from '../../src/engine/play/describe';
import { cardsIn } from '../../src/engine/state/lists';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { effect } from './authored';
import { definitionFrom } from './games';

const RANKS = 6;
const nameOf = ({ rank, suit }) => (rank === 0 ? 'joker' : `${suit}${rank}`);
const powerOf = ({ rank, suit }) => rank * 3 + 'abc'.indexOf(suit);
const unique = (list) => [...new Set(list)].sort();
const keyOf = (cards) => cards.toSorted().join();

export function atTable({ combinations, lowest, hand, pile, across }) {
  const designOf = (card) =>
    card.rank === 0
      ? { tags: ['joker'], attributes: { worth: 9 } }
      : {
          attributes: {
            rank: card.rank + lowest - 1,
            suit: card.suit,
            power: powerOf(card),
            worth: card.rank,
          },
        };
  const ends = [1, RANKS].map((rank) => ({ rank, suit: 'a' }));
  const deal = (cards, to) => cards.map((card) => ({ do: 'create', design: nameOf(card), to }));
  const [inHand, inPile] = [{ zones: ['hand'] }, { zones: ['pile'] }];
  const best = (cards, measure) => ({ best_combination: { cards, measure } });
  const formulas = {
    isOne: { is_combination: { cards: inHand } },
    beats: { is_combination: { cards: inHand, beating: inPile, across } },
    place: best(inHand, 'place'),
    points: { combination_points: { cards: inHand } },
    fromTop: { combination_points: { cards: inHand, from_top: true } },
    deadwood: { deadwood: { cards: inHand, attribute: 'worth' } },
    discarding: {
      total_cards: {
        ...inHand,
        op: 'sum',
        value: { deadwood: { cards: inHand, attribute: 'worth', without: '$card' } },
      },
    },
    laidOff: { deadwood: { cards: inHand, attribute: 'worth', melds: inPile } },
    extending: { count_cards: { ...inHand, where: { extends_meld: { melds: inPile } } } },
    hand: best(inHand, 'strength'),
    pile: best(inPile, 'strength'),
  };
  const definition = definitionFrom({
    format_version: 1,
    players: { min: 1, max: 1 },
    zones: { hand: {}, pile: {}, discard: {} },
    trackers: Object.fromEntries(Object.keys(formulas).map((id) => [id, {}])),
    cards: Object.fromEntries([...ends, ...hand, ...pile].map((card) => [nameOf(card), designOf(card)])),
    combinations: combinations.map((entry, index) => ({ id: `c${index}`, ...entry })),
    action_definitions: {
      play: effect('play_combination', { to: 'pile', across }),
      wait: effect('end_turn'),
    },
    setup: [
      {
        steps: [
          ...deal(ends, 'discard'),
          ...deal(hand.toReversed(), 'hand'),
          ...deal(pile, 'pile'),
          { do: 'reveal', cards: inPile, as: 'meld' },
          { do: 'mark', cards: '$meld', attach_to: '$meld' },
          ...Object.entries(formulas).map(([tracker, set]) => ({ do: 'adjust', tracker, set })),
        ],
      },
    ],
  });
  const arena = createKernelArena(definition);
  const start = arena.createPosition();
  start.start(1);
  const { program } = start.table;

  return {
    numbers() {
      const read = (id) => [id, start.table.memory[program.counter(id).wordOf(0, 0)]];
      const { hand, pile, ...numbers } = Object.fromEntries(Object.keys(formulas).map(read));
      return { ...numbers, strength: { hand, pile } };
    },
    plays() {
      const [plays, seen] = [[], new Set()];
      const explore = (position, picked) => {
        const actions = [];
        actions.length = position.listActions(actions);
        for (const action of actions) {
          const { type, card } = position.describe(action);
          const key = `${type} ${keyOf(picked)} ${card}`;
          if (type === 'wait' || seen.has(key)) continue;
          seen.add(key);
          const next = arena.createPosition();
          next.copyFrom(position);
          next.apply(action);
          if (next.isChoosing()) explore(next, card ? [...picked, card] : picked);
          else plays.push(keyOf(designsIn(next, 'pile')));
        }
      };
      explore(start, []);
      return unique(plays);
    },
  };
}

function designsIn({ table }, zone) {
  const place = table.layout.placeOf(table.program.indexOf('zones', zone), 0);
  return cardsIn(table.memory, place).map((card) => designIdOf(table, card));
}

const subsetsOf = (list) => list.reduce((all, item) => [...all, ...all.map((some) => [...some, item])], [[]]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** Lists of numbers, by their first difference. */
const compare = (a, b) => Math.sign(a.map((value, i) => value - b[i]).find(Boolean) ?? 0);
const highestOf = (heights) => heights.filter(Boolean).sort(compare).at(-1);

/** Each way to give `count` wild cards a rank. */
const guesses = (count, from = 1) =>
  count === 0
    ? [[]]
    : [1, 2, 3, 4, 5, 6]
        .slice(from - 1)
        .flatMap((rank) => guesses(count - 1, rank).map((rest) => [rank, ...rest]));

/** The ranks in the order that a run follows. */
function ladderOf(ace, lowest) {
  const plain = [1, 2, 3, 4, 5, 6];
  const low = lowest === 1 ? plain : [6, 1, 2, 3, 4, 5];
  const high = [...low.slice(1), low[0]];
  return { numbered: plain, low, high, either: [...low, low[0]], round: [...low, ...low] }[ace];
}

function heightOfRanks({ shape, sizes, total, ace, each }, ranks, lowest) {
  const groups = unique(ranks)
    .map((rank) => [ranks.filter((other) => other === rank).length, rank])
    .sort((a, b) => compare(b, a));
  if (shape === 'set') return groups.length === 1 && [ranks[0]];
  if (shape === 'sum') return sum(ranks) + ranks.length * (lowest - 1) === total && [0];
  if (shape === 'groups')
    return keyOf(groups.map(([size]) => size)) === keyOf(sizes) && groups.map(([, rank]) => rank);
  if (shape !== 'run') return ranks.toSorted().reverse();
  if (groups.some(([size]) => size !== each)) return false;
  const ladder = ladderOf(ace, lowest);
  const tops = ladder.map((_, top) => {
    const stretch = ladder.slice(Math.max(0, top + 1 - groups.length), top + 1);
    // A run that goes on past the ace is as high as the rank that it ends on.
    return keyOf(stretch) === keyOf(unique(ranks)) && [top > RANKS ? top - RANKS : top];
  });
  return highestOf(tops);
}

function heightOf(entry, cards, lowest) {
  const { shape, min, max, wild, most_wild = Infinity, weight } = entry;
  const naturals = cards.filter(({ rank }) => rank > 0);
  const wilds = cards.length - naturals.length;
  const suits = unique(naturals.map(({ suit }) => suit)).length;
  const rule = shape === 'flush' ? 'same' : entry.suits;
  if (cards.length === 0 || (shape !== 'groups' && (cards.length < min || cards.length > max)))
    return undefined;
  if (wilds > (wild ? most_wild : 0) || (rule === 'same' && suits > 1)) return undefined;
  if (rule === 'different' && suits < naturals.length) return undefined;
  const ranks = naturals.map(({ rank }) => rank);
  const height = highestOf(guesses(wilds).map((guess) => heightOfRanks(entry, [...ranks, ...guess], lowest)));
  if (!height || !weight) return height;
  const deciding = naturals.filter(({ rank }) => shape !== 'groups' || rank === height[0]);
  return [Math.max(3, ...deciding.map(powerOf))];
}

export function bruteForce({ combinations, lowest, hand: drawn, pile, across }) {
  const hand = drawn.map((card) => ({ ...card }));
  const known = new Map();
  /** Every combination that the cards make, as its place, its size and its height. */
  const readingsOf = (cards) => {
    const key = keyOf(cards.map(nameOf));
    const read = (entry, index) => {
      const height = heightOf(entry, cards, lowest);
      return height ? [[index + 1, cards.length, ...height]] : [];
    };
    if (!known.has(key)) known.set(key, combinations.flatMap(read));
    return known.get(key);
  };
  const isOne = (cards) => readingsOf(cards).length > 0;
  const bestOf = (cards) => highestOf(subsetsOf(cards).flatMap(readingsOf)) ?? [0];
  const last = readingsOf(pile).at(-1);
  const beats = (cards) =>
    readingsOf(cards).some((reading) => {
      if (!last) return true;
      const [isBomb, wasBomb] = [reading, last].map(([place]) => combinations[place - 1].bomb);
      if (isBomb || wasBomb) return isBomb && (!wasBomb || compare(reading, last) > 0);
      return reading[1] === last[1] && compare(reading, last) > 0 && (across || reading[0] === last[0]);
    });
  const leftOver = ([first, ...rest], mayLayOff) => {
    if (!first) return 0;
    const tries = subsetsOf(rest).flatMap((others) => {
      const left = rest.filter((card) => !others.includes(card));
      const melded = isOne([first, ...others]) ? [leftOver(left, mayLayOff)] : [];
      return mayLayOff && isOne([first, ...others, ...pile]) ? [...melded, leftOver(left, false)] : melded;
    });
    return Math.min((first.rank || 9) + leftOver(rest, mayLayOff), ...tries);
  };
  const pointsAmong = (candidates) =>
    sum(
      combinations.flatMap(({ shape, min, points }, index) => {
        const matches = candidates.filter((cards) =>
          readingsOf(cards).some(([place]) => place === index + 1),
        );
        const isWithin = (some) =>
          matches.some((more) => more !== some && some.every((card) => more.includes(card)));
        const pointsOf = ({ length }) => points[shape === 'groups' ? 0 : Math.min(length - min, 2)] ?? 1;
        return matches.filter((some) => !isWithin(some)).map(pointsOf);
      }),
    );

  return {
    numbers: () => ({
      isOne: Number(isOne(hand)),
      beats: Number(beats(hand)),
      place: bestOf(hand)[0],
      points: pointsAmong(subsetsOf(hand)),
      fromTop: pointsAmong(hand.map((_, index) => hand.slice(0, index + 1))),
      deadwood: leftOver(hand, false),
      discarding: sum(hand.map((_, index) => leftOver(hand.toSpliced(index, 1), false))),
      laidOff: leftOver(hand, pile.length > 0),
      extending: pile.length === 0 ? 0 : hand.filter((card) => isOne([...pile, card])).length,
      order: compare(bestOf(hand), bestOf(pile)),
    }),
    plays: () =>
      unique(
        subsetsOf(hand)
          .filter(beats)
          .map((cards) => keyOf(cards.map(nameOf))),
      ),
  };
}
