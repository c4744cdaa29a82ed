import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { readDraft } from '../../src/game/draft';
import { gameJsonSchema, schemaOf } from '../../src/game/format/schema';
import { GAME } from '../../src/game/format/sections';
import { compileStrategy } from '../../src/game/strategy-file';
import { effect, fx } from '../support/authored';
import { draftOf } from '../support/games';
import { problemsOf, tiny } from './build';

const card = (fields) => ({ cards: { x: { zone: 'deck', ...fields } } });
const verb = (fields) => ({ action_definitions: { v: fields } });
const raw = (...steps) => ({ setup: [{ steps }] });

describe('problems', () => {
  it('has none for the tiny game', () => expect(problemsOf(tiny())).toEqual([]));

  it.each([
    [card({ zone: 'dek' }), 'cards.x.zone: There is no zone "dek". Did you mean "deck"?'],
    [card({ copies: 'many' }), 'cards.x.copies: Expected a number'],
    [
      card({ copies: fx('per_player', { each: -1 }) }),
      'cards.x.copies: The number of copies must be 0 or more',
    ],
    [card({ copies: fx('per_player', { each: 9000 }) }), 'cards: This game has 36,000 physical cards'],
    [
      card({ attributes: { cost: fx('nope') } }),
      'cards.x.attributes.cost.authored.preset: Unknown ƒx preset "nope"',
    ],
    [
      card({ attributes: { cost: { expr: { var: 'playrs' } } } }),
      'cards.x.attributes.cost: Unknown variable',
    ],
    [card({ attributes: { cost: fx('card_attribute', { attribute: 'cost' }) } }), 'reads "cost" itself'],
    [card({ type: 'ship' }), 'cards.x.type: There is no card type "ship"'],
    [card({ abilities: [{ kind: 'passive', effects: [effect('draw')] }] }), 'only lasting effects'],
    [card({ abilities: [{ kind: 'triggered' }] }), 'cards.x.abilities.0.on.event'],
    [{ cards: JSON.parse('{"__proto__": {}}') }, 'cards.__proto__: "__proto__" is reserved'],
    [{ players: { min: 3, max: 2 } }, 'players.max'],
    [{ phases: [{ id: 'a' }, { id: 'a' }] }, 'phases.1.id: The id "a" is used twice'],
    [{ options: { k: { type: 'cards', tag: 'none' } } }, 'options.k.tag'],
    [
      { setup: [effect('drw')] },
      'setup.0.authored.preset: Unknown effect preset "drw". Did you mean "draw"?',
    ],
    [{ setup: [effect('draw', { cout: 1 })] }, 'setup.0.authored.params.cout: There is no setting'],
    [
      { setup: [effect('move_cards', { cards: '$chosen', to: 'hand' })] },
      'setup.0: "$chosen" means nothing here',
    ],
    [{ setup: [effect('gain', { tracker: 'damage' })] }, 'is on cards'],
    [raw({ do: 'teleport' }), 'setup.0.steps.0.do: "do" cannot be "teleport"'],
    [raw({ do: 'shuffle', zone: 'void' }), 'setup.0: There is no zone "void"'],
    [raw({ do: 'adjust', tracker: 'coins' }), 'needs either "add" or "set"'],
    [
      raw(
        { do: 'repeat', count: 1, steps: [{ do: 'reveal', cards: { zones: ['hand'] }, as: 'x' }] },
        { do: 'reveal', cards: '$x' },
      ),
      '"$x" means nothing',
    ],
    [verb(effect('trash', { from: 'hand' })), 'action_definitions.v.authored.params.destination'],
    [verb({ ...effect('end_phase'), phase_types: ['dusk'] }), 'action_definitions.v.phase_types.0'],
  ])('error %#', (changes, expected) => {
    expect(problemsOf(tiny(changes)).filter((line) => line.startsWith('error'))).toEqual([
      expect.stringContaining(expected),
    ]);
    expect(compileGame(tiny(changes)).definition).toBeNull();
  });

  it.each([
    [{ endings: [] }, 'endings: This game has no ending'],
    [
      {
        phases: [{ id: 'a', automatic: true }, { id: 'b' }],
        ...verb({ ...effect('play_card'), phase_types: ['a'] }),
      },
      'No phase offers',
    ],
    [verb(effect('end_phase')), 'cards.coin.abilities.0: Nothing triggers this ability'],
    [
      card({ copies: { ...fx('per_player', { each: 2 }), expr: 99 } }),
      'cards.x.copies.expr: The stored compiled half disagrees',
    ],
    [card({ copis: 3 }), 'Did you mean "copies"?'],
    [{ setup: [effect('discard', { filter: { tags: ['blue'] } })] }, 'No card has the tag "blue"'],
    [
      { action_definitions: { play: effect('play_card'), off: { enabled: false, ...effect('trash') } } },
      'off.authored.params.from',
    ],
  ])('warning %#', (changes, expected) => {
    expect(problemsOf(tiny(changes))).toContainEqual(expect.stringContaining(expected));
    expect(compileGame(tiny(changes)).definition).not.toBeNull();
  });

  it('reports independent mistakes together, and still gives faces', () => {
    const { problems, faces } = compileGame(
      tiny({ cards: { a: { label: 5, zone: 'x' }, b: 7, c: { copies: [] } } }),
    );
    expect(problems.map(({ path }) => path).sort()).toEqual([
      'cards.a.label',
      'cards.a.zone',
      'cards.b',
      'cards.c.copies',
    ]);
    expect(faces.map(({ id }) => id)).toEqual(['a', 'c']);
  });

  it('passes on declared approximations', () => {
    const approximations = [{ path: 'cards.coin', message: 'Worth 2 in print.' }];
    expect(compileGame(tiny({ approximations })).approximations).toEqual(approximations);
  });
});

