import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { exportCards } from '../../src/files/sheets/export';
import { loadShipped, shippedGames } from '../../src/files/shipped';
import { compileGame } from '../../src/game/compile';
import { plan } from './sheet-support';

const GAME = {
  format_version: 1,
  zones: { deck: {}, hand: {}, play: { in_play: true } },
  trackers: { combat: { label: 'Combat', reset: 'turn' } },
  cards: {},
};
const SHEET = `Name,Qty,Cost,Type,Faction,Keywords,Attack,Rare,Text
Viper,3,2,Ship,Red,"Guard, Poison 2",4,x,Bite hard.
Mule,2,1,Base,Blue,,,,Carry one thing.
`;
const BY_HAND = { id: 'mine', effects: [{ authored: { preset: 'draw' } }] };
const errorsOf = (draft) => compileGame(draft).problems.filter(({ severity }) => severity === 'error');
const csvOf = (draft) => exportCards(draft, compileGame(draft).faces);

async function imported(sheet = SHEET) {
  const { draft } = await plan(GAME, sheet);
  draft.cards.mule.abilities = [BY_HAND];
  draft.cards.mule.tags.push('slow');
  return draft;
}

describe('a first import', () => {
  test('feeds attributes, types, tags, keywords and effects, and changes nothing in place', async () => {
    const { draft, added } = await plan(GAME, SHEET);
    expect(added.map(({ id }) => id)).toEqual(['viper', 'mule']);
    expect(draft.cards.viper).toMatchObject({
      zone: 'deck',
      copies: 3,
      type: 'ship',
      attributes: { cost: 2 },
      tags: ['red', 'rare'],
      keywords: { guard: {}, poison: { n: 2 } },
      abilities: [{ effects: [{ authored: { preset: 'gain', params: { tracker: 'combat', amount: 4 } } }] }],
    });
    expect(errorsOf(draft)).toEqual([]);
    expect(GAME.cards).toEqual({});
  });

  test('fills decks, and remembers the columns', async () => {
    const sheet = 'Name,Elves,Orcs\nBow,3,\nAxe,1,4\n';
    const { draft } = await plan(GAME, sheet, { zone: '' }, [{ roles: ['name', 'deck:elves', 'deck:orcs'] }]);
    expect(draft.decks.orcs).toEqual({ label: 'Orcs', zone: 'deck', cards: { axe: 4 } });
    const again = await plan(draft, sheet.replace('Bow,3,', 'Bow,,2'));
    expect([again.draft.decks.elves.cards, again.draft.decks.orcs.cards]).toEqual([
      { axe: 1 },
      { axe: 4, bow: 2 },
    ]);
  });

  test('gives any name a valid id', async () => {
    const { draft } = await plan(
      GAME,
      'Name,Type,__proto__\n__proto__,constructor,a\nconstructor,♠,b\n♥,♣,c\n♦,exhausted,d\n',
    );
    expect(Object.keys(draft.cards)).toHaveLength(4);
    expect(Object.keys(draft.card_types)).toHaveLength(4);
    expect(errorsOf(draft)).toEqual([]);
  });

  test.each([
    ['separate', [2, 3]],
    ['merge', [5]],
    ['first', [2]],
  ])('settles duplicates: %s', async (answer, copies) => {
    const { draft } = await plan(GAME, 'Name,Qty,Cost\nAxe,2,1\nAxe,3,2\n', {
      duplicates: new Map([['row 2', answer]]),
    });
    expect(Object.values(draft.cards).map((card) => card.copies)).toEqual(copies);
  });

  test('is refused over a limit', async () => {
    expect((await plan(GAME, 'Name,Qty\nAxe,20001\n')).refusal).toMatch(/limit is 20,000/);
    const many = Array.from({ length: 5001 }, (_, index) => `c${index}`).join('\n');
    expect((await plan(GAME, `Name\n${many}`)).refusal).toMatch(/limit is 5,000/);
  });
});

