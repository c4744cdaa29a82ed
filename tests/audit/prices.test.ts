import { expect, test } from 'vitest';
import { startEvidence } from '../../src/lab/audit/card-study';
import { createCensus, fact } from '../../src/lab/audit/census';
import { findFix } from '../../src/lab/audit/fixes';
import { findingsIn } from '../../src/lab/audit/judge';
import { judgeCards } from '../../src/lab/audit/judge-cards';
import { marketsOf } from '../../src/lab/audit/market';
import { takeStock } from '../../src/lab/audit/stock';
import { definitionFrom } from '../support/games';
import { forSale, market } from './games';

const GAMES = 100_000;

/** A census in which every card lay in `zone`, and could be paid for. */
function censusOf(definition, zone, role) {
  const facts = definition.cards.flatMap(({ id }) => [fact.seen(id, zone), fact.legal(id, role)]);
  return { ...createCensus(), facts: new Map(facts.map((key) => [key, GAMES])) };
}

/** As if the audit had measured these cards, each as `[price, worth]`. */
function evidenceFor(measured) {
  const entries = Object.entries(measured);
  const cards = Object.fromEntries(entries.map(([id, [price]]) => [id, forSale(id, price, 1)]));
  const { penny, pebble } = market().cards;
  const definition = definitionFrom({ ...market(), cards: { penny, pebble, ...cards } });
  const evidence = startEvidence({ definition, sides: 2 });
  evidence.stock = takeStock(definition, censusOf(definition, 'supply', 'get')).filter(
    ({ id }) => id in cards,
  );
  for (const [id, [, worth]] of [...entries, ['', [0, 0]]])
    evidence.readings.byTreatment.set(id, { games: GAMES, sum: worth * GAMES, squares: GAMES / 4 });
  return evidence;
}

const findingsOn = (evidence) =>
  findingsIn(judgeCards(evidence, marketsOf(evidence)[0])).map(({ kind, subject }) => `${kind} ${subject}`);

/** Harmful cheap cards pull this line far below nothing. */
const STEEP = { a: [2, -0.1], b: [3, -0.05], c: [4, 0], d: [5, 0.05], e: [6, 0.1], f: [6, 0.1] };

test('a card far above the line is overpowered only if a free copy does its player some good', () => {
  expect(findingsOn(evidenceFor({ ...STEEP, free: [0, 0] }))).toEqual([]);
  expect(findingsOn(evidenceFor({ ...STEEP, free: [0, 0.1] }))).toEqual(['overpowered_card free']);
});

test('a fix never moves a price the wrong way', async () => {
  const evidence = evidenceFor({ ...STEEP, cheap: [1, 0.05] });
  expect(await findFix({ kind: 'overpowered_card', subject: 'cheap' }, evidence, null)).toMatchObject({
    before: 1,
    value: 5,
  });
  expect(await findFix({ kind: 'dead_card', subject: 'cheap' }, evidence, null)).toBeNull();
});

test('a card that is worth more than anyone can pay gets the top price, with a warning', async () => {
  const evidence = evidenceFor({ ...STEEP, cheap: [1, 0.5] });
  expect(await findFix({ kind: 'overpowered_card', subject: 'cheap' }, evidence, null)).toMatchObject({
    value: 6,
    reason: expect.stringContaining('may still be too strong'),
  });
});

test('each named deck’s own cards are set against each other', () => {
  const definition = definitionFrom('duel');
  const stock = takeStock(definition, censusOf(definition, 'hand', 'play'));
  const marketOf = (id) => stock.find((item) => item.id === id).market;
  expect(marketOf('ash_hound')).toBe(marketOf('scorch'));
  expect(marketOf('ash_hound')).not.toBe(marketOf('moss_boar'));
});
