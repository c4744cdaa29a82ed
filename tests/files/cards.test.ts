import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawFace, printFrame, sizeOf } from '../../src/files/cards/draw';
import { matchPictures } from '../../src/files/cards/picture-names';
import { printWarnings } from '../../src/files/cards/warnings';
import { pictureHashes, withoutPictures } from '../../src/files/pictures';
import { compileGame } from '../../src/game/compile';
import { CARD_SIZES, SHAPE_FIELDS } from '../../src/game/format/card-style';
import { hashParts } from '../../src/game/hash';

const measure = (text) => [...text].length * 0.55;
const draftOf = (card, more = {}) => ({ format_version: 1, zones: { deck: {} }, cards: { card }, ...more });
const faceOf = (card, more) => compileGame(draftOf(card, more)).faces[0];
const draw = (face) => drawFace(face, printFrame(sizeOf(face), face), measure);
const marksOf = (kind, card, more) => draw(faceOf(card, more)).marks.filter((mark) => mark.kind === kind);
const words = (card, more) => marksOf('text', card, more).map(({ text }) => text.trim());

test('text is whole and within the safe area, or else there is a warning', () => {
  const prose = (most) =>
    fc
      .array(fc.stringMatching(/^[a-z龍]{1,16}$/), { minLength: 1, maxLength: most, size: 'max' })
      .map((list) => list.join(' '));
  const cards = fc.record({
    label: prose(8),
    text: prose(120),
    layout: fc.constantFrom(...Object.keys(SHAPE_FIELDS.layout.choices)),
    size: fc.constantFrom(...Object.keys(CARD_SIZES)),
    attributes: fc.record({ cost: prose(2), power: prose(4) }, { requiredKeys: [] }),
  });
  const seen = { whole: 0, cut: 0 };
  const holds = (card) => {
    const face = faceOf(card);
    const { marks, frame } = draw(face);
    const texts = marks.filter(({ kind }) => kind === 'text');
    for (const { x, y, size, text } of texts) {
      expect(Math.min(x, frame.width - x) - (measure(text) * size) / 2).toBeGreaterThan(0.6);
      expect(Math.min(y, frame.height - y)).toBeGreaterThan(0.6);
    }
    const printed = texts
      .map(({ text }) => text)
      .join('')
      .replaceAll(' ', '');
    const given = [card.label, card.text, ...Object.values(card.attributes)];
    const isWhole = given.every((text) => printed.includes(text.replaceAll(' ', '')));
    if (!isWhole) expect(printWarnings(face, measure)).not.toEqual([]);
    seen[isWhole ? 'whole' : 'cut']++;
  };
  fc.assert(fc.property(cards, holds), { seed: 1, numRuns: 80 });
  expect(Math.min(seen.whole, seen.cut)).toBeGreaterThan(10);
});

test('a long name and a cost in words print whole', () => {
  const card = { label: 'Grand Cathedral of the Northern Provinces', attributes: { cost: '2 wood 1 stone' } };
  expect(words(card).join(' ')).toBe(`${card.label} 2 wood 1 stone`);
});

test('attributes that are 0 or blank do not print, apart from a cost and those told to', () => {
  const card = {
    label: 'A',
    attributes: { cost: 0, power: 0, note: ' ', armour: 0, speed: 2, flying: false, secret: 3 },
  };
  const card_attributes = { armour: { print_zero: true }, secret: { place: 'nowhere' } };
  expect(words(card, { card_attributes }).sort()).toEqual(['0', 'A', 'Armour 0', 'Speed 2']);
});

test.each([
  ['top_left', [false, false]],
  ['top_right', [true, false]],
  ['bottom_left', [false, true]],
  ['bottom_right', [true, true]],
])('an attribute can be put %s', (place, quarter) => {
  const marks = marksOf('text', { attributes: { hp: 7 } }, { card_attributes: { hp: { place } } });
  const { x, y } = marks.find(({ text }) => text.endsWith('7'));
  expect([x > 7, y > 10]).toEqual(quarter);
});

test('tokens and amounts become icons, and a token that names nothing is reported', () => {
  const card = { text: '{Ore}{coin} {icon:dragon-head} {rage} {nope} Gain 2 Ore.' };
  const more = { trackers: { ore: { label: 'Ore', icon: 'ore' }, rage: { label: 'Rage' } } };
  expect(marksOf('icon', card, more).map(({ name }) => name)).toEqual([
    'ore',
    'two-coins',
    'dragon-head',
    'ore',
  ]);
  expect(words(card, more).join(' ')).toContain('Rage {nope}');
  expect(printWarnings(faceOf(card, more), measure)).toEqual([expect.stringContaining('{nope}')]);
});

test.each([
  ['Seven of Hearts', { suit: 'Hearts', rank: 7 }, '7', 7, '#c4172c'],
  ['Ace of Spades', { suit: 'Spades', rank: 14 }, 'A', 1, '#1d1a16'],
  ['TC', { suit: 1, rank: 8 }, '10', 10, '#1d1a16'],
  ['Pair', { suit: '♦', rank: 2 }, '2', 2, '#c4172c'],
])('%s is a playing card with no setting', (label, attributes, index, pips, color) => {
  expect(words({ label, attributes }).filter((text) => text === index)).toHaveLength(2);
  expect(marksOf('icon', { label, attributes }).map(({ fill }) => fill)).toEqual(Array(pips + 2).fill(color));
});

test('a colour and a number make a playing card that names its colour', () => {
  expect(words({ label: 'Blue 0', attributes: { colour: 'Blue', number: 0 } })).toEqual([
    '0',
    'Blue',
    '0',
    '0',
  ]);
});

test('the look changes no rule, and a back’s picture travels with the game', () => {
  const card_style = { size: 'mini', back: { image: 'abc' } };
  const styled = draftOf({ zone: 'deck', layout: 'full_art', icon: 'crown' }, { card_style });
  expect(hashParts(styled).rules).toBe(hashParts(draftOf({ zone: 'deck' })).rules);
  expect([pictureHashes(styled), pictureHashes(withoutPictures(styled))]).toEqual([['abc'], []]);
});

test('pictures find their cards by the names that people give files', () => {
  const cards = Object.entries({
    elan: 'Élan Vital',
    w1: 'Wolf',
    w2: 'Wolf',
    two: '2 of Clubs',
    ryu: '龍',
    imp: 'Imp',
  });
  const names = [
    '03_elan-vital (1).PNG',
    'wolf.jpg',
    'w2.png',
    '2_of_clubs.png',
    '龍.webp',
    'imp art.png',
    'Imp.png',
    'x.png',
  ];
  const matches = matchPictures(
    names.map((name) => ({ name })),
    cards.map(([id, label]) => ({ id, label })),
  );
  expect(matches.map((match) => match.reason ?? match.cards.join())).toEqual([
    'elan',
    'w1',
    'w2',
    'two',
    'ryu',
    '“Imp.png” is for the same card.',
    'imp',
    'No card has this name.',
  ]);
});
