import { describe, expect, it } from 'vitest';
import { SLOT_TYPES } from '../../src/fx/slots';
import { EFFECT_GROUPS, EFFECT_PRESETS, VERB_GROUPS, VERB_PRESETS } from '../../src/game/catalog';
import { compileGame } from '../../src/game/compile';
import { VERB_BINDINGS } from '../../src/game/format/entries';
import { OFFER_BLOCKS } from '../../src/game/format/offers';
import { offerSchema, stepsSchema } from '../../src/game/format/schema';
import { effect } from '../support/authored';
import { sampleParams, tiny } from './build';

function compileWith(verb) {
  const game = tiny({ action_definitions: { tested: verb } });
  game.zones.scrap_heap = { scope: 'shared' };
  game.zones.lanes = { row: { spaces: 3 } };
  game.zones.won = {};
  for (const id of ['combat', 'trumps']) game.trackers[id] = {};
  game.trackers.pot = { scope: 'shared' };
  game.cards.coin.attributes.suit = 'Red';
  game.combinations = [{ id: 'pair' }];
  const compiled = compileGame(game);
  expect(compiled.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const [{ offer, script }] = compiled.definition.verbs;
  expect(stepsSchema.safeParse(script.steps).error).toBeUndefined();
  expect(offerSchema.safeParse(offer).error).toBeUndefined();
  expect(script.steps.length).toBeGreaterThan(0);
  expect(compiled.verbs[0].summary).toMatch(/^[^@[\]|?]+$/);
  expect(compiled.verbs[0].summary).not.toMatch(/undefined| {2}| [,.;]/);
  return offer;
}

function expectDescribed(preset, groups) {
  expect(groups).toContain(preset.group);
  expect(Object.keys(VERB_BINDINGS.category.choices)).toContain(preset.category);
  for (const key of ['label', 'description', 'example']) expect(preset[key]).toMatch(/\w/);
  for (const slot of Object.values(preset.slots)) expect(SLOT_TYPES).toContain(slot.type);
}

describe.each([false, true])('with optional slots filled: %s', (all) => {
  it.each([...VERB_PRESETS.values()])('the verb preset $id compiles to valid steps and English', (preset) => {
    expectDescribed(preset, VERB_GROUPS);
    compileWith(effect(preset.id, sampleParams(preset, all)));
  });

  it.each([...EFFECT_PRESETS.values()])(
    'the effect preset $id compiles to valid steps and English',
    (preset) => {
      expectDescribed(preset, EFFECT_GROUPS);
      const effects = [effect(preset.id, sampleParams(preset, all))];
      if (['stop_action', 'change_number'].includes(preset.id))
        effects.unshift(...['action', 'picked'].map((as) => effect('remember', { value: 1, as })));
      const needsLoop = ['reopen', 'drop_out', 'stop_going_round'].includes(preset.id);
      compileWith(
        effect('custom_on_card', { effects: needsLoop ? [effect('go_round', { effects })] : effects }),
      );
    },
  );
});

it('has a verb preset for each kind of offer', () => {
  const kinds = [...VERB_PRESETS.values()].map(
    (preset) => compileWith(effect(preset.id, sampleParams(preset, false))).kind,
  );
  expect(new Set(kinds)).toEqual(new Set(OFFER_BLOCKS.map(({ is }) => is.kind)));
});