describe('importing again', () => {
  test('the same sheet changes nothing', async () => {
    const game = await imported();
    const again = await plan(game, SHEET);
    expect(again).toMatchObject({ added: [], changed: [], unchanged: 2 });
    expect(again.draft).toEqual(game);
  });

  test('refreshes what columns feed, keeps work by hand, and flags changed text', async () => {
    const sheet = SHEET.replace(',4,x,Bite hard', ',,,Bite not')
      .replace('Blue', 'Green')
      .replace('one thing', 'two things');
    const { draft, changed } = await plan(await imported(), sheet);
    expect(draft.cards.viper).toMatchObject({ tags: ['red'], abilities: [] });
    expect(draft.cards.mule).toMatchObject({ tags: ['slow', 'green'], abilities: [BY_HAND] });
    expect(changed.map(({ id, needsReview }) => [id, needsReview])).toEqual([
      ['viper', false],
      ['mule', true],
    ]);
    expect(changed[0].changes).toContainEqual(
      expect.objectContaining({ heading: 'Attack', before: '4', after: '' }),
    );
  });

  test('says when a column doubles an effect built by hand', async () => {
    const effects = [{ authored: { preset: 'gain', params: { tracker: 'combat' } } }];
    const { changed } = await plan(
      { ...GAME, cards: { axe: { abilities: [{ effects }] } } },
      'Name,Attack\naxe,1\n',
      { ticks: new Map([['change axe effect:gain:combat', true]]) },
    );
    expect(changed[0].doubled).toEqual(['Attack']);
  });

  test('asks about a likely rename, and removes only when told to', async () => {
    const [game, sheet] = [await imported(), SHEET.replace('Mule', 'Donkey')];
    const asked = await plan(game, sheet);
    expect(asked.renames).toMatchObject([{ cardId: 'mule', row: { label: 'Donkey' } }]);
    expect(Object.keys(asked.draft.cards)).toEqual(['viper', 'mule', 'donkey']);
    expect(
      Object.keys((await plan(game, sheet, { ticks: new Map([['remove mule', true]]) })).draft.cards),
    ).toEqual(['viper', 'donkey']);
    const renamed = await plan(game, sheet, { renames: new Map([['row 3', true]]) });
    expect(renamed.draft.cards.mule).toMatchObject({ label: 'Donkey', abilities: [BY_HAND] });
  });

  test('follows an id through a rename, but not row numbers that have shifted', async () => {
    const { draft } = await plan(GAME, 'ID,Name\n1,Axe\n2,Bow\n');
    const renamed = await plan(draft, 'ID,Name\n1,Hatchet\n2,Bow\n');
    expect([renamed.draft.cards.axe.label, renamed.added, renamed.renames]).toEqual(['Hatchet', [], []]);
    const shifted = await plan(draft, 'ID,Name\n1,Net\n2,Axe\n3,Bow\n');
    expect(Object.entries(shifted.draft.cards).map(([id, { label }]) => `${id} ${label}`)).toEqual([
      'axe Axe',
      'bow Bow',
      'net Net',
    ]);
  });
});

