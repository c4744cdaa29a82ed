import { beforeAll, describe, expect, test } from 'vitest';
import BLIND_FLAWS from '../../scripts/audit/blind-flaws.json';
import { FLAWS, plant, shippedGame } from '../../scripts/audit/flaws';
import { createEngine } from '../../src/engine/contract';
import { definitionFrom } from '../support/games';
import { untrained } from '../../src/game/edits/trained';
import { advisePrice } from '../../src/lab/audit/price-estimate';
import { audit } from '../../src/lab/audit/audit';
import { auditDocument } from '../../src/lab/audit/document';
import { createExecutor } from '../../src/lab/executor';
import { oneTurnEach, pointsReach, subjectFrom } from '../lab/games';
import { effect, gainPoints, verb } from '../support/authored';
import { EVEN_CARDS, FLAWED, forSale, market, showdown, together, withCombo } from './games';

const run = (draft, settings = {}, control = {}) =>
  audit(subjectFrom(draft), { games: 2500, draft, ...settings }, control);
const named = (remarks) => remarks.map(({ kind, subject }) => `${kind} ${subject}`);
const about = ({ findings }, id) => findings.find(({ subject }) => subject === id);

describe('a market with planted flaws', () => {
  const partial = [];
  let report;

  beforeAll(async () => {
    report = await run(
      FLAWED,
      { games: 4000 },
      { onProgress: (_, sofar) => partial.push(named(sofar().findings)) },
    );
  }, 60_000);

  test('names each flaw and its field, worst first', () => {
    expect(named(report.findings)).toEqual(['overpowered_card bargain', 'dead_verb wish', 'dead_card folly']);
    expect(about(report, 'folly').path).toBe('cards.folly.attributes.cost');
    expect(about(report, 'wish').path).toBe('action_definitions.wish.play_costs');
  });

  test('mends a price from the curve, and a card that no price could mend by its own number', () => {
    expect(about(report, 'folly').fix).toMatchObject({ path: 'cards.folly.attributes.cost', before: 30 });
    expect(about(report, 'folly').fix.value).toBeLessThanOrEqual(5);
    const { path, value } = about(report, 'bargain').fix;
    expect(path).toMatch(/^cards\.bargain\..*amount$/);
    expect(value).toBeLessThan(7);
  });

  test('shows the cheap findings before the trials are over', () => {
    const first = partial.find((findings) => findings.length > 0);
    expect(first).toContain('dead_verb wish');
    expect(first).not.toContain('overpowered_card bargain');
  });

  test('every example replays through the contract', () => {
    expect(about(report, 'bargain').examples).toHaveLength(1);
    const engine = createEngine(subjectFrom(FLAWED).definition);
    for (const { setup, seed, actions, winners } of report.findings.flatMap(({ examples }) => examples)) {
      const end = actions.reduce(
        (state, action) => engine.step(state, action).state,
        engine.init(setup, seed),
      );
      expect(engine.getResult(end)).toMatchObject({ done: true, winners });
    }
  });

  test(
    'the report is the same however many jobs run at once, and in whatever order they end',
    { tags: ['long'] },
    async () => {
      const execute = createExecutor(subjectFrom(FLAWED));
      let delay = 0;
      const later = (job) =>
        new Promise((resolve) => setTimeout(() => resolve(execute(structuredClone(job))), (delay += 3) % 7));
      const few = { games: 500 };
      expect(await run(FLAWED, few, { runner: { concurrency: 4, run: later } })).toEqual(
        await run(FLAWED, few),
      );
    },
  );

  test('a cancel keeps what is already sure', async () => {
    const signal = { aborted: false };
    const onProgress = (_, sofar) => (signal.aborted = sofar().findings.length > 0);
    const { status, findings, progress } = await run(FLAWED, { games: 1500 }, { signal, onProgress });
    expect(status).toBe('cancelled');
    expect(named(findings)).toContain('dead_card folly');
    expect(progress.played).toBeLessThan(report.progress.played);
  });

  test('the plan counts a default training, however many games that takes', async () => {
    const signal = { aborted: false };
    const onProgress = ({ planned }, sofar) =>
      (signal.aborted = planned > 40_000 || !['exploring', 'training'].includes(sofar().stage));
    const { progress } = await run(market(), { games: undefined }, { signal, onProgress });
    expect(progress.planned).toBeGreaterThan(40_000);
  });

  test('a cancel during training does not blame the bot', async () => {
    const signal = { aborted: false };
    const onProgress = (_, sofar) => (signal.aborted = sofar().stage === 'training');
    const { unjudged } = await run(FLAWED, { games: 1500 }, { signal, onProgress });
    expect(unjudged).toEqual([expect.stringContaining('cancelled before its bots were ready')]);
  });
});

