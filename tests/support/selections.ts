// Conditions on selections, held against brute force. The cards and the arithmetic here owe nothing to the engine.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DECLINE, subjectIn } from '../../src/engine/actions';
import { pendingChoice } from '../../src/engine/state/choice';
import { DESIGN } from '../../src/engine/state/fields';
import { cardsIn } from '../../src/engine/state/lists';
import { evaluate } from '../../src/fx/compile';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from './games';

const cards = '$picks';
const read = (name, of?) => ({ attribute: { name, ...(of && { of }) } });
const total = (op, name, more = {}) => ({ total_cards: { cards, op, value: read(name), ...more } });
const overSuits = (op, value) => ({ over_groups: { cards, attribute: 'suit', op, value } });
const groupSize = { count_cards: { cards: '$group' } };
const isRed = { '==': [read('suit'), 'red'] };

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const ranks = (picks) => picks.map(({ rank }) => rank);
const reds = (picks) => picks.filter(({ suit }) => suit === 'red');
const suitSizes = (picks) =>
  [...new Set(picks.map(({ suit }) => suit))].map((one) => picks.filter(({ suit }) => suit === one).length);
const extreme = (pick, numbers) => (numbers.length === 0 ? 0 : pick(...numbers));

/** Each is a formula, and the same thing worked out from the picks in order and all the candidates. */
const MEASURES = {
  size: [{ var: 'results.picks' }, (picks) => picks.length],
  sum: [total('sum', 'rank'), (picks) => sum(ranks(picks))],
  halves: [total('sum', 'half'), (picks) => sum(ranks(picks)) / 2],
  redSum: [total('sum', 'rank', { where: isRed }), (picks) => sum(ranks(reds(picks)))],
  reds: [{ count_cards: { cards, where: isRed } }, (picks) => reds(picks).length],
  highest: [total('max', 'rank'), (picks) => extreme(Math.max, ranks(picks))],
  lowest: [total('min', 'rank'), (picks) => extreme(Math.min, ranks(picks))],
  ranks: [total('distinct', 'rank'), (picks) => new Set(ranks(picks)).size],
  suits: [overSuits('sum', 1), (picks) => suitSizes(picks).length],
  longest: [overSuits('max', groupSize), (picks) => extreme(Math.max, suitSizes(picks))],
  shortest: [overSuits('min', groupSize), (picks) => extreme(Math.min, suitSizes(picks))],
  pairs: [
    overSuits('sum', { floor_div: [groupSize, 2] }),
    (picks) => sum(suitSizes(picks).map((size) => size >> 1)),
  ],
  unmatched: [
    { count_cards: { zones: ['pool'], where: { '!': [{ matches: { cards, by: 'design' } }] } } },
    (picks, pool) => pool.filter((card) => !picks.includes(card)).length,
  ],
  likeFirst: [
    { count_cards: { cards, where: { '==': [read('suit'), read('suit', cards)] } } },
    (picks) => picks.filter(({ suit }) => suit === picks[0].suit).length,
  ],
  firstTwo: [total('sum', 'rank', { count: 2 }), (picks) => sum(ranks(picks.slice(0, 2)))],
};

const measure = fc.constantFrom(...Object.keys(MEASURES)).map((name) => ({ var: name }));
const small = fc.integer({ min: 1, max: 4 });
const apply = (operators, ...operands) =>
  fc.tuple(fc.constantFrom(...operators), ...operands).map(([operator, ...parts]) => ({ [operator]: parts }));
const { condition } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: measure, weight: 6 },
    apply(['+', '-', '*', 'min', 'max'], measure, fc.oneof(small, tie('number'))),
    apply(['%', 'floor_div', '/'], tie('number'), small),
    apply(['if'], tie('comparison'), measure, fc.oneof(small, measure)),
  ),
  comparison: apply(
    ['==', '==', '==', '!=', '<', '<=', '>', '>='],
    tie('number'),
    fc.oneof(small, fc.integer({ min: -2, max: 24 }), measure),
  ),
  condition: fc.oneof(
    { maxDepth: 2 },
    tie('comparison'),
    apply(['and', 'and', 'or'], tie('condition'), tie('condition')),
    apply(['!'], tie('condition')),
  ),
}));

const design = fc.record({
  rank: fc.integer({ min: -2, max: 9 }),
  suit: fc.constantFrom('red', 'green', 'blue'),
  copies: fc.constantFrom(1, 1, 1, 2, 3),
});

export const selectionCases = fc.record({
  designs: fc.array(design, { minLength: 2, maxLength: 9, size: 'max' }),
  min: fc.integer({ min: 0, max: 4 }),
  spare: fc.integer({ min: 0, max: 2 }),
  condition,
});

