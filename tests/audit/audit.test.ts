import { beforeAll, describe, expect, test } from 'vitest';
import { FLAWS, plant } from '../../scripts/audit/flaws';
import { createEngine } from '../../src/engine/contract';
import { audit } from '../../src/lab/audit/audit';
import { createExecutor } from '../../src/lab/executor';
import { train } from '../../src/lab/train/train';
import { oneTurnEach, pointsReach, subjectFrom } from '../lab/games';
import { effect, gainPoints, verb } from '../support/authored';
import { EVEN_CARDS, FLAWED, forSale, market, showdown } from './games';

const run = (draft, settings = {}, control = {}) =>
  audit(subjectFrom(draft), { games: 4000, ...settings }, control);
const named = (remarks) => remarks.map(({ kind, subject }) => `${kind} ${subject}`);
const about = ({ findings }, id) => findings.find(({ subject }) => subject === id);

describe('a market with planted flaws', () => {
  const partial = [];
  let report;

  beforeAll(async () => {
    report = await run(FLAWED, {}, { onProgress: (_, sofar) => partial.push(named(sofar().findings)) });
  }, 60_000);

  test('names each flaw and its field, worst first', () => {
    expect(named(report.findings)).toEqual(['overpowered_card bargain', 'dead_verb wish', 'dead_card folly']);
    expect(about(report, 'folly').path).toBe('cards.folly.attributes.cost');
    expect(about(report, 'wish').path).toBe('action_definitions.wish.play_costs');
  });

  test('shows the cheap findings before the trials are over', () => {
    const first = partial.find((findings) => findings.length > 0);
    expect(first).toContain('dead_verb wish');
    expect(first).not.toContain('overpowered_card bargain');
  });

  test('every example replays through the contract, and a pair differs in its winner', () => {
    const engine = createEngine(subjectFrom(FLAWED).definition);
    for (const { setup, seed, actions, winners } of report.findings.flatMap(({ examples }) => examples)) {
      const end = actions.reduce(
        (state, action) => engine.step(state, action).state,
        engine.init(setup, seed),
      );
      expect(engine.getResult(end)).toMatchObject({ done: true, winners });
    }
    const [taking, barred] = about(report, 'bargain').examples;
    expect(barred.seed).toBe(taking.seed);
    expect(barred.winners).not.toEqual(taking.winners);
  });

  test('the report is the same however many jobs run at once, and in whatever order they end', async () => {
    const execute = createExecutor(subjectFrom(FLAWED));
    let delay = 0;
    const later = (job) =>
      new Promise((resolve) => setTimeout(() => resolve(execute(structuredClone(job))), (delay += 3) % 7));
    expect(await run(FLAWED, {}, { runner: { concurrency: 4, run: later } })).toEqual(report);
  });

  test('a cancel keeps what is already sure', async () => {
    const signal = { aborted: false };
    const onProgress = (_, sofar) => (signal.aborted = sofar().findings.length > 0);
    const { status, findings, progress } = await run(FLAWED, {}, { signal, onProgress });
    expect(status).toBe('cancelled');
    expect(named(findings)).toContain('dead_card folly');
    expect(progress.played).toBeLessThan(report.progress.played);
  });
});

describe('cards', () => {
  test('a fair game has no findings, and stops short of its budget', async () => {
    const { findings, progress } = await run(market(), { games: 8000 });
    expect(findings).toEqual([]);
    expect(progress.played).toBeLessThan(8000);
  });

  test('the only card at the top price is needed, not overpowered', async () => {
    const cheap = Object.fromEntries(['elm', 'fir', 'gorse'].map((id) => [id, forSale(id, 3, 1)]));
    const report = await run(market({ cards: { ...cheap, hazel: forSale('Crown', 5, 20) } }));
    expect(report.cards[0]).toMatchObject({
      id: 'hazel',
      worth: { value: expect.toSatisfy((worth) => worth > 0.3) },
    });
    expect(about(report, 'hazel')).toBeUndefined();
  });

  test('a weak card is dead, but one that the bot never uses is only a doubt', async () => {
    const dud = { label: 'Dud', zone: 'supply', copies: 30, attributes: { cost: 5 } };
    const reliquary = {
      ...dud,
      label: 'Reliquary',
      abilities: [{ id: 'scrap', kind: 'activated', effects: [gainPoints(40)] }],
    };
    const draft = market({
      cards: { dud, reliquary },
      verbs: { scrap: { label: 'Scrap', ...effect('scrap_this', { destination: 'heap' }) } },
    });
    draft.zones = { ...draft.zones, heap: { label: 'Heap', scope: 'shared', out_of_game: true } };
    const subject = subjectFrom(draft);
    // The game's own trained bot, with a blind spot for both cards and for scrapping.
    const { trained } = (await train(subject.definition, { games: 1 })).strategy;
    const never = [-99, -99];
    const weights = {
      'acquire/card:dud': never,
      'acquire/card:reliquary': never,
      'verb:scrap/own:play': never,
    };
    subject.definition.bots.strategies.push({
      id: 'trained',
      label: 'Trained',
      rules: [],
      trained: { ...trained, weights, games: 9000 },
    });

    const { findings, doubts, notes } = await audit(subject, { games: 8000 });
    expect(named(findings)).toEqual(['dead_card dud']);
    expect(named(doubts)).toContain('bot_cannot_use reliquary');
    expect(notes[0]).toMatch(/own trained bot/);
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
    const endings = [
      { id: 'won', label: 'Won', when: pointsReach(12), result: 'everyone_wins' },
      { ...showdown({}).endings[0], result: 'nobody_wins' },
    ];
    const draft = showdown(
      { ...EVEN_CARDS, giant: 30 },
      { players: { min: 1, max: 4, sides: 'cooperative' }, endings },
    );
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
    const { findings } = await run(market({ cards: { boomerang } }), { games: 2000 });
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

test('each of the twenty planted flaws still changes a valid game', () => {
  expect(FLAWS).toHaveLength(20);
  for (const flaw of FLAWS) {
    const unchanged = JSON.stringify(plant({ game: flaw.game, edits: {} }));
    expect(JSON.stringify(plant(flaw))).not.toBe(unchanged);
    expect(subjectFrom(plant(flaw)).definition.cards.length).toBeGreaterThan(0);
  }
});