describe('cards', { tags: ['long'] }, () => {
  test('a fair game has no findings, and its fair prices are its own', async () => {
    const { findings, cards, unjudged } = await run(market(), { games: 3000 });
    expect([findings, unjudged]).toEqual([[], []]);
    for (const { price, fair_price } of cards) expect(Math.abs(fair_price.value - price)).toBeLessThan(1.5);

    const adviceOn = (elm) => advisePrice(definitionFrom(market({ cards: { elm } })), 'elm', cards);
    const repriced = { ...market().cards.elm, label: 'Old Elm', attributes: { cost: 9 } };
    expect(adviceOn(repriced)).toEqual({ price: cards.find(({ id }) => id === 'elm').fair_price });
    expect(adviceOn(forSale('Elm', 5, 9)).estimate).toEqual({ peers: 7, isPartial: false });
  });

  test('an untested card’s price is estimated from its effects, and not from its own price', () => {
    const ladder = Object.fromEntries(
      [1, 2, 6, 8].map((size) => [`c${size}`, forSale(`C${size}`, size + 1, size)]),
    );
    const adviceOn = (fresh, id = 'fresh') =>
      advisePrice(definitionFrom(market({ cards: { ...ladder, fresh } })), id, []);
    expect(adviceOn(forSale('Fresh', 1, 5)).price.value).toBeCloseTo(6, 0);
    const drawing = {
      ...forSale('Fresh', 1, 5),
      abilities: [{ effects: [gainPoints(5), effect('draw', { count: 1 })] }],
    };
    expect(adviceOn(drawing).estimate.isPartial).toBe(true);
    expect(adviceOn({ ...drawing, abilities: [] })).toBeNull();
    expect(adviceOn(drawing, 'penny')).toBeNull();
  });

  test(
    'a card that is dear and strong to match is no finding, but a dear blank one is',
    { tags: ['long'] },
    async () => {
      const dud = { label: 'Dud', zone: 'supply', copies: 30, attributes: { cost: 5 } };
      const report = await run(
        market({ cards: { dud, crown: forSale('Crown', 5, 5), twig: forSale('Twig', 1, 0) } }),
      );
      expect(report.cards[0].id).toBe('crown');
      expect(named(report.findings)).toEqual(['dead_card dud']);
    },
  );

  test('two cards that are plain apart and win together are found as a pair', async () => {
    const { findings } = await run(withCombo(), { games: 6000 });
    expect(named(findings)).toContain('overpowered_pair ash+beech');
  });

  test('a tag that is all that a player needs, and that none can do without, is one strategy', async () => {
    const noble = (label, cost) => ({ ...forSale(label, cost, 3 * cost), tags: ['noble'] });
    const { findings } = await run(market({ cards: { duke: noble('Duke', 3), king: noble('King', 5) } }), {
      games: 1000,
      draft: undefined,
    });
    expect(named(findings)).toContain('dominant_strategy noble');
  });

  test('a dear card among cheap ones is not overpowered for being stronger than they are', async () => {
    const { penny, pebble } = market().cards;
    const cheap = Object.fromEntries(['ant', 'bee', 'fly'].map((id) => [id, forSale(id, 1, 1)]));
    const cards = { penny, pebble, ...cheap, moth: forSale('Moth', 2, 1), wurm: forSale('Wurm', 5, 6) };
    const { findings, cards: prices } = await run({ ...market(), cards }, { games: 1500 });
    expect(prices[0].id).toBe('wurm');
    expect(named(findings)).not.toContain('overpowered_card wurm');
  });

  test('a co-operative game that the bots never win cannot be judged', async () => {
    const report = await run(together({ ...EVEN_CARDS, giant: 30 }, 99), { games: 600 });
    expect(report.findings).toEqual([]);
    expect(auditDocument(report).summary).toBe('Could not judge this game.');
    expect(report.unjudged[0]).toMatch(/^The bots win 0%/);
  });

  test.each([2, 4])(
    'without prices, a card that towers over the rest is found among %i players',
    async (players) => {
      const { findings } = await run(showdown({ ...EVEN_CARDS, giant: 30 }), { players });
      expect(named(findings)[0]).toBe('overpowered_card giant');
      expect(named(findings).join()).not.toMatch(/dead|seat/);
    },
  );

  test.each([1, 3])('in a co-operative game of %i, the card that wins it alone is found', async (players) => {
    const draft = together({ ...EVEN_CARDS, giant: 30 }, 13);
    expect(named((await run(draft, { players })).findings)).toEqual(['overpowered_card giant']);
  });
});

