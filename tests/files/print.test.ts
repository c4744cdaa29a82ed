import { crc32 } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { cardPictures } from '../../src/files/print/card-pictures';
import { lotsOf, lotsSince, startingCards, totalOf } from '../../src/files/print/copies';
import { PAPERS, sheetsOf } from '../../src/files/print/sheets';
import { addressOf, tabletopSimulator } from '../../src/files/print/tabletop-simulator';
import { virtualTabletop } from '../../src/files/print/virtual-tabletop';
import { compileGame } from '../../src/game/compile';
import { CARD_SIZES } from '../../src/game/format/card-style';

const byPlayers = { authored: { preset: 'by_player_count', params: { 2: 8, default: 12 } } };
const draftOf = (cards = {}, more = {}) => ({
  format_version: 1,
  players: { min: 2, max: 3, decks: ['red', 'blue'] },
  zones: { deck: { visibility: 'nobody' }, hand: { visibility: 'owner' }, market: { scope: 'shared' } },
  trackers: { life: { start: 20 } },
  cards: {
    own: { zone: 'deck', copies: 2 },
    pile: { zone: 'market', copies: byPlayers },
    imp: {},
    token: {},
    ...cards,
  },
  decks: {
    red: { zone: 'deck', cards: { imp: 100 }, back: { color: '#ff0000' } },
    blue: { zone: 'deck', cards: { imp: 10 } },
    spare: { zone: 'deck', cards: { imp: 1 } },
  },
  ...more,
});
const lots = (draft, players = 2) => lotsOf(draft, compileGame(draft), players);
const counts = (list) =>
  Object.fromEntries(list.map(({ face }) => [face.id, totalOf(list.filter((lot) => lot.face === face))]));

describe('copies', () => {
  test('follow the players, their zones and their decks, and say so', () => {
    expect(counts(lots(draftOf()))).toEqual({ own: 4, pile: 8, imp: 111, token: 1 });
    expect(counts(lots(draftOf(), 3))).toEqual({ own: 6, pile: 12, imp: 211, token: 1 });
    expect(lots(draftOf(), 3).map(({ reason, back }) => [reason, back.color])).toEqual([
      ['2 in Deck × 3 players', undefined],
      ['12 in Market', undefined],
      ['10 in the deck Blue', undefined],
      ['100 in the deck Red × 2 players', '#ff0000'],
      ['1 in the spare deck Spare', undefined],
      ['1, as it starts nowhere', undefined],
    ]);
  });

  test('since a version: every copy of a changed card, and only the added copies of the others', () => {
    const now = draftOf({
      own: { zone: 'deck', copies: 3, notes: 'Not printed' },
      pile: { zone: 'market', copies: byPlayers, attributes: { cost: 1 } },
      fresh: { zone: 'market' },
    });
    expect(counts(lotsSince(lots(now), lots(draftOf()), true))).toEqual({
      own: 2,
      pile: 8,
      imp: 0,
      token: 0,
      fresh: 1,
    });
  });

  test('a set printed for two lacks the third player’s cards', () => {
    const added = lotsSince(lots(draftOf(), 3), lots(draftOf(), 2), true);
    expect(counts(added)).toEqual({ own: 2, pile: 4, imp: 100, token: 0 });
  });

  test('a new back counts only where backs are printed', () => {
    const now = lots(draftOf({}, { card_style: { back: { color: '#00ff00' } } }));
    expect([true, false].map((withBacks) => totalOf(lotsSince(now, lots(draftOf()), withBacks)))).toEqual([
      24, 0,
    ]);
  });

  test('the starting cards are worked out for the table', () => {
    expect(startingCards(compileGame(draftOf()).definition, 3)).toEqual([
      { term: 'Deck', text: '2 Own for each player.' },
      { term: 'Market', text: '12 Pile.' },
    ]);
  });
});

test.each(Object.keys(CARD_SIZES))('%s cards keep clear of each other and of the paper’s edge', (size) => {
  const all = lots(draftOf({}, { card_style: { size } }));
  for (const paper of Object.keys(PAPERS)) {
    for (const bleed of [0, 1, 2, 3]) {
      const pages = sheetsOf(all, { paper, bleed, backs: 'none', savesInk: false });
      expect(pages.flatMap(({ cards }) => cards)).toHaveLength(124);
      const [{ cards, width, height }] = pages;
      const sides = [CARD_SIZES[size].width, CARD_SIZES[size].height].map((side) => side + 2 * bleed - 0.001);
      const [across, down] = cards[0].turn === 0 ? sides : sides.reverse();
      for (const { x, y } of cards) {
        expect(
          Math.min(Math.min(x, width - x) - across / 2, Math.min(y, height - y) - down / 2),
        ).toBeGreaterThan(6);
        expect(
          cards.filter((other) => Math.abs(other.x - x) < across && Math.abs(other.y - y) < down),
        ).toHaveLength(1);
      }
    }
  }
});

