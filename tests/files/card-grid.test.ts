import { describe, expect, test } from 'vitest';
import { cardColumns, cellText } from '../../src/files/card-grid/columns';
import { rowsOfClipboard } from '../../src/files/card-grid/headings';
import { planPaste } from '../../src/files/card-grid/paste';
import { typedValue } from '../../src/files/card-grid/typed-value';
import { labelsOf } from '../../src/game/labels';
import { effect, fx } from '../support/authored';

const priced = (cost) => ({ attributes: { cost } });
const draft = {
  zones: { deck: { label: 'Draw pile' } },
  card_types: { beast: { attributes: { cost: 4 } } },
  keywords: {
    poison: { parameters: { n: {} }, attributes: { venom: fx('keyword_parameter', { name: 'n' }) } },
  },
  cards: {
    rat: { zone: 'deck', copies: effect('per_player', { each: 2 }), abilities: [{ id: 'bite' }] },
    owl: priced(2),
    elk: priced(3),
    asp: { type: 'beast', keywords: { poison: { n: 2 } } },
  },
};
const labels = labelsOf(draft);
const columns = cardColumns(draft, labels);
const columnAt = (label) => columns.findIndex((column) => column.label === label);

function paste(text, column = 'Name', { hasHeadings = undefined, ...more } = {}) {
  const target = {
    columns,
    firstColumn: columnAt(column),
    cards: Object.keys(draft.cards),
    selection: 'none',
  };
  return planPaste(draft, labels, { rows: rowsOfClipboard(text), ...target, ...more }, hasHeadings);
}
const costsOf = ({ written }) => Object.values(written.draft.cards).map(({ attributes }) => attributes?.cost);

test.each([
  ['3.0', 3],
  ['+2', 2],
  ['8 ', 8],
  ['−1', -1],
  ['2,5', 2.5],
  ['.5', 0.5],
  ['1.125', 1.125],
  ['TRUE', true],
  ['007', '007'],
  ['X', 'X'],
  ['Infinity', 'Infinity'],
])('“%s” is %s', (text, value) => expect(typedValue(text)).toBe(value));

test('a cell shows what a type or keyword gives, and pasting the same leaves it inherited', () => {
  const shown = ['Cost', 'Venom'].map((label) => cellText(columns[columnAt(label)], 'asp', draft.cards.asp));
  expect(shown).toEqual(['4', '2']);
  expect(paste('Name\tCost\nAsp\t4').written.draft).toBe(draft);
});

describe('a paste with names', () => {
  test('matches cards by name, adds the rest, and keeps what it does not name', () => {
    const { written, doubts } = paste(
      'Qty\tName\tType\tHP\tKeywords\tStarts in\nƒx 2 per player\tRAT\tPest\t1\tPoison 2\tDraw pile\n3.0\tRat\tpest\t007\t\tdeck',
    );
    expect(doubts).toEqual([]);
    expect(written.draft.cards).toEqual({
      ...draft.cards,
      rat: {
        ...draft.cards.rat,
        label: 'RAT',
        type: 'pest',
        attributes: { hp: 1 },
        keywords: { poison: { n: 2 } },
      },
      rat_2: { label: 'Rat', copies: 3, type: 'pest', attributes: { hp: '007' }, zone: 'deck' },
    });
    expect(written.draft.card_types.pest).toEqual({ label: 'Pest' });
    expect(written.draft.card_attributes).toEqual({ hp: { label: 'HP' } });
  });

  test.each([
    'Card Name\tCost\nElk\t9\nYak\t5\n',
    'Card Name, Cost\r\nElk, 9\r\nYak, 5',
    'Kosten;Titel\n9;Elk\n5;Yak',
    'Price\tcard_name\n9\tElk\n\nPrice\tcard_name\n5\tYak',
  ])('reads the headings of %j', (text) => {
    const plan = paste(text);
    expect([plan.doubts, plan.written.created, plan.written.added]).toEqual([[], [], ['Yak']]);
    expect(costsOf(plan)).toEqual([undefined, 2, 9, undefined, 5]);
  });

  test('leaves out a title and a total, and says so first', () => {
    const { written, doubts } = paste('My cards\t\nName\tCost\nYak\t5\nTotal\t5');
    expect(written.added).toEqual(['Yak']);
    expect(doubts).toHaveLength(2);
  });
});

describe('a paste without names', () => {
  const selected = { cards: ['rat', 'elk'], selection: 'target' };

  test.each(['7\n8', 'Cost\n7\n8'])('%j fills the selected cards', (text) => {
    const plan = paste(text, 'Cost', selected);
    expect([plan.doubts, costsOf(plan)]).toEqual([[], [7, 2, 8, undefined]]);
  });

  test('never reaches past the selection', () => {
    const plan = paste('7\n8\n9', 'Cost', selected);
    expect([plan.doubts.length, costsOf(plan)]).toEqual([1, [7, 2, 8, undefined]]);
  });

  test.each([
    ['Cost\n7\n8', 'Name', 'No heading says Name'],
    ['Gold\nSilver', 'Name', 'would rename cards'],
    ['Hero\nVillain', 'Type', 'types or tags that the game lacks'],
    ['Toll\n7\n8', 'Cost', '“Toll” is no number'],
    ['1\n\n3', 'Cost', 'would erase'],
    ['1\n2\n3\n4\n5', 'Cost', 'cards with no name'],
  ])('%j under %s is doubted', (text, column, words) => {
    expect(paste(text, column).doubts.join()).toContain(words);
  });

  test('takes the designer’s word about headings', () => {
    const { written } = paste('Toll\n7\n8', 'Cost', { hasHeadings: true });
    expect(written.draft.cards.owl.attributes).toEqual({ cost: 2, toll: 8 });
  });

  test.each([
    ['Attic\t1', 'Starts in', 'Rat, Starts in: There is no zone “Attic”.'],
    ['1,000\n2', 'Cost', 'could be thousands or a fraction'],
    [Array(12).fill('1').join('\t'), 'Cost', 'past the last column'],
  ])('%j under %s is refused', (text, column, words) => {
    expect(paste(text, column).refusal).toContain(words);
  });
});
