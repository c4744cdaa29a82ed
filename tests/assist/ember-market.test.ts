import { expect, test } from 'vitest';
import { buildTexts } from '../../src/assist/card-text';
import { compileGame } from '../../src/game/compile';
import { scenario } from '../support/scenario';
import { idOf, rowsOf, starterWith } from './card-texts';

const rows = rowsOf('ember-market');
const cards = rows.map(({ Name, Cost, Faction, Text }) => [
  idOf(Name),
  { label: Name, attributes: { cost: Number(Cost) }, tags: [idOf(Faction)], text: Text },
]);
const { draft } = buildTexts(starterWith(Object.fromEntries(cards)));

const DECK = ['trader', 'archer', 'knight', 'scout'];
const MARKET = ['scout', 'knight', 'dragon', 'trader', 'archer'];

/** Plays a card from a hand that also holds a Penny, after playing some others. */
function play(id, ...before) {
  const game = scenario(draft).set({
    hand: [id, 'penny', ...before],
    deck: DECK,
    market: MARKET,
    discard: ['recruit'],
  });
  const counts = () => ({
    ...Object.fromEntries(['coins', 'combat', 'life', 'life:1'].map((name) => [name, game.value(name)])),
    ...Object.fromEntries(['hand', 'hand:1'].map((name) => [name, game.cards(name).length])),
  });
  for (const other of before) game.play('play', other);
  const start = counts();
  start.hand--;
  game.play('play', id);
  const changes = () =>
    Object.fromEntries(
      Object.entries(counts()).flatMap(([name, now]) =>
        now === start[name] ? [] : [[name, now - start[name]]],
      ),
    );
  return { game, changes };
}

const discardAny = (game) => game.pick(game.offered()[0]);
const activate = (id) => (game) => game.play('activate', id);

/** The card, what is played before it, what is then done, and every change that should come of it. */
const PLAYS = [
  ['copper_penny', [], null, { coins: 1 }],
  ['rusty_dagger', [], null, { combat: 1 }],
  ['silver_purse', [], null, { coins: 2 }],
  ['gold_hoard', [], null, { coins: 3 }],
  ['scholar', [], null, { hand: 2, coins: 1 }],
  ['fire_imp', [], null, { combat: 3 }],
  ['fire_imp', ['flame_lance'], null, { combat: 3, hand: 1 }],
  ['flame_lance', [], null, { combat: 5 }],
  ['berserker', [], null, { combat: 4, life: -1 }],
  ['war_drummer', ['flame_lance', 'healer'], null, { combat: 2 }],
  ['dragon', [], discardAny, { combat: 8, 'hand:1': -1 }],
  ['pyromancer', [], (game) => game.pick('penny'), { combat: 4, hand: -1 }],
  ['pyromancer', [], (game) => game.decline(), {}],
  ['raider', [], (game) => expect(game.offered('activate')).toEqual([]), { combat: 2 }],
  ['raider', ['flame_lance'], activate('raider'), { combat: 2, coins: 2 }],
  ['apprentice', [], (game) => expect(game.pick('penny').cards('hand')).toEqual(['trader']), {}],
  [
    'seer',
    [],
    (game) => expect(game.pick('archer').cards('discard').sort()).toEqual(['knight', 'recruit', 'trader']),
    { hand: 1 },
  ],
  ['archmage', [], null, { hand: 3, combat: 2 }],
  ['mind_thief', [], discardAny, { 'hand:1': -1, coins: 1 }],
  ['tide_caller', [], null, { coins: 2 }],
  ['tide_caller', ['tide_caller'], null, { coins: 2, hand: 2 }],
  ['mirror_mage', ['flame_lance', 'healer'], (game) => game.pick('flame_lance'), { combat: 5 }],
  ['healer', [], null, { life: 4 }],
  ['druid', [], (game) => game.pick('option_1'), { coins: 2 }],
  ['druid', [], (game) => game.pick('option_2'), { life: 3 }],
  ['composter', [], (game) => expect(game.pick('recruit').cards('scrap_heap')).toContain('recruit'), {}],
  ['treant', [], null, { life: 3, combat: 3, hand: 1 }],
  [
    'wild_growth',
    [],
    (game) =>
      expect([game.offered().sort(), game.pick('scout').cards('discard')[0]]).toEqual([
        ['archer', 'scout', 'trader'],
        'scout',
      ]),
    {},
  ],
  // Of 5 coins, the first card of cost 2 takes 1 and the second 2.
  ['merchant', ['gold_hoard'], (game) => game.play('buy', 'trader').play('buy', 'archer'), { coins: -1 }],
  [
    'smuggler',
    [],
    (game) => expect(game.play('buy', 'archer').cards('deck')).toEqual(['archer', ...DECK]),
    {},
  ],
  ['banker', ['smuggler', 'healer'], null, { coins: 2 }],
  [
    'mercenary',
    [],
    (game) => expect(game.play('activate', 'mercenary').cards('play')).toEqual([]),
    { coins: 1, combat: 5 },
  ],
  ['tax_collector', [], null, { coins: 3, 'life:1': -1 }],
  ['guild_master', [], null, { coins: 4, hand: 1 }],
  ['guild_master', ['banker'], null, { coins: 4, hand: 1, life: 5 }],
];

test.each(PLAYS)('%s, after %j, does what it says', (id, before, then, expected) => {
  const { game, changes } = play(id, ...before);
  then?.(game);
  expect(changes()).toEqual(expected);
});

test('with nothing taught, only the champion that the starter’s clean-up discards is left marked', () => {
  expect(compileGame(draft).faces.flatMap(({ id, untrue }) => (untrue ? id : []))).toEqual(['grove_keeper']);
  expect(rows.map(({ Name }) => idOf(Name)).filter((id) => !PLAYS.some(([played]) => played === id))).toEqual(
    ['grove_keeper'],
  );
});
