import { expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { idRefusal } from '../../src/game/edits/change-id';
import { USUAL_DECKS, addStandardDeck, deckMistake } from '../../src/game/edits/standard-deck';
import { SECTIONS } from '../../src/game/format/sections';

const made = (plan, draft = { format_version: 1 }) => addStandardDeck(draft, plan);
const cardsOf = (draft) => compileGame(draft).definition.cards;
const { full, colours } = USUAL_DECKS;

test.each(Object.values(USUAL_DECKS))('$label compiles to as many cards as it says', ({ label, plan }) => {
  const said = label.match(/\d+(?= cards| jokers)/g)?.reduce((sum, count) => sum + Number(count), 0) ?? 40;
  expect(cardsOf(made(plan)).reduce((sum, { copies }) => sum + copies, 0)).toBe(said);
});

test('a suit is written once, and is both an attribute and a tag that colours the card', () => {
  const draft = made({ ...full.plan, values: [{ label: 'Card points', byRank: { Q: 3 } }] });
  expect(draft.cards.queen_of_hearts.tags).toBeUndefined();
  const { definition, faces } = compileGame(draft);
  expect(definition.cards.find(({ id }) => id === 'queen_of_hearts')).toMatchObject({
    tags: ['hearts'],
    attributes: { suit: 'Hearts', rank: 12, card_points: 3 },
  });
  expect(faces.find(({ id }) => id === 'queen_of_hearts').color).toBe(draft.tags.hearts.color);
  expect(idRefusal(draft, SECTIONS.tags, 'cups', 'hearts')).toMatch(/by an attribute/);
});

test('repeated numbers are copies, and a second deck leaves the first alone', () => {
  const once = made({ ...colours.plan, ranks: '1, 1, 1 to 3; -1' });
  expect(cardsOf(once).filter(({ tags }) => tags.includes('red'))).toMatchObject([
    { id: 'red_1', copies: 3 },
    { id: 'red_2', copies: 1 },
    { id: 'red_3', copies: 1 },
    { id: 'red_minus_1', attributes: { number: -1 } },
  ]);
  expect(made(colours.plan, once).cards).toMatchObject({ ...once.cards, red_1_2: { zone: 'deck_2' } });
});

test.each([
  [{ ranks: '2-10 Knight' }, /“Knight” is not a number/],
  [{ ranks: '1-999999' }, /at most 200/],
  [{ ranks: ' ' }, /at least one/],
  [{ suits: [full.plan.suits[0], full.plan.suits[0]] }, /name of its own/],
  [{ values: [{ label: 'Rank', byRank: {} }] }, /name of its own/],
  [{ copies: null }, /at least one copy/],
  [{ copies: 1000 }, /20000 in all/],
])('%j is refused with its cause', (change, message) => {
  expect(deckMistake({ ...full.plan, ...change })).toMatch(message);
});
