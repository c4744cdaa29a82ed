import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/registry';
import { FX_PRESETS } from '../../src/fx/catalog';
import { compileGame } from '../../src/game/compile';
import { authoredOnly } from '../../src/game/edits/authored';
import { changeId, keepTrainingCurrent, orderWarning } from '../../src/game/edits/change-id';
import { retypeName } from '../../src/game/edits/change-name';
import { addEntry, deleteEntries, entriesIn, freeIdIn } from '../../src/game/edits/entries';
import { newFormula, unwrapped } from '../../src/game/edits/formulas';
import { spelledOut } from '../../src/game/edits/implied';
import { retypeInnerId } from '../../src/game/edits/inner-ids';
import { setAt } from '../../src/game/edits/keys';
import { retypeResult } from '../../src/game/edits/names';
import { SECTIONS } from '../../src/game/format/sections';
import { hashRules, unworded } from '../../src/game/hash';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { effect, fx } from '../support/authored';
import { SHIPPED, definitionFrom, draftOf } from '../support/games';

const entry = (draft, section, id) => entriesIn(draft, section).find((found) => found.id === id);
/** The first release's bots are tables, whose keys are made of ids. */
function withTableBot(draft, learned) {
  const { trained, ...strategy } = JSON.parse(readFileSync('tests/bots/table-bot.json', 'utf8'));
  const current = { ...trained, ...learned, rules_hash: hashRules(definitionFrom(draft)) };
  return setAt(draft, ['bots', 'strategies', 'trained'], { ...strategy, trained: current });
}

function open(name) {
  const draft = spelledOut(authoredOnly(draftOf(name)));
  return name === 'dominion' ? withTableBot(draft, {}) : draft;
}
const ALL = Object.values(SECTIONS);

/** Marks a new id. It sorts like the old one, so a seed deals the same cards, and it says what kind it is of. */
const MARK = /qq\d+_/g;
const TAG_LIKE = [SECTIONS.tags, SECTIONS.card_types, SECTIONS.keywords];
const markOf = (section) => `qq${ALL.indexOf(TAG_LIKE.includes(section) ? SECTIONS.tags : section)}_`;
const unmarked = (value) => JSON.parse(JSON.stringify(value).replace(MARK, ''));

/** Every move of one seeded game for Random and for each of the game's own bots. */
function movesOf(definition) {
  const table = new GameLoop(createKernelArena(definition));
  return ['random', ...definition.bots.strategies.map(({ id }) => id)].map((name) => {
    const moves = [];
    table.start(3);
    table.finish(Array(table.arena.players).fill(createBot(table.arena, name)), (_, action) =>
      moves.push(unworded(table.position.describe(action))),
    );
    return { moves, winners: table.position.outcome().winners };
  });
}

/** An entry for each tag that cards carry without one, as the studio offers. */
function withTagsListed(draft) {
  const listed = new Set(TAG_LIKE.flatMap((section) => entriesIn(draft, section).map(({ id }) => id)));
  const tags = definitionFrom(draft).cards.flatMap((card) => card.tags);
  return tags.reduce((result, tag) => (listed.has(tag) ? result : setAt(result, ['tags', tag], {})), draft);
}

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

