import { describe, expect, test } from 'vitest';
import { areFreeGainsHarmless } from '../../src/bots/hazards';
import { compileGame } from '../../src/game/compile';
import { analyse } from '../../src/game/facts';
import { hashParts } from '../../src/game/hash';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { add, tinyDraft, verb } from '../engine/tiny';
import { definitionFrom, draftOf } from '../support/games';

const price = [
  { tracker: 'coins', amount: { attribute: { name: 'cost' } } },
  { tracker: 'gems', amount: { attribute: { name: 'gems' } } },
];
const buy = verb(
  [{ do: 'move', cards: '$chosen', to: 'discard' }],
  { kind: 'affordable_card_in_zone', zone: 'box', price },
  { category: 'acquire' },
);
const use = verb(
  [{ do: 'move', cards: '$chosen', to: 'play' }],
  { kind: 'card_in_zone', zone: 'hand' },
  { category: 'gain' },
);
const shop = (parts = {}) =>
  tinyDraft([add('coins', 1)], {
    trackers: { gems: {} },
    cards: { a: { zone: 'hand' }, b: { attributes: { cost: 3, gems: 1 } } },
    verbs: { buy, use },
    ...parts,
  });

function factsById(draft) {
  const game = definitionFrom(draft);
  const facts = analyse(game);
  return Object.fromEntries(
    ['verbs', 'zones', 'cards'].flatMap((section) =>
      game[section].map(({ id }, at) => [`${section}.${id}`, facts[section][at]]),
    ),
  );
}

test('verbs, zones and prices are read off the rules', () => {
  expect(factsById(shop())).toMatchObject({
    'verbs.buy': { acquires: true, keeps: true, commutes: false },
    'verbs.use': { prepares: true, routine: true, commutes: true, ends_turn: false },
    'zones.hand': { hand: true, holding: true },
    'zones.deck': { hand: false, holding: true, recurs: true },
    'zones.box': { holding: false },
    'cards.b': {
      price: [
        { tracker: 'coins', amount: 3 },
        { tracker: 'gems', amount: 1 },
      ],
    },
  });
});

test('whether a deck recycles changes no fact about a verb', () => {
  expect(factsById(shop({ zones: { deck: {} } }))['verbs.use']).toEqual(factsById(shop())['verbs.use']);
});

test('the designer’s answer reaches the bots, and is no change to the rules', () => {
  const corrected = shop({ bots: { facts: { verbs: { use: { commutes: false } } } } });
  const hasFreeAction = (draft) => {
    const match = createKernelArena(definitionFrom(draft)).createPosition();
    match.start(1);
    return match.freeAction() >= 0;
  };
  expect([shop(), corrected].map(hasFreeAction)).toEqual([true, false]);
  expect(factsById(corrected)['verbs.use']).toMatchObject({ commutes: false, prepares: true });
  expect(hashParts(corrected).rules).toBe(hashParts(shop()).rules);
  expect(hashParts(corrected).bots).not.toBe(hashParts(shop()).bots);
});

test('an answer counts for the bots’ hash whatever its zone is called', () => {
  const [yes, no] = [true, false].map((hand) =>
    hashParts(shop({ zones: { path: {} }, bots: { facts: { zones: { path: { hand } } } } })),
  );
  expect(yes.bots).not.toBe(no.bots);
});

describe('playing all of one’s money', () => {
  function dominion(edit = () => {}) {
    const draft = draftOf('dominion');
    edit(draft);
    return draft;
  }
  const commutes = (draft) => factsById(draft)['verbs.play_treasures'].commutes;

  test('takes no thought where the cards only pay', () => {
    expect(commutes(dominion())).toBe(true);
    expect(areFreeGainsHarmless(definitionFrom(dominion()))).toBe(true);
  });

  test('is a choice if one of the cards does more', () => {
    expect(commutes(dominion(({ cards }) => cards.witch.tags.push('treasure')))).toBe(false);
  });

  test('is a choice if another verb can use the hand at that time', () => {
    const draft = dominion(({ action_definitions }) =>
      action_definitions.play_action.phase_types.push('buy'),
    );
    expect(commutes(draft)).toBe(false);
  });

  test('is looked at first if only cards in hand score', () => {
    const draft = dominion(({ scoring }) => (scoring.score.authored.params.cards.zones = ['hand']));
    expect(areFreeGainsHarmless(definitionFrom(draft))).toBe(false);
  });
});

test('an answer about a verb that is gone leaves the game playable', () => {
  const { definition } = compileGame(shop({ bots: { facts: { verbs: { gone: { acquires: true } } } } }));
  expect(definition).not.toBeNull();
});