describe('verbs', () => {
  it('finds them under game_meta, and compiles the trash preset', () => {
    const scrap = effect('trash', { from: 'hand', destination: 'discard', count: 1 });
    const [compiled] = compileGame(tiny({ game_meta: { action_definitions: { scrap } } })).definition.verbs;
    expect(compiled.offer).toEqual({ kind: 'card_in_zone', zone: 'hand', one_action_per: 'card' });
    expect(compiled.script.steps).toEqual([{ do: 'move', cards: '$chosen', to: 'discard' }]);
  });

  it('gives only the built-in verbs that fit, and none to an empty list', () => {
    expect(compileGame(tiny()).definition.verbs.map(({ id }) => id)).toEqual(['buy', 'end_phase', 'play']);
    expect(compileGame(tiny({ action_definitions: {} })).definition.verbs).toEqual([]);
  });

  it('keeps the abilities of a disabled verb from the general one', () => {
    const game = draftOf('starforge');
    game.action_definitions.scrap.enabled = false;
    const { verbs } = compileGame(game).definition;
    expect(verbs.find(({ id }) => id === 'activate').offer.abilities).toEqual(['ally', 'operate']);
  });
});

it('expands types and keywords with their parameters', () => {
  const drain = effect('lose', {
    tracker: 'life',
    owner: 'opponents',
    amount: fx('keyword_parameter', { name: 'n' }),
  });
  const { definition, faces } = compileGame(
    tiny({
      card_types: { beast: { color: '#112233', attributes: { cost: 2, power: 1 } } },
      keywords: { poison: { parameters: { n: { default: 1 } }, abilities: [{ effects: [drain] }] } },
      ...card({ type: 'beast', keywords: { poison: { n: 3 } }, attributes: { power: 4 } }),
    }),
  );
  expect(definition.cards[0]).toMatchObject({ tags: ['beast', 'poison'], attributes: { cost: 2, power: 4 } });
  expect(definition.cards[0].abilities[0].script.steps[0].add).toEqual({ '-': [0, 3] });
  expect(faces[0]).toMatchObject({
    cost: '2',
    color: '#112233',
    types: ['Beast'],
    text: ['Poison 3 (Each opponent loses 3 Life.)'],
  });
});