describe.each(SHIPPED)('%s', (name) => {
  const game = withTagsListed(open(name));
  const everything = ALL.flatMap((section) => entriesIn(game, section).map(({ id }) => ({ section, id })));

  test('plays the same, with no old id left, when all its ids change in any order', () => {
    const before = definitionFrom(game);
    const property = fc.property(shuffled([...everything.keys()]), (indices) => {
      const order = indices.map((index) => everything[index]);
      let draft = order.reduce(
        (result, { section, id }) =>
          id === 'exhausted'
            ? result
            : changeId(result, section, entry(result, section, id), markOf(section) + id),
        game,
      );
      const abilityIdsAt = (section, { id, value }) =>
        (value.abilities ?? []).map((_, index) => [...section.keys, id, 'abilities', index, 'id']);
      for (const section of [SECTIONS.cards, SECTIONS.card_types, SECTIONS.keywords]) {
        for (const at of entriesIn(draft, section).flatMap((holder) => abilityIdsAt(section, holder))) {
          const { id } = draft[at[0]][at[1]].abilities[at[3]];
          if (id && !id.startsWith('qq')) draft = retypeInnerId(draft, at)(`qq99_${id}`).draft;
        }
      }
      // A mention that stayed behind would dangle, which is a problem.
      const { definition, problems } = compileGame(draft);
      expect(problems).toEqual([]);
      const rulesOf = ({ bots, ...rules }) => unworded({ ...rules, score: bots.score_state });
      expect(unmarked(rulesOf(definition))).toEqual(rulesOf(before));
      // A zone's shuffles are seeded by its id, so a seed gives the same deal only under the old one.
      const sameDeals = JSON.parse(JSON.stringify(definition).replaceAll(markOf(SECTIONS.zones), ''));
      expect(unmarked(movesOf(sameDeals))).toEqual(movesOf(before));
      const learned = definition.bots.strategies.flatMap(({ trained }) =>
        Object.keys({ ...trained?.weights, ...trained?.score }),
      );
      expect(learned.filter((key) => /(?<!pick|ability):(?!qq|player|\d)/.test(key))).toEqual([]);
      const printed = ({ faces }) => faces.map(({ label, cost, types }) => [label, cost, types]);
      expect(printed(compileGame(draft))).toEqual(printed(compileGame(game)));
    });
    fc.assert(property, { seed: 17, numRuns: 1, endOnFailure: true });
  });

  test('has the same rules, and no old name on a card, when all its names change', () => {
    const named = everything.filter(({ section }) => section.kind);
    const draft = named.reduce((result, { section, id }, index) => {
      const { keys } = entry(result, section, id);
      const outcome = retypeName(result, [...keys, 'label'])(`Zq${index}`);
      return (outcome.alternatives?.find(({ label }) => label === 'Change that too')?.choose() ?? outcome)
        .draft;
    }, game);
    const { definition, faces } = compileGame(draft);
    expect(hashRules(definition)).toBe(hashRules(definitionFrom(game)));
    const printed = faces.flatMap(({ label, types, stats, text }) => [
      label,
      ...types,
      ...stats.map((stat) => stat.label),
      ...text,
    ]);
    const words = new Set(printed.join(' ').match(/\p{L}{2,}/gu));
    // Generated text has verbs of its own, such as "Draw", and may open a sentence with "Discard".
    const nouns = named.filter(({ section }) => ![SECTIONS.verbs, SECTIONS.phases].includes(section));
    const old = nouns.flatMap(({ section, id }) => [
      entry(game, section, id).label,
      entry(game, section, id).value.unit,
    ]);
    expect(old.filter((word) => words.has(word) && !['Discard', 'Trash'].includes(word))).toEqual([]);
  });
});

describe('an ability’s id', () => {
  const game = withTableBot(open('starforge'), { weights: [], score: [] });
  const index = game.cards.fire_ship.abilities.findIndex(({ id }) => id === 'scrap');
  const retype = retypeInnerId(game, ['cards', 'fire_ship', 'abilities', index, 'id']);
  const offered = (draft) => definitionFrom(draft).verbs.find(({ id }) => id === 'scrap').offer.abilities;

  test('takes its verb along, and leaves a trained bot current', () => {
    const { draft, note } = retype('burn');
    expect(offered(draft)).toEqual(['burn']);
    expect(JSON.stringify(draft.cards)).not.toContain('"id":"scrap"');
    expect(note).toContain('Verb Scrap');
    const trainedOn = (version) =>
      version.bots.strategies.trained.trained.rules_hash === hashRules(definitionFrom(version));
    expect([trainedOn(game), trainedOn(draft)]).toEqual([true, true]);
  });

  test('leaves its verb only on request, and says so', () => {
    const { draft, note } = retype('burn').alternatives[0].choose();
    expect(offered(draft)).toEqual(['scrap']);
    expect(note).toContain('no longer picked by Verb Scrap');
    expect(retype('not an id')).toMatchObject({
      draft: game,
      refusal: expect.stringContaining('cannot be an id'),
    });
  });
});

test('the ids of choices, of their options and of results take their mentions along', () => {
  const choice = effect('choose_one', { options: [{ id: 'left' }, { id: 'right' }] });
  const game = {
    options: { level: { type: 'choice', default: 'easy', choices: [{ id: 'easy' }, { id: 'hard' }] } },
    setup: [effect('trash'), effect('discard', { as: 'gone' }), effect('reveal', { cards: '$gone' }), choice],
    bots: { strategies: { plan: { rules: [{ choice: 'fork', option: 'left' }] } } },
    profiles: [{ options: { level: 'easy' } }],
  };
  const level = retypeInnerId(game, ['options', 'level', 'choices', 0, 'id']);
  expect(JSON.stringify(level('mild').draft)).not.toContain('easy');
  expect(level('hard').refusal).toBe('“hard” is taken.');
  const answer = retypeInnerId(game, ['setup', 3, 'authored', 'params', 'options', 0, 'id']);
  expect(JSON.stringify(answer('west').draft)).not.toContain('left');
  const result = retypeResult(game, ['setup', 1, 'authored', 'params', 'as'], 'discarded');
  expect(result('trashed').refusal).toBeDefined();
  expect(result('lost').draft.setup[2].authored.params.cards).toBe('$lost');
});

