import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idMistake } from '../../src/fx/context';
import { compileGame } from '../../src/game/compile';
import { authoredOnly } from '../../src/game/edits/authored';
import { changeId } from '../../src/game/edits/change-id';
import { deleteEntries, entriesIn, freeId, usesOf } from '../../src/game/edits/entries';
import { editSpelledOut } from '../../src/game/edits/implied';
import { pathOf, setAt } from '../../src/game/edits/keys';
import { namesAt, renameResult } from '../../src/game/edits/names';
import { applyPatch, diff } from '../../src/game/edits/patch';
import { describePlace } from '../../src/game/edits/wording';
import { SECTIONS } from '../../src/game/format/sections';
import { summarizeRules } from '../../src/game/rules-summary';
import { valueOfSample } from '../../src/lab/quick-check/sample-hand';
import { playTrialGame } from '../../src/lab/quick-check/trial-games';
import { effect } from '../support/authored';
import { definitionFrom, draftOf } from '../support/games';

const entry = (draft, section, id) => entriesIn(draft, section).find((found) => found.id === id);
const SEED = { seed: 6 };

test('a patch survives JSON and gives back the same data in the same order', () => {
  const key = fc.constantFrom('a', 'b', 'c', '__proto__', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.integer(),
      fc.constant(null),
      fc.array(fc.nat(2), { maxLength: 2 }),
      fc.array(fc.tuple(key, tie('value'))).map(Object.fromEntries),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const { patch } = JSON.parse(JSON.stringify({ patch: diff(before, after) }));
      expect(JSON.stringify(applyPatch(before, patch))).toBe(JSON.stringify(after));
    }),
    { ...SEED, numRuns: 500 },
  );
});

test('any name gives a valid id', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'constructor', '7', '🎲', 'İ'.repeat(99)),
  );
  fc.assert(
    fc.property(name, (text) => idMistake(freeId(text, 'card', () => false)) === undefined),
    SEED,
  );
});

test('an edit drops the halves that could go stale, but not the one beside an unknown preset', () => {
  const unknown = { expr: 3, ...effect('from_the_future') };
  const draft = {
    trackers: { a: { start: { expr: 9, ...effect('per_player', { each: 1 }) }, max: unknown } },
  };
  expect(authoredOnly(draft).trackers.a).toEqual({ start: effect('per_player', { each: 1 }), max: unknown });
});

test('built-in verbs stay implied until an edit touches them, and then follow a new id', () => {
  const draft = { zones: { hand: {}, play: {} }, cards: {} };
  expect(editSpelledOut(draft, (shown) => setAt(shown, ['label'], 'A'))).toEqual({ ...draft, label: 'A' });
  const renamed = editSpelledOut(draft, (shown) =>
    changeId(shown, SECTIONS.zones, entry(shown, SECTIONS.zones, 'hand'), 'fist'),
  );
  expect(renamed.action_definitions.play.authored.params).toEqual({ from: ['fist'] });
  expect(renamed.zones.fist.label).toBe('Hand');
});

test('uses include those by default, and deleting takes a card off its decks', () => {
  // The log of experiments is history, and keeps the names of deleted cards.
  const { experiments: _log, ...draft } = draftOf('starforge');
  const uses = usesOf(draft, SECTIONS.zones, [entry(draft, SECTIONS.zones, 'scrap_heap')]).map(pathOf);
  expect(uses).toContain('action_definitions.scrap.authored.params.destination');
  expect(describePlace(draft, 'action_definitions.buy.authored.params.currency')).toBe(
    'Verb Buy › Paid from',
  );
  for (const [section, id] of [
    [SECTIONS.cards, Object.keys(draft.decks.starter.cards)[0]],
    [SECTIONS.keywords, 'salvage'],
  ]) {
    const without = deleteEntries(draft, section, [entry(draft, section, id)]);
    expect(JSON.stringify([without.cards, without.decks, without.keywords])).not.toContain(`"${id}"`);
    expect(compileGame(without).definition).not.toBeNull();
  }
});

test('a renamed result takes its later mentions along', () => {
  const setup = [
    effect('trash'),
    effect('gain', { amount: effect('result', { name: 'trashed' }) }),
    effect('reveal', { cards: '$trashed' }),
  ];
  const renamed = renameResult({ setup }, ['setup', 0, 'authored', 'params', 'as'], 'trashed', 'gone');
  expect(JSON.stringify(renamed)).not.toContain('trashed');
  expect(namesAt(renamed, ['setup', 2, 'authored', 'params', 'cards']).get('gone')).toBe('cards');
});

describe('trial games', () => {
  const trial = (game) =>
    playTrialGame(definitionFrom({ zones: { hand: {} }, trackers: { gold: {} }, cards: {}, ...game }), {
      bot: 'baseline',
      players: 2,
      seed: 1,
    });
  const gain = effect('gain', { tracker: 'gold' });

  test.each([
    [
      'a verb that loops',
      { action_definitions: { mine: effect('custom', { effects: [gain] }) } },
      'action_definitions.mine',
      'A loop',
    ],
    [
      'a trigger that loops',
      { setup: [gain], triggers: { echo: { on: { event: 'adjust' }, effects: [gain] } } },
      'triggers.echo.effects',
      'A loop',
    ],
    [
      'an ending that holds from the start',
      { endings: [{ id: 'over', when: true }] },
      'endings.0',
      'before anyone had made a move',
    ],
    ['nothing to do', {}, 'endings', 'A dead end'],
  ])('find %s', (_name, game, path, words) => {
    expect(trial(game).problem).toMatchObject({ path, message: expect.stringContaining(words) });
  });

  test('find nothing in a sound game', () => {
    expect(trial(draftOf('starters/simple'))).toEqual({ finished: true, turns: 10 });
  });
});

test('a sample hand is scored by the engine, Gardens included', () => {
  const definition = definitionFrom('dominion');
  const cards = Object.entries({ province: 2, gardens: 3, copper: 16 }).map(([design, count]) => ({
    design,
    count,
    zone: 'hand',
  }));
  expect(valueOfSample(definition, definition.scoring.score, { cards, trackers: {} })).toBe(2 * 6 + 3 * 2);
});

test('the checklist says what is unspecified, and the summary takes any draft', () => {
  const draft = { format_version: 1, zones: { hand: { visibility: 'owner' } } };
  const { checklist } = summarizeRules(draft, compileGame(draft).problems);
  expect(checklist.flatMap(({ gaps }) => gaps.map(({ path }) => path))).toEqual(['cards', 'endings']);
  expect(checklist[4].answer).toContain('Hand (seen only by its owner)');

  const game = draftOf('starforge');
  const paths = Object.values(SECTIONS).flatMap((section) =>
    entriesIn(game, section)
      .slice(0, 1)
      .flatMap(({ keys }) => [
        section.keys,
        keys,
        ...Object.keys(section.fields).map((key) => [...keys, key]),
      ]),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...paths),
      fc.jsonValue(),
      (keys, junk) => void summarizeRules(setAt(game, keys, junk), []),
    ),
    SEED,
  );
});