describe.each([
  ['dominion', 33],
  ['starforge', 32],
])('%s', (id, designs) => {
  it('compiles cleanly from presets alone, and fits the schema', () => {
    expect(compileGame(draftOf(id))).toMatchObject({ designs, problems: [], approximations: [] });
    expect(JSON.stringify(draftOf(id))).not.toMatch(/"(expr|steps|raw_steps|offer)"/);
    expect(schemaOf(GAME).safeParse(draftOf(id)).error).toBeUndefined();
  });

  it('reports damage anywhere as a problem of the file, and never fails itself', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, part]) => [[...path, key], ...pathsIn(part, [...path, key])])
        : [];
    const paths = pathsIn(draftOf(id));
    const odd = fc.constantFrom(
      null,
      [],
      {},
      '',
      '$x',
      -1,
      'constructor',
      { toString: 1 },
      [null],
      { authored: { preset: { toString: 1 } } },
      { expr: [] },
    );
    const property = fc.property(
      fc.array(fc.tuple(fc.nat(paths.length - 1), fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }))), {
        minLength: 1,
        maxLength: 6,
      }),
      (edits) => {
        const game = draftOf(id);
        for (const [index, value] of edits) {
          const holder = paths[index].slice(0, -1).reduce((part, key) => part?.[key], game);
          if (holder && typeof holder === 'object') holder[paths[index].at(-1)] = structuredClone(value);
        }
        const before = JSON.stringify(game);
        const { definition, problems } = compileGame(game);
        expect(problems.filter(({ message }) => message.startsWith('Verb Forge failed'))).toEqual([]);
        expect(definition === null).toBe(problems.some(({ severity }) => severity === 'error'));
        expect(JSON.stringify(game)).toBe(before);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
  }, 30_000);
});

it('compiles Starforge to the same verbs with and without explicit instances', () => {
  const { action_definitions, ...bare } = draftOf('starforge');
  const verbsOf = (game) => compileGame(game).definition.verbs.map(({ label, ...rest }) => rest);
  expect(verbsOf(bare)).toEqual(verbsOf({ ...bare, action_definitions }));
});

it('publishes a JSON Schema', () => {
  expect(Object.keys(gameJsonSchema().properties)).toEqual(Object.keys(GAME.fields));
});

it('refuses only foreign, oversized and newer files as drafts', () => {
  const crowd = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`z${index}`, {}]));
  expect(readDraft({ name: 'a package' }).problem.message).toContain('not a Verb Forge game');
  expect(readDraft(tiny({ format_version: 99 })).problem.message).toContain('newer');
  expect(readDraft(tiny({ zones: crowd })).problem.message).toContain('limit is 500');
  expect(readDraft(tiny({ format_version: '1', cards: 3 })).draft.format_version).toBe(1);
});

describe('strategy files', () => {
  const { definition } = compileGame(draftOf('dominion'));

  it('accepts a rule about an absent card', () => {
    const rules = [
      { choice: 'moat' },
      { verb: 'buy', card: 'platinum' },
      { verb: 'buy', card: 'smithy', max_owned: 1 },
    ];
    expect(compileStrategy({ label: 'S', rules }, definition, 's').strategy).toEqual({
      id: 's',
      label: 'S',
      rules,
    });
  });

  it.each([
    [[], ''],
    [{}, 'rules'],
    [{ rules: [{ verb: 'purchase' }] }, 'rules.0.verb'],
    [{ rules: [{ card: 'gold' }] }, 'rules.0'],
    [{ rules: [{ verb: 'buy', when: 3 }] }, 'rules.0.when'],
  ])('refuses %j', (json, path) => {
    expect(compileStrategy(json, definition)).toMatchObject({
      strategy: null,
      problems: [{ severity: 'error', path }],
    });
  });
});
