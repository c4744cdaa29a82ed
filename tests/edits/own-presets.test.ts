import { describe, expect, it } from 'vitest';
import { authoredOnly } from '../../src/game/edits/authored';
import { copyEntries } from '../../src/game/edits/copy-entries';
import { namesAt } from '../../src/game/edits/names';
import { removeWithArguments, saveAsOwn, settingsIn } from '../../src/game/edits/own-presets';
import { GAME, SECTIONS } from '../../src/game/format/sections';
import { visit } from '../../src/game/format/visit';
import { hashParts } from '../../src/game/hash';
import { problemsOf, tiny } from '../game/build';
import { effect, fx } from '../support/authored';
import { draftOf } from '../support/games';

const errorsOf = (draft) => problemsOf(draft).filter((problem) => problem.startsWith('error'));
const saveOpen = (draft, selected) => saveAsOwn(draft, selected, 'Mine', settingsIn(draft, selected));

function selectionsIn(draft) {
  const found = Object.keys(draft.action_definitions ?? {}).map((id) => ({
    kind: 'verb',
    keys: ['action_definitions', id],
  }));
  visit(draft, GAME, {
    value(value, { type }, keys) {
      if (type === 'effects' && value.length > 0)
        found.push({ kind: 'effect', keys: [...keys, 0], count: value.length });
      if (value?.authored?.level === 'formula')
        found.push({ kind: type === 'condition' ? type : 'number', keys });
      return value;
    },
  });
  return found.filter(({ keys }) => keys[0] !== 'bots').sort((a, b) => b.keys.length - a.keys.length);
}

describe('save as my own', () => {
  it.each(['love-letter', 'jaipur', 'duel', 'kuhn-poker'])(
    'changes no rule of %s, with all its parts saved and every setting open',
    (id) => {
      const game = authoredOnly(draftOf(id));
      const saved = selectionsIn(game).reduce(saveOpen, game);
      expect(Object.keys(saved.own_presets).length).toBeGreaterThan(10);
      expect(errorsOf(saved)).toEqual([]);
      const [after, before] = [saved, game].map((draft) => hashParts(draft));
      expect([after.rules, after.bots]).toEqual([before.rules, before.bots]);
    },
  );

  it('hands on the parameters of the keyword or preset around the selection', () => {
    const gain = effect('gain', { tracker: 'coins', amount: fx('keyword_parameter', { name: 'n' }) });
    const game = tiny({ keywords: { rich: { parameters: { n: {} }, abilities: [{ effects: [gain] }] } } });
    game.cards.coin.keywords = { rich: { n: 4 } };
    const once = saveOpen(game, { kind: 'effect', keys: ['keywords', 'rich', 'abilities', 0, 'effects', 0] });
    const twice = saveOpen(once, { kind: 'effect', keys: ['own_presets', 'mine', 'effects', 0] });
    expect(errorsOf(twice)).toEqual([]);
    expect(hashParts(twice).rules).toBe(hashParts(game).rules);
  });
});

const pay = {
  parameters: { n: { default: 1 } },
  effects: [effect('gain', { tracker: 'gems', amount: '@n' })],
};
const source = tiny({
  label: 'Other',
  trackers: { coins: { start: 9 }, gems: { start: fx('own:three') } },
  own_presets: { three: { kind: 'number', value: 3 }, pay, unused: {} },
  keywords: {
    shiny: { abilities: [{ effects: [effect('own:pay', { n: 2 }), effect('gain', { tracker: 'coins' })] }] },
  },
});

it('a parameter that is removed takes its arguments along', () => {
  const without = removeWithArguments(source, ['own_presets', 'pay', 'parameters', 'n']);
  expect(without.keywords.shiny.abilities[0].effects[0]).toEqual(effect('own:pay'));
});

it('forms offer the names that an own preset gives, even if it uses itself', () => {
  const count = { effects: [effect('remember', { value: 1, as: 'kept' }), effect('own:count')] };
  const game = tiny({ own_presets: { count }, setup: [effect('own:count'), effect('draw')] });
  expect(namesAt(game, ['setup', 1]).get('kept')).toBe('number');
});

describe('copying from another game', () => {
  const shiny = [{ section: SECTIONS.keywords, id: 'shiny' }];

  it('brings what is needed and lacking, once', () => {
    const { draft, added } = copyEntries(tiny(), source, shiny);
    expect(added).toEqual([
      'the keyword “Shiny”',
      'the preset “Pay”',
      'the tracker “Gems”',
      'the preset “Three”',
    ]);
    expect([errorsOf(draft), draft.trackers.coins]).toEqual([[], {}]);
    expect(copyEntries(draft, source, shiny)).toEqual({ draft, added: [] });
  });

  it('never replaces or reuses something else of the same id', () => {
    const target = tiny({ own_presets: { pay: {} }, card_types: { shiny: {} } });
    const { draft } = copyEntries(target, source, shiny);
    expect(errorsOf(draft)).toEqual([]);
    expect(draft.own_presets).toMatchObject({
      pay: target.own_presets.pay,
      pay_2: { ...pay, label: 'Pay (Other)' },
    });
    expect(draft.keywords.shiny_2.abilities[0].effects[0].authored.preset).toBe('own:pay_2');
  });
});
