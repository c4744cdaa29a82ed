import { mixSeed, Random } from '../../engine/chance';
import type { CardTraits } from '../../engine/features';
import { MOST_ROWS, WIDTH, type Weights } from '../../game/network-file';
import {
  ACTIVE_UNITS,
  DOTS,
  ENTRIES,
  FIRST_LAYER,
  FIXED_KEYS,
  LAST_LAYER,
  LOGIT_SCALE,
  Network,
  NETWORK_BYTES,
  PARTS,
  SECOND_SUM,
  TABLE_BYTES,
  ZEROS,
} from './network';
import { ENTRY_BYTES, ROW_BYTES } from './routines';

// The memory after the network's own. The first two tables mirror its rows.
const GRADIENTS = Math.ceil(NETWORK_BYTES / ROW_BYTES) * ROW_BYTES;
const SQUARES = GRADIENTS + TABLE_BYTES;
const LAYER_GRADIENT = SQUARES + MOST_ROWS * ROW_BYTES;
const SUM_GRADIENT = LAYER_GRADIENT + ROW_BYTES;
const TRAINABLE_BYTES = SUM_GRADIENT + ROW_BYTES;

/** Rows for single designs stop here, so that in a game of many cards there is room for what they share. */
const MOST_ROWS_WITH_IDENTITIES = (MOST_ROWS * 3) / 4;
const SLOWEST_RENEWAL = 0.01;
/** Added to each squared gradient. It slows the rows that are seldom met, whose gradients are mostly noise. */
const EPSILON = 5e-9;
const HIDDEN_SPREAD = 0.15;
const FEATURE_SPREAD = 0.05;

/** A network that learns. It gives a row to each feature when it first meets it. */
export class TrainableNetwork extends Network {
  private readonly seed: number;
  private readonly loadedRows: number;
  /** Until it has learned anything, new rows are random, to tell the units apart. After that they are 0. */
  isYoung = true;
  /** By row: the steps that it has taken, and whether it has a gradient now. */
  readonly steps = new Int32Array(MOST_ROWS);
  private readonly isTouched = new Uint8Array(MOST_ROWS);

  constructor(traits: CardTraits[], seed: number, from: Weights | null) {
    super(traits, TRAINABLE_BYTES);
    this.seed = seed;
    if (from) this.load(from);
    else FIXED_KEYS.forEach((key, row) => this.addRow(key, row < WIDTH ? HIDDEN_SPREAD : FEATURE_SPREAD));
    this.isYoung = from === null;
    this.loadedRows = this.index.size;
  }

  weights(): Weights {
    const { keys, size } = this.index;
    return { keys: keys.slice(0, size), rows: this.floats.slice(0, size * WIDTH) };
  }

  /** Leaves out of its weights the new rows that were used in less than this share of the steps. */
  withoutRare(weights: Weights, leastUse: number): Weights {
    const { steps, loadedRows } = this;
    const kept = [...weights.keys.keys()].filter(
      (row) => row < loadedRows || steps[row] >= leastUse * steps[0],
    );
    const rows = new Float32Array(kept.length * WIDTH);
    kept.forEach((row, at) => rows.set(weights.rows.subarray(row * WIDTH, (row + 1) * WIDTH), at * WIDTH));
    return { keys: Int32Array.from(kept, (row) => weights.keys[row]), rows };
  }

  private addRow(key: number, spread: number): number {
    const row = this.index.add(key);
    const random = new Random(mixSeed(this.seed, key));
    for (let unit = 0; unit < WIDTH; unit++)
      this.floats[row * WIDTH + unit] = spread * (2 * random.float() - 1);
    return row;
  }

  protected override rowOf(key: number, isIdentity: boolean): number {
    let row = this.index.rowOf(key);
    if (row < 0) {
      if (this.index.size >= (isIdentity ? MOST_ROWS_WITH_IDENTITIES : MOST_ROWS)) return -1;
      row = this.addRow(key, this.isYoung ? FEATURE_SPREAD : 0);
    }
    this.isTouched[row] = 1;
    return row;
  }

  /** Adds the gradient of the decision last evaluated, given the loss's slope in each logit and each head. */
  backward(logitSlopes: ArrayLike<number>, actions: number, headSlopes: ArrayLike<number>): void {
    const { routines, floats, ints, groupEnds, activeEnd } = this;
    const end = groupEnds[actions + 1];
    let at = (groupEnds[0] >> 2) + 1;
    for (let action = 0; action < actions; action++) {
      const slope = LOGIT_SCALE * logitSlopes[action];
      for (const last = groupEnds[action + 1] >> 2; at < last; at += 2) floats[at] *= slope;
    }
    for (let head = 0; at < end >> 2; at += 2) floats[at] = headSlopes[head++];
    routines.addToRows(LAST_LAYER, GRADIENTS, groupEnds[0], end);
    routines.sumRows(LAYER_GRADIENT, 0, groupEnds[0], end);
    floats[LAYER_GRADIENT >> 2] = 0;
    routines.addWherePositive(SUM_GRADIENT, ZEROS, LAYER_GRADIENT, SECOND_SUM);
    routines.addToRows(SUM_GRADIENT, GRADIENTS, ACTIVE_UNITS, activeEnd);
    routines.dotRows(DOTS, SUM_GRADIENT, 0, ACTIVE_UNITS, activeEnd);
    for (let entry = ACTIVE_UNITS, dot = DOTS >> 2; entry < activeEnd; entry += ENTRY_BYTES)
      floats[(LAYER_GRADIENT >> 2) + ints[entry >> 2] / ROW_BYTES] += floats[dot++];
    routines.addWherePositive(LAYER_GRADIENT, ZEROS, LAYER_GRADIENT, FIRST_LAYER);
    routines.addToRows(LAYER_GRADIENT, GRADIENTS, ENTRIES, groupEnds[0]);
  }

  /** Passes each card row's gradient on to the rows that it is the sum of. */
  protected override dropCardRows(): void {
    const { cardIndex, partsEnds } = this;
    const first = GRADIENTS + MOST_ROWS * ROW_BYTES;
    for (let row = 0; row < cardIndex.size; row++)
      this.routines.addToRows(
        first + row * ROW_BYTES,
        GRADIENTS,
        row === 0 ? PARTS : partsEnds[row - 1],
        partsEnds[row],
      );
    this.floats.fill(0, first >> 2, (first + cardIndex.size * ROW_BYTES) >> 2);
    cardIndex.clear();
  }

  /** Moves the rows that were used since the last step. Returns their number. */
  step(rate: number): number {
    const { routines, isTouched, steps } = this;
    this.dropCardRows();
    isTouched.fill(1, 0, FIXED_KEYS.length);
    let moved = 0;
    for (let row = 0; row < this.index.size; row++) {
      if (isTouched[row] === 0) continue;
      isTouched[row] = 0;
      moved++;
      const offset = row * ROW_BYTES;
      const renewal = Math.max(SLOWEST_RENEWAL, 1 / ++steps[row]);
      routines.stepRow(offset, GRADIENTS + offset, SQUARES + offset, rate, renewal, EPSILON);
    }
    return moved;
  }
}
