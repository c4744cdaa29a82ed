import { describe, expect, it } from 'vitest';
import { canonicalGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { changeId } from '../../src/game/edits/change-id';
import { deleteEntries, entriesIn, usesOf } from '../../src/game/edits/entries';
import { buildFor } from '../../src/game/edits/wording';
import { schemaOf } from '../../src/game/format/schema';
import { GAME, SECTIONS } from '../../src/game/format/sections';
import { hashParts } from '../../src/game/hash';
import { labelsOf } from '../../src/game/labels';
import { describeOwnPreset } from '../../src/game/own-presets';
import { effect, formula, fx } from '../support/authored';
import { problemsOf, tiny } from './build';

const gain = (amount, owner?) => effect('gain', { tracker: 'coins', amount, owner });
const doing = (...effects) => effect('custom', { effects });
const game = (own_presets, go) =>
  tiny({ own_presets, action_definitions: { go, play: effect('play_card') } });
const rulesOf = (draft) => (expect(problemsOf(draft)).toEqual([]), hashParts(draft).rules);
const expectSame = (presets, used, written) =>
  expect(rulesOf(game(presets, used))).toBe(rulesOf(game(undefined, written)));

const STEAL = {
  label: 'Steal',
  parameters: { victim: { type: 'player' }, amount: { label: 'How many', default: 2 } },
  effects: [effect('lose', { tracker: 'coins', amount: '@amount', owner: '@victim' }), gain('@amount')],
};
const WEALTH = {
  kind: 'number',
  parameters: { zone: { type: 'zone', default: 'hand' } },
  values: { held: { value: formula({ count_cards: { zones: ['@zone'] } }) } },
  value: fx('arithmetic', { a: '@held', op: '*', b: '@held' }),
};
const TAKE = {
  kind: 'verb',
  parameters: {
    from: { type: 'zone' },
    only: { type: 'card_filter' },
    then: { type: 'effects' },
    if: { type: 'condition', default: true },
  },
  requires: '@if',
  ...effect('take', { from: '@from', filter: '@only', then: ['@then', gain(1)] }),
};

describe('a use compiles to what would be written out', () => {
  it('for an effect, with its defaults', () => {
    const lose = effect('lose', { tracker: 'coins', amount: 2, owner: 'left' });
    expectSame({ steal: STEAL }, doing(effect('own:steal', { victim: 'left' })), doing(lose, gain(2)));
  });

  it('for a formula with a local value, inside another preset', () => {
    const pay = {
      parameters: { where: { type: 'zone' } },
      effects: [gain(fx('own:wealth', { zone: '@where' }))],
    };
    const held = { count_cards: { zones: ['play'] } };
    expectSame(
      { pay, wealth: WEALTH },
      doing(effect('own:pay', { where: 'play' })),
      doing(gain(formula({ '*': [held, held] }))),
    );
  });

  it('for a verb, with a filter and effects handed in or left out', () => {
    const only = { designs: ['coin'] };
    const written = (params) => ({ ...effect('take', { from: 'play', ...params }), requires: true });
    expectSame({ take: TAKE }, effect('own:take', { from: 'play' }), written({ then: [gain(1)] }));
    expectSame(
      { take: TAKE },
      effect('own:take', { from: 'play', only, then: [gain(5)] }),
      written({ filter: only, then: [gain(5), gain(1)] }),
    );
  });

  it('for raw steps', () => {
    const move = (zones) => ({ do: 'move', cards: { zones }, to: 'discard' });
    const sweep = {
      parameters: { zones: { type: 'zones' }, then: { type: 'effects' } },
      effects: [{ steps: [move(['@zones', 'deck']), '@then'] }],
    };
    expectSame(
      { sweep },
      doing(effect('own:sweep', { zones: 'hand,play', then: [gain(1)] })),
      doing({ steps: [move(['hand', 'play', 'deck'])] }, gain(1)),
    );
  });
});

it('an argument keeps its meaning when the body gives the same name to something else', () => {
  const give = {
    parameters: { to: { type: 'player' } },
    effects: [
      effect('choose_cards', { cards: { zones: ['hand'] } }),
      effect('move_cards', { cards: '$chosen', to: 'hand', owner: '@to' }),
    ],
  };
  const relay = {
    parameters: { to: { type: 'player' } },
    effects: [effect('own:give', { to: '@to' }), effect('choose_player', { as: 'chosen' }), gain(1, '@to')],
  };
  const draft = game(
    { give, relay },
    effect('custom_on_player', { effects: [effect('own:relay', { to: '$chosen' })] }),
  );
  const [choose, move, other, paid] = compileGame(draft).definition.verbs[0].script.steps;
  expect(move).toMatchObject({ cards: `$${choose.as}`, owner: '$chosen' });
  expect([choose.as, other.as]).not.toContain('chosen');
  expect(paid).toMatchObject({ owner: '$chosen' });
});

it('reads as its body does, or in its own wording', () => {
  const summary = (steal) =>
    compileGame(game({ steal }, doing(effect('own:steal', { victim: 'left', amount: 3 })))).verbs[0].summary;
  expect(summary(STEAL)).toMatch(/^The player on your left loses 3 Coins, then \+3 Coins\.$/);
  expect(summary({ ...STEAL, text: 'Steal {how many} from {victim}.' })).toBe(
    'Steal 3 from the player on your left.',
  );
});

describe('problems', () => {
  const use = (id, params?) => effect(`own:${id}`, params);
  it.each([
    [{}, use('gone'), /effects.0.authored.preset: There is no preset "gone"/],
    [
      { a: { effects: [use('b')] }, b: { effects: [use('a')] } },
      use('a'),
      /own_presets.b.effects.0.authored: .*A → B → A/,
    ],
    [
      { a: { kind: 'number', value: 1, parameters: { n: { default: fx('own:a') } } } },
      gain(1),
      /own_presets.a.parameters.n.default.*A → A/,
    ],
    [{ steal: STEAL }, use('steal'), /params.victim: "Victim" must be filled in/],
    [{ wealth: WEALTH }, use('wealth'), /no effect preset "Wealth"/],
    [
      { a: { effects: [gain('@n')] } },
      use('a'),
      /own_presets.a.effects.0.authored.params.amount: There is no parameter or value "n"/,
    ],
    [
      { a: { parameters: { n: { type: 'zone' } }, effects: [gain('@n')] } },
      gain(1),
      /"n" is a zone, which cannot stand here/,
    ],
    [
      { a: { parameters: { n: {} }, effects: [effect('draw', { count: '@n' })] } },
      use('a', { n: -1 }),
      /go.authored.params.effects.0.authored: .*at least 0/,
    ],
    [
      { a: { effects: [effect('exhaust')] } },
      use('a'),
      /action_definitions.go: "\$source" means nothing here/,
    ],
  ])('%#: each is listed once, where it can be mended', (presets, used, problem) => {
    expect(problemsOf(game(presets, doing(used)))).toEqual([expect.stringMatching(problem)]);
  });

  it.each([
    ['effect', (inner) => ({ effects: inner ? [use(inner), use(inner)] : [] })],
    [
      'formula',
      (inner) => ({
        kind: 'number',
        parameters: { n: { default: 1 } },
        value: inner ? fx(`own:${inner}`, { n: fx('arithmetic', { a: '@n', op: '+', b: '@n' }) }) : '@n',
      }),
    ],
  ])('an %s that doubles at each of 60 levels is refused', (_kind, level) => {
    const presets = Object.fromEntries(
      Array.from({ length: 60 }, (_, index) => [`p${index}`, level(index && `p${index - 1}`)]),
    );
    expect(problemsOf(game(presets, doing(gain(1)))).join('\n')).toMatch(/^(.*too large\.\n?){1,2}$/);
  });
});

it('names a card parameter by its label, where a preset is read by itself', () => {
  const body = {
    kind: 'condition',
    parameters: { card: { type: 'cards', label: 'Prize' } },
    value: fx('in_zone', { zones: ['hand'], of: '@card' }),
  };
  expect(describeOwnPreset(body, buildFor(tiny(), labelsOf(tiny())))).toBe('‹Prize› is in your Hand');
});

describe('edits and files', () => {
  const draft = game(
    { steal: STEAL, wealth: WEALTH, take: TAKE },
    effect('own:take', {
      from: 'hand',
      then: [effect('own:steal', { victim: 'left', amount: fx('own:wealth') })],
    }),
  );
  const entry = (section, id) => entriesIn(draft, section).find((found) => found.id === id);

  it.each(['steal', 'wealth', 'take'])(
    'a new id for %s goes to its uses, and deleting it names them',
    (id) => {
      const section = SECTIONS.own_presets;
      expect(rulesOf(changeId(draft, section, entry(section, id), 'other'))).toBe(rulesOf(draft));
      expect(usesOf(draft, section, [entry(section, id)])).toHaveLength(1);
      expect(problemsOf(deleteEntries(draft, section, [entry(section, id)]))).toEqual([
        expect.stringContaining('It was deleted.'),
      ]);
    },
  );

  it.each([
    [SECTIONS.zones, 'hand'],
    [SECTIONS.trackers, 'coins'],
  ])('another new id goes to bodies, defaults and arguments', (section, id) => {
    const renamed = changeId(draft, section, entry(section, id), 'other');
    expect(problemsOf(renamed)).toEqual([]);
    expect(JSON.stringify(renamed)).not.toContain(`"${id}"`);
  });

  it('an export fits the schema, and holds the same game', () => {
    const file = canonicalGame(draft);
    expect(schemaOf(GAME).safeParse(file).error).toBeUndefined();
    expect(rulesOf(file)).toBe(rulesOf(draft));
    expect(canonicalGame(file)).toEqual(file);
  });
});