test('a new id keeps each seat’s deck, and is followed by profiles, sheets and departures', () => {
  const game = {
    decks: { elves: {}, orcs: {} },
    profiles: [{ decks: ['elves'] }],
    from_sheet: { columns: [{ role: 'deck:elves' }] },
    approximations: [{ path: 'decks.elves.cards' }],
  };
  const draft = keepTrainingCurrent(
    game,
    changeId(game, SECTIONS.decks, entry(game, SECTIONS.decks, 'elves'), 'wood'),
  );
  expect(draft.players.decks).toEqual(['wood', 'orcs']);
  expect(JSON.stringify(draft)).not.toContain('elves');
});

test('an id that changes the order of triggers is warned of', () => {
  const on = { event: 'turn_start' };
  const game = { triggers: { heal: { on }, poison: { on } } };
  const warning = (id) => orderWarning(game, SECTIONS.triggers, entry(game, SECTIONS.triggers, 'heal'), id);
  expect(warning('rest')).toContain('puts “Heal” after “Poison”');
  expect(warning('cure')).toBeUndefined();
});

describe('a new name', () => {
  const rename = (game, keys, name) => retypeName(game, [...keys, 'label'])(name);
  const saying = (text, more) => ({ cards: { a: { text } }, ...more });

  test.each([
    ['Gold', 'Gold'],
    ['Gems', 'Gem'],
    ['Rubies', 'Ruby'],
    ['Focus', 'Focus'],
    ['Victory points', 'Victory point'],
  ])('%s gives a tracker the singular %s', (name, unit) => {
    const game = { trackers: { coins: { label: 'Credits', unit: 'Credit' } } };
    expect(rename(game, ['trackers', 'coins'], name).draft.trackers.coins).toEqual({ label: name, unit });
  });

  test('goes into written text, but not into a longer name, and into lower case only on request', () => {
    const game = saying('Markets: fill the Market from the Market deck. Marketing, market.', {
      zones: { market: {}, market_deck: {} },
    });
    const outcome = rename(game, ['zones', 'market'], 'Shop');
    expect(outcome.draft.cards.a.text).toBe('Shops: fill the Shop from the Market deck. Marketing, market.');
    const [all, none] = outcome.alternatives.map(({ choose }) => choose().draft.cards.a.text);
    expect(all).toContain('Marketing, shop.');
    expect(none).toBe(game.cards.a.text);
  });

  test('leaves text alone where the old name may mean something else', () => {
    const game = saying('A Guard waits.', { keywords: { guard: {} }, zones: { guard: {} } });
    expect(rename(game, ['zones', 'guard'], 'Wall').draft.cards).toBe(game.cards);
    expect(rename(game, ['cards', 'a'], 'Ace').draft.cards.a.text).toBe('A Guard waits.');
  });
});

test('a formula can be wrapped in any other that takes a number, and unwrapped again', () => {
  const wrappers = [...FX_PRESETS.values()]
    .filter(
      ({ gives, slots }) =>
        gives === 'number' && Object.values(slots).some(({ type }) => type.startsWith('count')),
    )
    .map(({ id }) => id);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...wrappers), { maxLength: 5 }), (kinds) => {
      expect(unwrapped(kinds.reduce((value, kind) => newFormula(kind, value), 30))).toBe(30);
    }),
    { seed: 17 },
  );
  const scaled = fx('per_player', { each: 5, base: 20 });
  const bounded = setAt(newFormula('clamp', scaled), ['authored', 'params', 'max'], 40);
  expect(bounded.authored.params.value).toBe(scaled);
  expect(newFormula('per_player', bounded)).toBe(scaled);
  const empty = fx('zone_empty', { zones: ['deck'] });
  expect(newFormula('zone_empty', newFormula('not', empty))).toBe(empty);
});

describe('deleting', () => {
  const game = open('starforge');
  const without = (section, id) => deleteEntries(game, section, [entry(game, section, id)]);

  test('a verb that strategies use leaves the game playable, with one warning for each', () => {
    const { definition, problems } = compileGame(without(SECTIONS.verbs, 'buy'));
    const paths = problems
      .filter(({ message }) => message.includes('no verb "Buy"'))
      .map(({ path }) => path.split('.')[2]);
    expect(paths).toEqual(['costliest', 'corsair_rush', 'thin_deck']);
    expect(movesOf({ ...definition, limits: { ...definition.limits, turns: 4 } })).toHaveLength(4);
  });

  test('a zone leaves problems that name it, and making it again mends them', () => {
    const draft = without(SECTIONS.zones, 'market_deck');
    const messages = new Set(compileGame(draft).problems.map(({ message }) => message));
    expect(messages).toContain('There is no zone "Shipyard". It was deleted.');
    expect([...messages].join()).not.toContain('market_deck');
    const id = freeIdIn(draft, SECTIONS.zones, 'Shipyard');
    expect(addEntry(draft, SECTIONS.zones, id, game.zones.market_deck)).toEqual(game);
  });
});
