import { describe, expect, test } from 'vitest';
import { writeValue } from '../../src/assist/typed-values';
import { VERB_PRESETS } from '../../src/game/catalog';
import { compileGame } from '../../src/game/compile';
import { use } from '../../src/game/edits/presets';
import { playTrialGame } from '../../src/lab/quick-check/trial-games';
import { draftOf, playerCounts } from '../support/games';
import { accept, byRules, itemAt, withoutVerbs } from './helpers';

/** The kinds of game that the built-in rules know. */
const STARTERS = ['simple', 'deck-builder', 'duel', 'set-collection', 'shedding', 'trick-taking'].map(
  (id) => `starters/${id}`,
);
const OTHERS = ['starforge', 'dominion', 'star-realms', 'duel', 'crazy-eights', 'love-letter'];

function setUp(draft, description) {
  const proposal = byRules(draft, { kind: 'game' }, description);
  const game = accept(draft, proposal);
  const { definition, problems } = compileGame(game);
  expect(problems).toEqual([]);
  for (const players of playerCounts(definition))
    for (const seed of [1, 2])
      expect(playTrialGame(definition, { bot: 'baseline', players, seed }).finished).toBe(true);
  return { proposal, verbs: game.action_definitions };
}

const spelt = (verbs) => Object.values(verbs).map(({ authored }) => writeValue({ authored }));

describe('a game with its verbs emptied', () => {
  test.each([...STARTERS, ...OTHERS])('%s gets a set with no problems that plays to an ending', (name) => {
    const { proposal } = setUp(withoutVerbs(name));
    for (const { change } of proposal.items) {
      expect(change.reason).not.toBe('');
      for (const slot of Object.keys(change.fields.authored.params ?? {}))
        expect(change.reasons[slot]).toMatch(/\.$/);
    }
  });

  test.each(STARTERS)('%s gets back the rules that it had', (name) => {
    const rules = (draft) =>
      compileGame(draft).definition.verbs.map(({ offer, script, requires }) => ({
        offer,
        steps: script.steps,
        requires,
      }));
    const draft = withoutVerbs(name);
    expect(rules(accept(draft, byRules(draft, { kind: 'game' })))).toEqual(rules(draftOf(name)));
  });

  test('roles are found with no telling name and no brief', () => {
    const gain = (tracker, amount) => [{ effects: [use('gain', { tracker, amount })] }];
    const draft = {
      zones: {
        z1: { visibility: 'nobody', shuffled: true, recycle: { from: 'z4' } },
        z2: { visibility: 'owner' },
        z3: { in_play: true },
        z4: {},
        z5: { scope: 'shared', piles: true },
      },
      trackers: { t1: { reset: 'turn' }, t2: { reset: 'turn' }, t3: { start: 12 } },
      phases: [
        {
          id: 'p',
          on_exit: [
            use('move_cards', { cards: { zones: 'z2, z3' }, to: 'z4' }),
            use('draw', { count: 4, from: 'z1', to: 'z2' }),
          ],
        },
      ],
      cards: {
        a: { zone: 'z1', copies: 2, abilities: gain('t1', 1) },
        b: { zone: 'z1', copies: 6, abilities: gain('t2', 1) },
        c: { zone: 'z5', copies: 8, attributes: { n: 3 }, abilities: gain('t1', 3) },
      },
      endings: [
        {
          id: 'e',
          result: 'player_loses',
          when: use('compare', { a: use('tracker_value', { tracker: 't3' }), op: '<=', b: 0 }),
        },
      ],
      action_definitions: {},
    };
    expect(spelt(setUp(draft).verbs)).toEqual([
      'play_card(from: [z2], to: z3)',
      'buy(from: [z5], to: z4, currency: t2, cost: n)',
      'spend_pool_at_player(pool: t1, target: t3)',
      'end_turn()',
    ]);
  });

  test('a typed brief stands in for the game’s own', () => {
    const { verbs } = setUp(
      withoutVerbs('starters/set-collection'),
      'Take a card, or sell a set for 2, 5 or 9 points. Hand limit of 4.',
    );
    expect(verbs.sell.authored.params.reward.authored.params.table).toEqual([2, 5, 9]);
    expect(verbs.take.requires.authored.params.b).toBe(4);
  });
});

test('verbs that the designer has are left alone', () => {
  const draft = draftOf('starters/deck-builder');
  delete draft.action_definitions.buy;
  const proposal = byRules(draft, { kind: 'game' });
  expect(proposal.items.map(({ path }) => path)).toEqual(['action_definitions.buy']);
  expect(proposal.notes[0]).toContain('You have Play, Attack and End turn already');
});

test.each([
  {},
  {
    zones: 3,
    cards: { a: null, b: { abilities: [{ effects: 7 }], zone: 'constructor' } },
    phases: [1],
    brief: {},
  },
])('a hollow or broken draft gets an answer, not an exception', (draft) => {
  for (const kind of ['game', 'cards', 'strategy', 'verb'])
    expect(() => byRules(draft, { kind, id: 'x' }, 'Buy')).not.toThrow();
  expect(byRules(draft, { kind: 'game' }).notes[0]).toContain('No rule found a verb');
});

describe('one verb', () => {
  const withVerb = (name, verb) => {
    const draft = draftOf(name);
    return { ...draft, action_definitions: { ...draft.action_definitions, mine: verb } };
  };
  const task = { kind: 'verb', id: 'mine' };

  test('a missing zone is proposed with it', () => {
    const draft = withVerb('starters/simple', use('trash'));
    const proposal = byRules(draft, task);
    expect(itemAt(proposal, 'zones.scrap_heap').change).toMatchObject({
      reason: 'You have no out-of-game zone.',
      fields: { scope: 'shared', visibility: 'nobody', out_of_game: true },
    });
    expect(accept(draft, proposal).action_definitions.mine).toEqual(
      use('trash', { from: 'hand', destination: 'scrap_heap' }),
    );
  });

  test('sound values stay, and dangling ones are mended', () => {
    const draft = withVerb('star-realms', { label: 'Mine', ...use('buy', { to: 'hand', currency: 'gone' }) });
    const { rows } = itemAt(byRules(draft, task), 'action_definitions.mine');
    expect(rows).toContainEqual({ label: 'To', value: 'Hand', reason: 'Yours, kept as it is.' });
    expect(rows).toContainEqual(expect.objectContaining({ value: 'Trade', was: 'Gone' }));
  });

  const LACKING = {
    meld: /combination/,
    lay_off: /combination/,
    play_combination: /combination/,
    give_clue: /Attribute/,
  };

  test.each(Object.entries(LACKING))('%s is left unticked, with what the game lacks', (preset, lack) => {
    const proposal = byRules(withVerb('starters/simple', use(preset)), task);
    expect(itemAt(proposal, 'action_definitions.mine')).toMatchObject({
      accepted: false,
      warnings: expect.arrayContaining([expect.stringMatching(lack)]),
    });
  });

  test.each([...VERB_PRESETS.keys()].filter((id) => id !== 'raw_steps' && !(id in LACKING)))(
    '%s is made to compile in the simple game',
    (preset) => {
      const draft = withVerb('starters/simple', use(preset));
      const { problems } = compileGame(accept(draft, byRules(draft, task, 'Draw 2 cards.')));
      expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    },
  );
});