describe('exports of 200 designs', () => {
  const LABELS = ['=1+1', '../../<b>[ff0000]x', '龍', 'Twin', 'Twin'];
  const extra = Array.from({ length: 196 }, (_, index) => [
    `c${index}`,
    { label: LABELS[index], zone: 'market' },
  ]);
  const draft = draftOf(Object.fromEntries(extra));
  const tabletop = { title: 'T', definition: compileGame(draft).definition, players: 2, lots: lots(draft) };
  const CARDS = 124 + 196;

  /** In place of pixels, each picture says what is where in it. */
  const HEADER = ' '.repeat(33);
  const paint = async (pictures) =>
    pictures.map(({ page, width, height }) => {
      const cards = page.cards.map(({ side, x, y }) => ({
        shows: side.face?.label ?? `back ${side.back.color}`,
        at: [x / page.width, y / page.height],
      }));
      return new TextEncoder().encode(HEADER + JSON.stringify({ width, height, cards }));
    });
  const read = (bytes, from = 0) => JSON.parse(strFromU8(bytes.subarray(from)));

  test('pictures have the printer’s size, 300 dpi, safe names and a list', async () => {
    const files = unzipSync(await cardPictures(tabletop.lots, 'eighth', paint));
    const rows = Papa.parse(strFromU8(files['cards.csv']), { header: true, skipEmptyLines: true }).data;
    expect(Object.keys(files).filter((name) => /^(faces|backs)\/[\p{L}\d-]+\.png$/u.test(name))).toHaveLength(
      202,
    );
    expect(rows.reduce((sum, row) => sum + Number(row.Copies), 0)).toBe(CARDS);
    expect(rows.map((row) => row.Name)).toContain("'=1+1");
    for (const { Face, Back, Name } of rows) {
      const picture = read(files[Face], 54);
      expect(picture).toMatchObject({ width: 825, height: 1125, cards: [{ shows: Name.replace(/^'/, '') }] });
      expect(read(files[Back], 54).cards[0].shows).toMatch(/^back/);
    }
    const chunk = Buffer.from(files[rows[0].Face].subarray(33, 54));
    expect([chunk.toString('latin1', 4, 8), chunk.readUInt32BE(8)]).toEqual(['pHYs', 11811]);
    expect(chunk.readUInt32BE(17)).toBe(crc32(chunk.subarray(4, 17)));
  });

  test('in Tabletop Simulator each card’s id finds its own cell', async () => {
    const files = unzipSync(await tabletopSimulator(tabletop, '', paint));
    const piles = read(files['cards.json']).ObjectStates;
    expect(piles.flatMap((pile) => pile.ContainedObjects ?? pile)).toHaveLength(CARDS);
    for (const pile of piles) {
      if (pile.Name === 'DeckCustom')
        expect(pile.DeckIDs).toEqual(pile.ContainedObjects.map((card) => card.CardID));
      for (const { CardID, Nickname } of pile.ContainedObjects ?? [pile]) {
        const { FaceURL, BackURL, NumWidth, NumHeight } = pile.CustomDeck[Math.floor(CardID / 100)];
        const { width, height, cards } = read(files[FaceURL]);
        const { shows, at } = cards[CardID % 100];
        expect(Math.floor(at[0] * NumWidth) + NumWidth * Math.floor(at[1] * NumHeight)).toBe(CardID % 100);
        expect(Nickname).toBe(shows.replace('[ff0000]', '(ff0000)'));
        expect(NumWidth <= 10 && NumHeight <= 7 && Math.max(width, height) <= 4096).toBe(true);
        expect(files[BackURL]).toBeDefined();
      }
    }
  });

  test.each([
    ['"C:\\My cards\\"', 'file:///C:\\My cards\\a.jpg'],
    ['/home/me', 'file:///home/me/a.jpg'],
    [' https://example.org/cards/ ', 'https://example.org/cards/a.jpg'],
  ])('the folder %s gives a whole address', (folder, address) =>
    expect(addressOf(folder, 'a.jpg')).toBe(address),
  );

  test('in VirtualTabletop every card has its deck, holder and picture', async () => {
    const { '0.json': json, ...assets } = unzipSync(await virtualTabletop(tabletop, paint));
    const { _meta, ...room } = read(json);
    const ofType = (type) => Object.values(room).filter((widget) => widget.type === type);
    expect(_meta.version).toBeTypeOf('number');
    for (const [name, bytes] of Object.entries(assets))
      expect(name).toBe(`assets/${crc32(bytes) | 0}_${bytes.length}`);
    expect(ofType('card')).toHaveLength(CARDS);
    for (const { deck, cardType, parent } of ofType('card')) {
      expect(room[parent].type).toBe('holder');
      expect(assets[room[deck].cardTypes[cardType].image.slice(1)]).toBeDefined();
    }
    const held = ofType('holder').map(({ id }) => {
      const cards = ofType('card').filter(({ parent }) => parent === id);
      return [room[`${id}-name`].text, cards.length, cards[0]?.activeFace];
    });
    expect(held).toEqual([
      ['Market', 204, 1],
      ['Spare', 1, 1],
      ['Set aside', 1, 1],
      ['Player 1: Deck', 102, 0],
      ['Player 2: Deck', 12, 0],
      ['Hand', 0, undefined],
    ]);
    for (const { x, y, width, height } of ofType('holder'))
      expect(x + width <= 1600 && y + height <= 1000).toBe(true);
    expect(ofType('label').flatMap(({ editable, text }) => (editable ? text : []))).toEqual(['20', '20']);
  });
});
