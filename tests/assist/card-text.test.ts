import { describe, expect, test } from 'vitest';
import {
  buildTexts,
  cardsLeftOut,
  complete,
  questionsAbout,
  readText,
  teachExample,
  teachWords,
  typeText,
} from '../../src/assist/card-text';
import { untrueNotice } from '../../src/game/card-face';
import { exportGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { changeId } from '../../src/game/edits/change-id';
import { entriesIn } from '../../src/game/edits/entries';
import { setAt } from '../../src/game/edits/keys';
import { SECTIONS } from '../../src/game/format/sections';
import { acceptText, withText } from '../../src/game/text-checks';
import { effect, formula } from '../support/authored';
import { rowsOf, starterWith } from './card-texts';

const GAME = starterWith({}, { tags: { red: {}, blue: {} } });

/** The generated text of what was read, or how the reading ended. */
function read(text, draft = GAME) {
  const reading = readText(draft, text);
  return reading.status === 'whole' ? reading.meaning.wording.join('\n') : reading.status;
}

const marksOf = (draft) =>
  Object.fromEntries(compileGame(draft).problems.map(({ subject, code }) => [subject, code]));

test('a lesson that writes out each 1 holds for other numbers, and one that does not says so', () => {
  const cards = { mole: { text: 'Burrow 1.' }, queen: { text: 'Burrow 2.' } };
  const { draft, readings } = buildTexts(starterWith(cards));
  const [question] = questionsAbout(draft, readings);
  const written = teachWords(draft, 'Burrow 1', 'Draw 1 card, then discard 1 card');
  expect(read('Burrow 2', written)).toBe('Draw 2 cards. Discard 2 cards.');
  expect(cardsLeftOut(written, question)).toEqual([]);
  const vague = teachWords(draft, 'Burrow 1', 'Draw a card, then discard a card');
  expect(cardsLeftOut(vague, question).map(({ id }) => id)).toEqual(['queen']);
});

test.each([
  [
    'You may put the next card you buy on top of your deck.',
    'You may choose that the next card that you get from the Market this turn goes onto your Deck.',
  ],
  [
    'You may choose that each opponent discards a card.',
    'You may choose that each opponent discards a card.',
  ],
])('an optional effect that is no order is a whole sentence, and reads back: %s', (text, wording) => {
  expect([read(text), read(wording)]).toEqual([wording, wording]);
});

describe('reading', () => {
  test('plain phrases', () => {
    expect(rowsOf('plain-phrases').map(({ Text }) => read(Text))).toMatchInlineSnapshot(`
      [
        "Choose a player, then the target player loses 2 Life.",
        "+2 Life.",
        "+2 Coins.",
        "+2 Life.",
        "Each player discards a card.",
        "Look at the cards in your opponent's Hand.",
        "Choose one of the cards in your Deck. Move the chosen card to your Hand.",
        "You may move this card to the Scrap heap and gain 2 Coins.",
        "Each opponent discards a card.",
        "Move a card from your Hand onto your Deck.",
        "If you have at least 3 Coins, draw a card.",
        "Look at the top 3 cards of your Deck. Move the seen card to your Looked at. Put the cards in your Looked at onto your Deck in any order.",
        "Draw a card.",
        "Swap your Hand with each other player's.",
        "Draw 2 cards.",
        "Points: 2 times the number of Penny cards in your Deck, Hand, play area and Discard pile.",
        "Draw a card. +2 Coins.",
      ]
    `);
  });

  test.each([
    ['Hit for 3.', '+3 Combat.'],
    [
      'Gain 3 combat. If you have 9 life or less, gain 2 more.',
      '+3 Combat. If you have at most 9 Life, +2 Combat.',
    ],
    ['Gain 3 combat and 1 coin. If you have 9 life or less, gain 2 more.', 'unread'],
    [
      'Gain 2 coins. If your hand is empty, gain 4 instead.',
      'If your Hand is empty, +4 Coins; otherwise +2 Coins.',
    ],
    ['Banish this card to draw 2 cards.', 'You may move this card to the Scrap heap and draw 2 cards.'],
    ['Lose 3 life to draw a card.', 'If you have at least 3 Life, you may lose 3 Life and draw a card.'],
    ['Your next purchase costs 1 less.', 'The next card that you buy this turn costs 1 less.'],
    ['Your next purchase costs 1 life less.', 'unread'],
    ['Buy a card costing 3 or less.', 'unread'],
    ['Gain 2 life this turn.', 'unread'],
    ["You may discard a card. If you can't, lose 2 life.", 'unread'],
    ['Gain 2 coins for each Red card in your hand (max 3).', 'unread'],
    ['Look at the top 3 cards of your deck. Draw one.', 'ambiguous'],
    ['No effect.', ''],
  ])('other designers’ words: %s', (text, wording) => {
    expect(read(text)).toBe(wording);
  });

  test('a card that is destroyed in the hand leaves the game', () => {
    const [effect] = readText(GAME, 'Destroy a card in your hand.').meaning.abilities[0].effects;
    expect(effect.authored.preset).toBe('trash');
  });

  test('traps are read rightly or not at all', () => {
    expect(Object.fromEntries(rowsOf('traps').map(({ Name, Text }) => [Name, read(Text)])))
      .toMatchInlineSnapshot(`
      {
        "Bad Loan": "Lose 1 Life. Lose 2 Coins.",
        "Bargain": "You may discard a card and draw 2 cards.",
        "Cold Snap": "Draw a card. If the drawn card is Penny, +2 Coins.",
        "Comrade": "When you play another card: +1 Coin.",
        "Either Way": "Choose one: +2 Coins; or draw a card.",
        "Ferry": "Choose one of the cards in your Deck. Move the chosen card to your Hand. Discard a card.",
        "Fork in the Road": "Choose one: +2 Coins; or draw 2 cards.",
        "Gamble": "unread",
        "Hex": "Each opponent discards a card, then draws a card.",
        "Highway Toll": "Each opponent loses 1 Life, then loses 2 Coins.",
        "Late Harvest": "When your turn starts: +2 Coins.",
        "Lucky Find": "unread",
        "Manor": "Points: 3.",
        "Offering": "As often as you like, if your Hand is not empty: Discard a card. +2 Coins.",
        "Old Anvil": "Scrap (once a turn): Move this card to the Scrap heap. +4 Combat.",
        "Optional Draw": "+1 Coin. You may draw a card.",
        "Optional Tithe": "Each player may discard a card.",
        "Raid": "unread",
        "Spent Charm": "+1 Coin. Move this card to your Discard pile.",
        "Tax": "Draw 2 cards. Choose one: lose 1 Coin (if you have at least 1 Coin); or discard a card.",
        "Thorn Hedge": "Lose 2 Life.",
      }
    `);
  });

  test.each([
    [
      'Each opponent discards a card or loses 2 life.',
      'Each opponent chooses one: discard a card; or lose 2 Life.',
    ],
    ['Each opponent discards a card, then draw a card.', 'Each opponent discards a card. Draw a card.'],
    [
      'Each player gains 1 coin for each card in their hand.',
      'Each player gets +1 Coin for each card in their Hand.',
    ],
    ['Gain {coin}{coin} and {combat}.', '+2 Coins. +1 Combat.'],
    [
      'Gain 1 coin. If you have no life, gain 4 coins instead.',
      'If you have no Life, +4 Coins; otherwise +1 Coin.',
    ],
    ['You may draw a card, then discard a card.', 'ambiguous'],
    ['Draw a card and gain 1 coin if you have 5 or less life.', 'ambiguous'],
    ['Scrap:\nGain 2 combat.\nDraw a card.', 'ambiguous'],
    ['If you have 3 coins, draw a card.', 'ambiguous'],
    ['Destroy a card in the market.', 'Destroy a card from the Market.'],
    ['Your opponent draws a card from your deck.', 'unread'],
    ['Gain 2 coins. Discard it.', 'unread'],
    ['Choose one:\nGain 2 coins.', 'unread'],
    ['Gain 2 coins (unless it rains).', 'unread'],
    ['constructor', 'unread'],
    [' \n', 'blank'],
  ])('%j', (text, wording) => expect(read(text)).toBe(wording));

  test('points at the words that it lacks', () => {
    const text = 'Draw a card. Gain 2 mana.';
    const [{ marks, unknown }] = readText(GAME, text).unread;
    expect([unknown, text.slice(marks[0].start, marks[0].end)]).toEqual([['mana'], 'mana']);
  });

  test('takes a preset of the designer’s own by its wording and by its name', () => {
    const effects = [effect('gain', { tracker: 'coins', amount: '@amount' }), effect('draw')];
    const plunder = {
      label: 'Plunder',
      parameters: { amount: { label: 'Amount' } },
      text: 'loot {Amount} coins',
      effects,
    };
    const draft = { ...GAME, own_presets: { plunder } };
    for (const text of ['Loot three coins.', 'Plunder 3'])
      expect(readText(draft, text).meaning.abilities).toEqual([
        { effects: [effect('own:plunder', { amount: 3 })] },
      ]);
  });

  test('offers what can come next', () => {
    expect(complete(GAME, 'Draw a card. Gain 2 co').choices).toEqual(
      expect.arrayContaining(['Coins', 'Combat']),
    );
    expect(complete(GAME, 'Trash a card from your ').choices).toContain('Discard pile');
    expect(complete(GAME, 'Wibble wo').choices).toEqual([]);
  });
});

describe('teaching', () => {
  const draft = starterWith({
    a: { text: 'Forage 2.' },
    b: { text: 'Gain 1 coin. Forage 3.' },
    c: { text: 'Gain 2 💎.' },
    d: { text: 'Combo: Draw a card.' },
    e: { text: 'Draw a card. The sea is calm.' },
  });

  test('groups sentences by shape, commonest first, and a lesson covers them all, after an export too', () => {
    const questions = questionsAbout(draft, buildTexts(draft).readings);
    expect(questions.map(({ text, cards }) => [text, cards.length])).toEqual([
      ['Forage 2', 2],
      ['Gain 2 💎', 1],
      ['Combo:', 1],
      ['The sea is calm', 1],
    ]);
    const lessons = [
      ['Forage 2', 'Draw 2 cards, then discard a card'],
      ['💎', 'Coins'],
      ['Combo:', 'If you have played 3 or more cards this turn:'],
    ];
    const taught = teachExample(
      lessons.reduce((game, lesson) => teachWords(game, ...lesson), draft),
      'The sea is calm',
      {},
    );
    const later = JSON.parse(exportGame(taught));
    expect(
      Object.keys(draft.cards)
        .slice(-5)
        .map((id) => read(draft.cards[id].text, later)),
    ).toEqual([
      'Draw 2 cards. Discard a card.',
      '+1 Coin. Draw 3 cards. Discard a card.',
      '+2 Coins.',
      'If you have played at least 3 cards this turn, draw a card.',
      'Draw a card.',
    ]);
  });

  test('an example or an answer holds for other numbers and names', () => {
    const exampled = teachExample(GAME, 'Siphon 2 Life', {
      abilities: [{ effects: [effect('lose', { tracker: 'life', amount: 2, owner: 'opponents' })] }],
    });
    expect(read('Siphon 5 coins', exampled)).toBe('Each opponent loses 5 Coins.');
    const asked = 'If you have 3 coins, draw a card';
    const meaning = readText(GAME, asked).meanings.find(({ wording }) => wording[0].includes('at least'));
    expect(read('If you have 7 life, draw a card.', teachExample(GAME, asked, meaning))).toBe(
      'If you have at least 7 Life, draw a card.',
    );
  });
});

describe('a card that does not do what it says', () => {
  const unbuilt = starterWith({ mine: { label: 'Mine', text: 'Gain 2 coins.' } });
  const built = buildTexts(unbuilt).draft;

  test('is marked until it is built or declared flavour', () => {
    expect(marksOf(unbuilt)).toEqual({ mine: 'unbuilt_text' });
    expect(untrueNotice(compileGame(unbuilt).faces)).toMatch(/^1 card does not do what it says \(Mine\)/);
    expect([built, acceptText(unbuilt, 'mine')].map(marksOf)).toEqual([{}, {}]);
  });

  test('is marked again when its text or its abilities change, but not by an export or a new id', () => {
    const amount = ['cards', 'mine', 'abilities', 0, 'effects', 0, 'authored', 'params', 'amount'];
    expect(marksOf(setAt(built, ['cards', 'mine', 'text'], 'Gain 3 coins.'))).toEqual({
      mine: 'changed_text',
    });
    expect(marksOf(setAt(built, amount, 3))).toEqual({ mine: 'changed_abilities' });
    const worded = withText({ ...GAME.cards.trader, text: 'Two coins.' }, 'Three coins.');
    expect(marksOf(setAt(GAME, ['cards', 'trader'], worded))).toEqual({ trader: 'changed_text' });
    const coins = entriesIn(built, SECTIONS.trackers).find(({ id }) => id === 'coins');
    expect(
      [JSON.parse(exportGame(built)), changeId(built, SECTIONS.trackers, coins, 'gold')].map(marksOf),
    ).toEqual([{}, {}]);
  });

  test('is marked if its trigger can never fire', () => {
    const { draft } = buildTexts(starterWith({ mine: { text: 'At the start of your turn, gain 1 coin.' } }));
    expect(marksOf(draft)).toEqual({ mine: 'silent_ability' });
    expect(
      marksOf(setAt(draft, ['phases', 1, 'on_enter', 0, 'authored', 'params', 'cards', 'zones'], 'hand')),
    ).toEqual({});
  });

  test('keeps its abilities, and what was typed, when that is not read', () => {
    const typed = typeText(GAME, 'trader', 'Gain 2 coins and dance.', { keepsWords: false });
    expect(typed.cards.trader).toMatchObject({
      text: 'Gain 2 coins and dance.',
      abilities: GAME.cards.trader.abilities,
    });
    expect(marksOf(typed)).toEqual({ trader: 'changed_text' });
  });
});

test('raw steps and free JSON Logic are worded, with denials carried inside', () => {
  const either = {
    or: [{ has_tag: { tags: ['red'], of: '$source' } }, { '>': [{ count_cards: { zones: ['hand'] } }, 0] }],
  };
  const steps = [
    {
      do: 'if',
      condition: { '!': [either] },
      then: [{ do: 'adjust', tracker: 'coins', add: { '*': [2, { count_cards: { zones: ['market'] } }] } }],
    },
  ];
  const draft = setAt(
    starterWith({ mine: { abilities: [{ effects: [{ steps }] }] } }, { tags: { red: {} } }),
    ['action_definitions', 'buy', 'requires'],
    {
      ...formula({ '!': [{ '>': [{ var: 'turn' }, 9] }] }),
      text: 'The market closes after turn 9.',
    },
  );
  const { faces, summaries } = compileGame(draft);
  expect(faces.at(-1).text).toEqual([
    'If this card is not Red and your Hand is empty, +2 Coins for each card in the Market.',
  ]);
  expect(summaries['action_definitions.buy.availability']).toBe('The market closes after turn 9.');
});
