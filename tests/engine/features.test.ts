import { expect, test } from 'vitest';
import { legalActionsIn } from '../../src/engine/actions';
import { FEATURE_WORDS, keyOf, valueIn } from '../../src/engine/features';
import { compress } from '../../src/engine/features/list';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from '../support/games';

const card = (power) => ({ zone: 'hand', attributes: { power } });
const army = { total_cards: { zones: ['field'], op: 'sum', value: { attribute: { name: 'power' } } } };
const steps = [
  { do: 'choose', what: 'cards', cards: { zones: ['hand'] }, min: 2, max: 2, as: 'sent' },
  { do: 'move', cards: '$sent', to: 'field' },
  { do: 'flow', action: 'end_turn' },
];

/** Each player sends two of four cards to the field, and the stronger army wins. */
const MUSTER = {
  format_version: 1,
  label: 'Muster',
  zones: { hand: { visibility: 'owner' }, field: { in_play: true } },
  cards: { page: card(1), squire: card(2), knight: card(4), giant: card(8) },
  action_definitions: {
    send: { authored: { preset: 'raw_steps', params: { offer: { kind: 'none' }, steps } } },
  },
  endings: [{ id: 'time', timing: 'turn_end', when: { expr: { '>=': [{ var: 'turn' }, 2] } } }],
  scoring: { score: { expr: army } },
};

const arena = createKernelArena(definitionFrom(MUSTER));

/** For the position and then each action, the value of each feature by its key. */
function featuresIn(position) {
  const features = arena.kernel.createFeatures();
  const actions = legalActionsIn(position);
  features.describe(position, position.decider(), actions, actions.length);
  const { words, ends } = features.list;
  return ends.map((end, group) => {
    const values = new Map();
    for (let at = ends[group - 1] ?? 0; at < end; at += FEATURE_WORDS)
      values.set(words[at], valueIn(words[at + 1]));
    return values;
  });
}

const powerOf = (seat) => keyOf('place', 'field', seat) + keyOf('total', 'power');

test('a verb that asks for several cards is described by the best selection', () => {
  const position = arena.createPosition();
  position.start(1);
  const [, send] = featuresIn(position);
  expect(send.get(powerOf(0) + keyOf('change in total'))).toBeCloseTo(compress(8 + 4), 2);
});

test('a position tells what the cards in each open zone add up to', () => {
  const position = arena.createPosition();
  position.start(1);
  while (position.decider() === 0) position.apply(legalActionsIn(position)[0]);
  const [table] = featuresIn(position);
  expect(table.get(powerOf(1))).toBeCloseTo(0.7 * compress(position.score(0, 1)), 2);
  expect(table.has(powerOf(0))).toBe(false);
});