describe('the merge with the last import', () => {
  const offered = ({ differing }) =>
    differing.flatMap(({ id, changes }) =>
      changes.map(({ heading, ticked, doubt }) => `${id} ${heading} ${ticked ? 'ticked' : doubt}`),
    );

  test('keeps whatever was tuned in the game while its cell stayed', async () => {
    const game = await imported();
    Object.assign(game.cards.viper, {
      label: 'Adder',
      copies: 9,
      type: 'base',
      text: 'Hiss.',
      tags: ['rare'],
    });
    game.cards.viper.attributes.cost = { authored: { preset: 'by_player_count', params: { 2: 1 } } };
    game.cards.viper.keywords.poison.n = 5;
    game.cards.viper.abilities[0].effects[0].authored.params.amount = 1;
    game.card_types.base.label = 'Station';
    const again = await plan(game, SHEET.replace('Mule,2,1', 'Mule,2,6'));
    expect(offered(again)).toEqual([
      ...['Name', 'Qty', 'Cost', 'Type', 'Tags', 'Keywords', 'Attack', 'Text'].map(
        (name) => `viper ${name} here`,
      ),
      'mule Cost ticked',
    ]);
    expect([again.draft.cards.viper, again.draft.card_types]).toEqual([game.cards.viper, game.card_types]);
    expect([again.draft.cards.mule.attributes.cost, again.added]).toEqual([6, []]);
  });

  test('takes the sheet’s value by default only where the game still has the last one', async () => {
    const sheetOf = (cost) => `Name,Cost,Deck: a\nAxe,${cost},${cost}\n`;
    const cost = fc.integer({ min: 1, max: 3 });
    const property = fc.asyncProperty(cost, cost, cost, async (base, ours, theirs) => {
      const { draft: game } = await plan(GAME, sheetOf(base));
      game.cards.axe.attributes.cost = game.decks.a.cards.axe = ours;
      const { draft } = await plan(game, sheetOf(theirs));
      const merged = ours === base ? theirs : ours;
      expect([draft.cards.axe.attributes.cost, draft.decks.a.cards.axe]).toEqual([merged, merged]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('does what is ticked and nothing else', async () => {
    const game = await imported();
    game.cards.viper.attributes.cost = 7;
    const sheet = `${SHEET.replace('3,2,Ship', '3,4,Beast')}Newt,1,1,Frog,Green,,,,Swim.\n`;
    expect(offered(await plan(game, sheet))).toEqual(['viper Cost both', 'viper Type ticked']);
    const ticks = new Map([
      ['change viper attribute:cost', true],
      ['change viper type', false],
      ['add row 4', false],
    ]);
    const { draft } = await plan(game, sheet, { ticks });
    expect(draft.cards.viper).toMatchObject({ type: 'ship', attributes: { cost: 4 } });
    expect([Object.keys(draft.cards), draft.card_types]).toEqual([['viper', 'mule'], game.card_types]);
  });

  test('never ticks a card built by hand, even after an import that agreed with it', async () => {
    const game = { ...GAME, cards: { axe: { label: 'Axe', attributes: { cost: 2 } } } };
    const { draft } = await plan(game, 'Name,Cost\nAxe,2\nBow,1\n');
    const again = await plan(draft, 'Name,Cost,Text\nAxe,3,Chop.\nBow,1,Shoot.\n');
    expect(offered(again)).toEqual(['axe Cost own', 'axe Text own', 'bow Text ticked']);
    expect(again.draft.cards.axe).toEqual(game.cards.axe);
  });

  test('does not bring back a deleted card unasked', async () => {
    const game = await imported();
    delete game.cards.mule;
    const again = await plan(game, SHEET);
    expect(again).toMatchObject({ added: [], newCards: [{ label: 'Mule', wasLeftOut: true }] });
  });
});

describe('an exported sheet', () => {
  test.each(shippedGames.map(({ id }) => id))('of %s comes back unchanged', async (id) => {
    const game = await loadShipped(id);
    const { draft, added, differing, missing } = await plan(game, csvOf(game));
    expect([added, differing, missing]).toEqual([[], [], []]);
    expect({ ...draft, from_sheet: undefined }).toEqual(game);
  });

  test('holds no formula, and gives any text back', async () => {
    const start = fc.constantFrom('=', '+', '-', '@', "'=", "'", '"', '#', '', '\t=', ' +');
    const text = fc
      .tuple(start, fc.string({ unit: fc.constantFrom(...'a1=,;"\'(é \n') }))
      .map(([first, rest]) => `${first}${rest}z`);
    const property = fc.asyncProperty(text, text, async (label, words) => {
      const game = {
        ...GAME,
        cards: { one: { label, zone: 'deck', text: words, attributes: { name: words, count: -2 } } },
      };
      const csv = csvOf(game);
      expect(
        Papa.parse(csv, { delimiter: ',' })
          .data.flat()
          .filter((cell) => /^\s*[=+@-]/.test(cell)),
      ).toEqual(['-2']);
      expect((await plan(game, csv)).draft.cards).toEqual(game.cards);
      const [fresh] = Object.values((await plan(GAME, csv)).draft.cards);
      expect([fresh.text, fresh.attributes]).toEqual([words.trim(), { name: words.trim(), count: -2 }]);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});
