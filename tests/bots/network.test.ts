import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRoutines, ENTRY_BYTES, ROW_BYTES } from '../../src/bots/network/routines';
import { TrainableNetwork } from '../../src/bots/network/trainable';
import { Random } from '../../src/engine/chance';
import { FeatureList } from '../../src/engine/features/list';
import { packNetwork, unpackNetwork, WIDTH } from '../../src/game/network-file';
import { plainRoutines } from '../support/plain-routines';

const ROWS = 12;
const [OUT, VECTOR, GATE, TABLE] = [0, 1, 2, 3].map((row) => row * ROW_BYTES);
const ENTRIES = TABLE + ROWS * ROW_BYTES;

const CALLS = {
  sumRows: (end) => [OUT, TABLE, ENTRIES, end],
  addToRows: (end) => [VECTOR, TABLE, ENTRIES, end],
  dotRows: (end) => [OUT, VECTOR, TABLE, ENTRIES, end],
  addWherePositive: () => [OUT, TABLE, VECTOR, GATE],
  stepRow: () => [TABLE, VECTOR, OUT, 0.01, 0.1, 1e-8],
};

test.each(Object.keys(CALLS))('%s in SIMD agrees with plain loops', (name) => {
  const { routines, buffer } = createRoutines(ENTRIES + 20 * ENTRY_BYTES);
  const rows = fc.array(fc.nat(ROWS - 1), { maxLength: 20 });
  const agrees = fc.property(fc.nat(), rows, (seed, picked) => {
    const random = new Random(seed);
    const floats = new Float32Array(buffer, 0, ENTRIES / 4 + 40);
    // The first row serves as the mean squares, which are never negative.
    floats.forEach((_, at) => (floats[at] = at < WIDTH ? random.float() : 2 * random.float() - 1));
    picked.forEach((row, at) => (new Int32Array(buffer)[(ENTRIES + at * ENTRY_BYTES) / 4] = row * ROW_BYTES));
    const plain = floats.slice();
    const call = CALLS[name](ENTRIES + picked.length * ENTRY_BYTES);
    routines[name](...call);
    plainRoutines(plain.buffer)[name](...call);
    expect(Math.max(...plain.map((value, at) => Math.abs(value - floats[at])))).toBeLessThan(1e-4);
  });
  fc.assert(agrees, { seed: 1, numRuns: 30 });
});

function smallNetwork() {
  const traits = [0, 1].map((design) => ({ identity: 100 + design, keys: [7], values: [design + 0.5] }));
  const list = new FeatureList();
  list.add(1000, 1);
  list.addCard(2000, 0, 2);
  list.endGroup();
  for (const design of [0, 1]) {
    list.addCard(3000, design, 1);
    list.endGroup();
  }
  const network = new TrainableNetwork(traits, 5, null);
  const loss = (of = network) => {
    of.forward(list.words, list.ends, 0, 2, 1);
    return of.logits[0] - 2 * of.logits[1] + 0.5 * of.heads[0] + of.heads[1] - of.heads[2];
  };
  return { network, traits, loss };
}

test('a step moves each weight against the slope that finite differences give', () => {
  const { network, traits, loss } = smallNetwork();
  const start = loss();
  const before = network.weights();
  network.backward([1, -2], 2, [0.5, 1, -1]);
  network.step(0.001);
  const after = network.weights();
  const probe = new TrainableNetwork(traits, 5, before);
  const directions = [];
  for (let at = 0; at < before.rows.length; at += 7) {
    probe.load({ keys: before.keys, rows: before.rows.with(at, before.rows[at] + 1e-3) });
    const slope = (loss(probe) - start) / 1e-3;
    if (Math.abs(slope) > 2e-3) directions.push(Math.sign(slope * (after.rows[at] - before.rows[at])));
  }
  expect(directions.length).toBeGreaterThan(50);
  expect(new Set(directions)).toEqual(new Set([-1]));
});

test('packed weights come back within a part in 254 of their row’s largest', () => {
  const { network, loss } = smallNetwork();
  loss();
  const stored = { ...network.weights(), temperature: 0.5, confidence: 1.25, margin: { mean: 1, spread: 2 } };
  const { rows, ...rest } = unpackNetwork(packNetwork(stored));
  expect({ ...rest, rows: stored.rows }).toEqual(stored);
  expect(Math.max(...rows.map((value, at) => Math.abs(value - stored.rows[at])))).toBeLessThan(0.15 / 250);
});