const asFormula = (logic) =>
  JSON.parse(JSON.stringify(logic), (_, part) => (part?.var ? MEASURES[part.var][0] : part));

/** One verb, `meld`, which picks from a shared pool and lays the picks down in order. */
export function meldGame(designs, choice) {
  const steps = [
    { do: 'choose', what: 'cards', cards: { zones: ['pool'] }, required: true, as: 'picks', ...choice },
    { do: 'move', cards, to: 'meld' },
    { do: 'choose', what: 'number', min: 1, max: 2 },
  ];
  const verb = (does) => ({
    authored: { preset: 'raw_steps', params: { offer: { kind: 'none' }, steps: does } },
  });
  return {
    format_version: 1,
    zones: { pool: { scope: 'shared' }, meld: { scope: 'shared' } },
    cards: Object.fromEntries(
      designs.map(({ rank, suit = 'red', copies = 1 }, index) => [
        `c${String(index).padStart(2, '0')}`,
        { zone: 'pool', copies, attributes: { rank, suit, half: rank / 2 } },
      ]),
    ),
    action_definitions: { meld: verb(steps), pass: verb([{ do: 'flow', action: 'end_turn' }]) },
    endings: [{ id: 'late', result: 'nobody_wins', when: { expr: { '>': [{ var: 'turn' }, 9] } } }],
  };
}

/** Every valid selection as the indices of its designs: in every order, or else in ascending order only. */
function bruteForce(designs, min, max, logic, isOrdered) {
  const pool = designs.flatMap((card) => Array(card.copies).fill(card));
  const names = Object.keys(MEASURES).filter((name) => JSON.stringify(logic).includes(`"${name}"`));
  const valid = [];
  const grow = (indices) => {
    const picks = indices.map((index) => designs[index]);
    const measured = () => Object.fromEntries(names.map((name) => [name, MEASURES[name][1](picks, pool)]));
    if (picks.length >= min && evaluate(logic, measured())) valid.push(indices);
    for (
      let next = isOrdered ? 0 : (indices.at(-1) ?? 0);
      next < designs.length && picks.length < max;
      next++
    )
      if (indices.filter((index) => index === next).length < designs[next].copies) grow([...indices, next]);
  };
  grow([]);
  return valid;
}

/**
 * Makes the choice with the picks that `turns` give. At each, the offer must be exactly what leads to a valid
 * selection. Returns how many offers ruled out a card.
 */
export function checkSelection({ designs, min, spare, condition: logic }, turns, quick_paths = true) {
  const isOrdered = /first/i.test(JSON.stringify(logic));
  const max = Math.min(min + spare, isOrdered ? 4 : 6);
  const draft = meldGame(designs, { min, max, such_that: asFormula(logic) });
  const match = createKernelArena({ ...definitionFrom(draft), quick_paths }).createPosition();
  const listed = () => {
    const actions = [];
    actions.length = match.listActions(actions);
    return actions;
  };
  /** What is left of each valid selection that the picks can become. */
  const restsAfter = (picks, rests) =>
    picks.reduce(
      (left, pick) =>
        left
          .filter((rest) => (isOrdered ? rest[0] === pick : rest.includes(pick)))
          .map((rest) => rest.toSpliced(rest.indexOf(pick), 1)),
      rests,
    );
  const valid = bruteForce(designs, min, max, logic, isOrdered);
  match.start(1);
  const meld = listed().find((action) => match.describe(action).type === 'meld');
  assert.equal(meld !== undefined, valid.length > 0, 'the verb is offered if a selection is valid');
  if (meld === undefined) return 0;
  match.apply(meld);
  const indexOf = (action) =>
    subjectIn(action) === DECLINE ? 'stop' : Number(match.describe(action).card.slice(1));
  const designAt = (card) => match.table.memory[card + DESIGN];
  let narrowed = 0;
  for (let turn = 0; pendingChoice(match.table).step.what === 'cards'; turn++) {
    const actions = listed();
    const picks = pendingChoice(match.table).status(match.table).picked.map(designAt);
    const wanted = restsAfter(picks, valid).flatMap((rest) =>
      rest.length === 0 ? ['stop'] : rest.slice(0, isOrdered ? 1 : undefined),
    );
    assert.deepEqual(actions.map(indexOf).sort(), [...new Set(wanted)].sort(), `after picking ${picks}`);
    narrowed += Number(actions.length < designs.length - picks.length);
    match.apply(actions[turns[turn] % actions.length]);
  }
  const place = match.table.layout.placeOf(match.table.program.indexOf('zones', 'meld'), 0);
  const melded = cardsIn(match.table.memory, place).reverse().map(designAt);
  assert.ok(
    restsAfter(melded, valid).some((rest) => rest.length === 0),
    `${melded} is valid`,
  );
  return narrowed;
}
