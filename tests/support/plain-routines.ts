import { ENTRY_BYTES, type Routines } from '../../src/bots/network/routines';
import { WIDTH } from '../../src/game/network-file';

/** The network's arithmetic as plain loops: the oracle for the SIMD routines, and their yardstick. */
export function plainRoutines(buffer: ArrayBuffer): Routines {
  const floats = new Float32Array(buffer);
  const ints = new Int32Array(buffer);
  return {
    sumRows(out, table, entries, end) {
      const sum = out >> 2;
      floats.fill(0, sum, sum + WIDTH);
      for (let at = entries; at < end; at += ENTRY_BYTES) {
        const row = (table + ints[at >> 2]) >> 2;
        const coefficient = floats[(at >> 2) + 1];
        for (let unit = 0; unit < WIDTH; unit++) floats[sum + unit] += coefficient * floats[row + unit];
      }
    },
    addToRows(vector, table, entries, end) {
      for (let at = entries; at < end; at += ENTRY_BYTES) {
        const row = (table + ints[at >> 2]) >> 2;
        const coefficient = floats[(at >> 2) + 1];
        for (let unit = 0; unit < WIDTH; unit++)
          floats[row + unit] += coefficient * floats[(vector >> 2) + unit];
      }
    },
    dotRows(out, vector, table, entries, end) {
      for (let at = entries, dot = out >> 2; at < end; at += ENTRY_BYTES) {
        const row = (table + ints[at >> 2]) >> 2;
        let sum = 0;
        for (let unit = 0; unit < WIDTH; unit++) sum += floats[row + unit] * floats[(vector >> 2) + unit];
        floats[dot++] = sum;
      }
    },
    addWherePositive(out, base, vector, gate) {
      for (let unit = 0; unit < WIDTH; unit++) {
        const added = floats[(gate >> 2) + unit] > 0 ? floats[(vector >> 2) + unit] : 0;
        floats[(out >> 2) + unit] = floats[(base >> 2) + unit] + added;
      }
    },
    stepRow(row, gradient, squares, rate, renewal, epsilon) {
      for (let unit = 0; unit < WIDTH; unit++) {
        const slope = floats[(gradient >> 2) + unit];
        const square = (squares >> 2) + unit;
        floats[square] += renewal * (slope * slope + epsilon - floats[square]);
        floats[(row >> 2) + unit] -= (rate * slope) / Math.sqrt(floats[square]);
        floats[(gradient >> 2) + unit] = 0;
      }
    },
  };
}
