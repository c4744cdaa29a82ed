import { expect, it } from 'vitest';
import { BUILT_IN } from '../../src/game/catalog';
import { effect, fx } from '../support/authored';
import { EFFECT_CASES } from './played/effects';
import { CONDITION_CASES, NUMBER_CASES } from './played/formulas';
import { play } from './played/table';
import { VERB_CASES } from './played/verbs';

/**
 * With `asCard`, the effects are done for that card in play, which is then `$source`.
 * `around` puts the effect inside others.
 */
function playEffect(tested, { before = [], after = [], around = (same) => same, asCard, ...rest } = {}) {
  const effects = [...before, around(tested), ...after];
  const verb = asCard ? effect('custom_on_card', { from: 'play', effects }) : effect('custom', { effects });
  return play(verb, { on: asCard, ...rest });
}

/** With `inKeyword`, the formula is an attribute of a keyword, to which a card gives those arguments. */
function valueOf(value, { inKeyword, ...rest } = {}) {
  if (!inKeyword) return playEffect(effect('set_tracker', { tracker: 'seen', value }), rest).seen ?? 0;
  const game = {
    keywords: { tested: { parameters: { n: {} }, attributes: { worth: value } } },
    cards: { c: { zone: 'box', copies: 12, keywords: { tested: inKeyword } } },
  };
  return valueOf(fx('sum_attribute', { attribute: 'worth', cards: { zones: ['play'] } }), { game });
}

it.each([
  ['effect', EFFECT_CASES],
  ['verb', VERB_CASES],
  ['formula', { ...NUMBER_CASES, ...CONDITION_CASES }],
])('every %s preset has a case in tests/game/played', (kind, cases) => {
  expect(Object.keys(cases).sort()).toEqual([...BUILT_IN[kind].keys()].sort());
});

it.each(Object.entries(EFFECT_CASES))('the effect %s', (id, [params, changes, needs]) => {
  expect(playEffect(effect(id, params), needs)).toEqual(changes);
});

it.each(Object.entries(VERB_CASES))('the verb %s', (id, [params, changes, needs]) => {
  expect(play(effect(id, params), needs)).toEqual(changes);
});

it.each(Object.entries(NUMBER_CASES))('the number %s', (id, [params, value, needs]) => {
  expect(valueOf(fx(id, params), needs)).toBe(value);
});

it.each(Object.entries(CONDITION_CASES))('the condition %s', (id, [holds, fails, needs]) => {
  const answers = [holds, { ...holds, ...fails }].map((params) =>
    valueOf(fx('if_then_else', { condition: fx(id, params), then: 1 }), needs),
  );
  expect(answers).toEqual([1, 0]);
});
