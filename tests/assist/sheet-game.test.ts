import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { borrowedDeck, fitOf, rulesOf } from '../../src/assist/sheet-rules';
import { buildImported } from '../../src/assist/sheet-texts';
import { importCards } from '../../src/cli/commands/cards-into';
import { readSheetFile } from '../../src/files/sheets/sheet-file';
import { findStartingDeck } from '../../src/files/sheets/starts';
import { starters } from '../../src/files/shipped';
import { compileGame } from '../../src/game/compile';
import { textFault } from '../../src/game/text-checks';
import { plan, read } from '../files/sheet-support';
import { draftOf } from '../support/games';

const EMBER = readFileSync('tests/assist/texts/ember-market.csv', 'utf8');
const RULES = starters.map(({ id }) => ({ id, rules: rulesOf(draftOf(`starters/${id}`)) }));
const BUILDER = RULES.find(({ id }) => id === 'deck-builder').rules.draft;

const into = async (game, sheet) => importCards(game, await read(sheet, game));

test.each([
  ['deck-builder', EMBER],
  ['deck-builder', 'Name,Cost,Text\nHerb,1,Gain 1 life.\nBolt,2,Lose 1 mana.\n'],
  ['duel', 'Name,Type,Mana,ATK,HP\nImp,Creature,1,2,1\nOgre,Creature,4,5,4\n'],
  ['shedding', 'Name,Color,Number\nA,Red,1\nB,Red,2\nC,Blue,3\n'],
  ['simple', 'Name,Copies\nAxe,2\nBow,3\n'],
])('the rules that suit a sheet best: %s', async (best, sheet) => {
  const file = await readSheetFile(sheet);
  const scores = RULES.map(({ rules }) => fitOf(rules, file, []).score);
  expect(RULES[scores.indexOf(Math.max(...scores))].id).toBe(best);
});

test('with the defaults, a sheet gives a game of its own cards, in their places and colours', async () => {
  const { draft, cards } = await into(BUILDER, EMBER);
  const { definition, faces } = compileGame(draft);
  expect(definition.cards).toHaveLength(30);
  expect(cards.filter((card) => card.read !== 'whole')).toEqual([]);
  expect(definition.cards.flatMap(({ id, zone }) => (zone === 'deck' ? id : []))).toEqual([
    'copper_penny',
    'rusty_dagger',
  ]);
  expect(new Set(faces.map(({ color }) => color)).size).toBe(5);
  expect(draft.tags.red.color).toBe('#c0392b');
});

test.each([
  ['a tick', 'Name,Qty,Cost,Starting\nA,7,1,x\nB,3,2,\n', ['A']],
  ['free cards', 'Name,Qty,Cost\nA,7,\nB,3,0\nC,2,3\nD,2,4\n', ['A', 'B']],
  ['too few free cards', 'Name,Qty,Cost\nA,2,0\nC,2,3\nD,2,4\n', undefined],
  ['a rarity', 'Name,Qty,Cost,Rarity\nA,7,2,Basic\nC,2,3,Rare\n', undefined],
])('a starting deck, from %s', async (_name, sheet, labels) => {
  expect(findStartingDeck(BUILDER, await read(sheet, BUILDER))?.cards.map(({ label }) => label)).toEqual(
    labels,
  );
});

test('a row is not merged with a card of the same name that no sheet gave, but is with its own', async () => {
  const starter = draftOf('starters/deck-builder');
  const first = await into(starter, 'Name,Cost,Text\nHealer,2,Gain 4 life.\nSage,1,Ponder.\nRock,1,\n');
  expect(first.cards.map(({ id, read }) => `${id} ${read}`)).toEqual([
    'healer_2 whole',
    'sage none',
    'rock blank',
  ]);
  expect(first.draft.cards.healer).toEqual(starter.cards.healer);
  const { draft, cards } = await into(first.draft, 'Name,Cost,Text\nHealer,2,Gain 5 life.\n');
  expect(cards).toEqual([{ id: 'healer_2', read: 'whole' }]);
  expect(draft.cards.healer_2.abilities[0].effects[0].authored.params.amount).toBe(5);
});

test('a text taken for a card built by hand marks it, and replaces nothing', async () => {
  const starter = draftOf('starters/deck-builder');
  const { cards } = buildImported(
    await plan(starter, 'Name,Text\nKnight,Draw a card.\n', { prefersSheet: true }),
  );
  expect([textFault(cards.knight), cards.knight.abilities]).toEqual([
    'changed_text',
    starter.cards.knight.abilities,
  ]);
});

test('rules in several columns make one text, each under its timing', async () => {
  const { draft } = await into(
    BUILDER,
    'Name,Cost,Description,Effect 1,Effect 2,Scrap ability\nPod,2,A small ship.,Draw a card.,Gain 1 coin.,Gain 3 combat.\nHull,1,A big ship.,Gain 1 life.,-,\n',
  );
  expect(draft.cards.pod).toMatchObject({
    text: 'Draw a card.\nGain 1 coin.\nScrap: Gain 3 combat.',
    notes: 'A small ship.',
  });
  expect(draft.cards.pod.abilities.map(({ kind }) => kind)).toEqual([undefined, 'activated']);
});

test('a text that repeats a column of effects is doubted', async () => {
  const { warnings } = await into(BUILDER, 'Name,Cost,Coins,Text\nPurse,2,2,Gain 2 coins.\n');
  expect(warnings.join()).toMatch(/“Coins” and the text .* “Purse”, so it happens twice/);
});

test('only a sheet with no starting deck borrows the example one', async () => {
  const { rules } = RULES.find(({ id }) => id === 'deck-builder');
  const borrowed = async (sheet) => Object.keys(borrowedDeck((await into(BUILDER, sheet)).draft, rules));
  expect(await borrowed('Name,Cost\nPenny,1\nSword,2\n')).toEqual(['penny_2', 'recruit']);
  expect(await borrowed('Name,Cost,Type\nPenny,0,Starter\nSword,2,Item\n')).toEqual([]);
});