describe('rules', () => {
  test.each([2, 6])('a head start is laid at the right seat, among %i', async (players) => {
    const draft = showdown(EVEN_CARDS);
    draft.setup.push(gainPoints(3, 'left'));
    const finding = about(await run(draft, { players }), 'seat_1');
    expect(finding).toMatchObject({ kind: 'seat_advantage', path: 'setup' });
    expect(finding.examples[0].winners).toEqual([1]);
    expect(finding.fix).toMatchObject({ path: 'setup.1.authored.params.amount', value: 0 });
  });

  test('a verb that only loses is dead', async () => {
    const { findings } = await audit(oneTurnEach({ work: [gainPoints(2)], idle: [gainPoints(0)] }), {
      games: 3000,
    });
    expect(named(findings)).toEqual(['dead_verb idle']);
  });

  test('an endless combo is blamed on its card, not on the verb that plays it', async () => {
    const back = effect('move_cards', { cards: '$source', to: 'hand' });
    const boomerang = { ...forSale('Boomerang', 5, 1), abilities: [{ effects: [gainPoints(1), back] }] };
    const { findings } = await run(market({ cards: { boomerang } }), { games: 1000 });
    expect(findings[0]).toMatchObject({
      kind: 'endless_game',
      subject: 'boomerang',
      path: 'cards.boomerang',
    });
  });

  test('a loop that no sensible bot would enter is still found', async () => {
    const { findings } = await run(market({ verbs: { fidget: verb('Fidget', gainPoints(0)) } }), {
      games: 300,
    });
    expect(named(findings)).toContain('endless_game fidget');
  });

  test('a game whose ending is out of reach stalls', async () => {
    const endings = [{ id: 'won', label: 'Won', when: pointsReach(1000), result: 'player_wins' }];
    const { findings } = await run(showdown(EVEN_CARDS, { endings, limits: { turns: 10 } }), { games: 1000 });
    expect(named(findings)).toEqual(['endless_game turn_limit']);
  });

  test('a budget too small to tell gives no findings, and no budget is refused', async () => {
    expect((await run(FLAWED, { games: 4 })).findings).toEqual([]);
    await expect(run(FLAWED, { games: 0 })).rejects.toThrow(/whole number from 1/);
  });
});

test('a report that the first release stored still reads', () => {
  const worth = { label: 'Worth', unit: 'points', value: 0.3, interval: [0.2, 0.4], games: 240 };
  const path = 'cards.bargain.attributes.cost';
  const remark = {
    subject: 'bargain',
    label: 'Bargain',
    message: 'Too strong.',
    path,
    evidence: [worth],
    examples: [],
  };
  const document = auditDocument({
    findings: [{ ...remark, kind: 'overpowered_card', severity: 0.6 }],
    doubts: [{ ...remark, kind: 'unsettled' }],
    notes: ['The game’s own trained bot played.'],
    cards: [{ id: 'bargain', label: 'Bargain', price: 2, worth }],
    players: 2,
    options: {},
    stage: 'done',
    status: 'complete',
    progress: { played: 900, planned: 900 },
    seed: 1,
    revisions: { engine: 1, bots: 1 },
  });
  expect(document.summary).toBe('1 problem found in 900 games.');
  expect(JSON.stringify(document)).toContain('loses when barred from the card');
});

test('each of the planted flaws still changes a valid game', () => {
  for (const flaw of [...FLAWS, ...BLIND_FLAWS]) {
    const planted = untrained(plant(flaw));
    expect(planted).not.toEqual(untrained(shippedGame(flaw.game)));
    expect(subjectFrom(planted).definition.cards.length).toBeGreaterThan(0);
  }
});
