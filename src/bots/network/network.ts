import { designIn, FEATURE_WORDS, keyOf, valueIn, type CardTraits } from '../../engine/features';
import { MOST_ROWS, WIDTH, type Weights } from '../../game/network-file';
import { createRoutines, ENTRY_BYTES, ROW_BYTES, type Routines } from './routines';
import { RowIndex } from './row-index';

/**
 * The value heads: the expected reward, each seat's logit of winning, counted from the viewer, and last the
 * lead that the viewer is about to gain.
 */
export const HEADS = 10;
/** The hidden layer has a row for each unit, and each head has one. */
export const FIXED_KEYS = Array.from({ length: WIDTH + HEADS }, (_, row) => keyOf('fixed', row));

/** A card in a role is the sum of its traits' rows in that role. The sums are kept after the weights. */
export const MOST_CARD_ROWS = 1 << 13;
const MOST_ENTRIES = 1 << 16;
const MOST_PARTS = 1 << 18;
/** Keeps the first steps of learning from moving a policy too far. */
export const LOGIT_SCALE = 0.35;
const CONSTANT_UNIT = 4;

// The memory, in bytes. A vector is one row long.
export const TABLE_BYTES = (MOST_ROWS + MOST_CARD_ROWS) * ROW_BYTES;
export const ZEROS = TABLE_BYTES;
export const FIRST_LAYER = ZEROS + ROW_BYTES;
export const SECOND_SUM = FIRST_LAYER + ROW_BYTES;
export const LAST_LAYER = SECOND_SUM + ROW_BYTES;
export const ACTIVE_UNITS = LAST_LAYER + ROW_BYTES;
export const ENTRIES = ACTIVE_UNITS + WIDTH * ENTRY_BYTES;
export const DOTS = ENTRIES + (MOST_ENTRIES + HEADS) * ENTRY_BYTES;
export const PARTS = DOTS + (MOST_ENTRIES + HEADS) * 4;
export const NETWORK_BYTES = PARTS + MOST_PARTS * ENTRY_BYTES;

/**
 * A position's features add up to a first layer; a second has a skip connection. The heads, and each action's
 * features, are rows whose dot products with that last layer are the values and the policy's logits.
 */
export class Network {
  /** Of the decision last evaluated. */
  readonly logits: number[] = [];
  readonly heads = new Float64Array(HEADS);
  protected readonly routines: Routines;
  protected readonly floats: Float32Array;
  protected readonly ints: Int32Array;
  protected readonly index = new RowIndex(MOST_ROWS);
  protected readonly cardIndex = new RowIndex(MOST_CARD_ROWS);
  /** Where the entries that add up to each card row end; the first begins at PARTS. */
  protected readonly partsEnds = new Int32Array(MOST_CARD_ROWS);
  /** Where the entries of the position, of each action, and of the heads end. */
  protected readonly groupEnds: number[] = [];
  protected activeEnd = 0;
  private readonly traits: CardTraits[];

  constructor(traits: CardTraits[], bytes = NETWORK_BYTES) {
    const { routines, buffer } = createRoutines(bytes);
    this.traits = traits;
    this.routines = routines;
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
  }

  load({ keys, rows }: Weights): void {
    this.index.clear();
    this.cardIndex.clear();
    for (let row = 0; row < keys.length; row++) this.index.add(keys[row]);
    this.floats.set(rows);
  }

  /** -1 for a feature that it has never met, which counts for nothing. */
  protected rowOf(key: number, _isIdentity: boolean): number {
    return this.index.rowOf(key);
  }

  /** Whether the kept sums are so many that one more decision might not find room. */
  private isCrowded(): boolean {
    const { size } = this.cardIndex;
    return (
      size > MOST_CARD_ROWS / 2 ||
      (size > 0 && this.partsEnds[size - 1] > PARTS + (MOST_PARTS * ENTRY_BYTES) / 2)
    );
  }

  protected dropCardRows(): void {
    this.cardIndex.clear();
  }

  private composeCardRow(role: number, { identity, keys, values }: CardTraits): number {
    const { ints, floats, cardIndex } = this;
    const start = cardIndex.size === 0 ? PARTS : this.partsEnds[cardIndex.size - 1];
    if (cardIndex.size === MOST_CARD_ROWS || start + (keys.length + 1) * ENTRY_BYTES > NETWORK_BYTES)
      return -1;
    let at = start >> 2;
    for (let i = -1; i < keys.length; i++) {
      const row = this.rowOf((role + (i < 0 ? identity : keys[i])) | 0, i < 0);
      if (row < 0) continue;
      ints[at++] = row * ROW_BYTES;
      floats[at++] = i < 0 ? 1 : values[i];
    }
    const row = cardIndex.add((role + identity) | 0);
    this.partsEnds[row] = at << 2;
    this.routines.sumRows((MOST_ROWS + row) * ROW_BYTES, 0, start, at << 2);
    return row;
  }

  /** Turns the groups of features from `first` on into entries. */
  private enter(
    words: Int32Array,
    ends: ArrayLike<number>,
    first: number,
    groups: number,
    heads: number,
  ): void {
    const { ints, floats, traits, cardIndex, groupEnds } = this;
    const last = (ENTRIES + MOST_ENTRIES * ENTRY_BYTES) >> 2;
    let at = ENTRIES >> 2;
    let word = first === 0 ? 0 : ends[first - 1];
    for (let group = 0; group < groups; group++) {
      for (const end = ends[first + group]; word < end && at < last; word += FEATURE_WORDS) {
        const design = designIn(words[word + 1]);
        let row: number;
        if (design < 0) {
          if (words[word + 1] === 0 || (row = this.rowOf(words[word], false)) < 0) continue;
        } else {
          row = cardIndex.rowOf((words[word] + traits[design].identity) | 0);
          if (row < 0 && (row = this.composeCardRow(words[word], traits[design])) < 0) continue;
          row += MOST_ROWS;
        }
        ints[at++] = row * ROW_BYTES;
        floats[at++] = valueIn(words[word + 1]);
      }
      groupEnds[group] = at << 2;
    }
    for (let head = 0; head < heads; head++, at += 2) ints[at] = (WIDTH + head) * ROW_BYTES;
    ints[at] = (WIDTH + HEADS - 1) * ROW_BYTES;
    groupEnds[groups] = (at + 2) << 2;
  }

  /** Evaluates a decision: group `first` of the features is its position, and its actions follow. */
  forward(words: Int32Array, ends: ArrayLike<number>, first: number, actions: number, players: number): void {
    const { routines, floats, ints, groupEnds, logits } = this;
    if (this.isCrowded()) this.dropCardRows();
    this.enter(words, ends, first, actions + 1, players + 1);
    routines.sumRows(FIRST_LAYER, 0, ENTRIES, groupEnds[0]);
    routines.addWherePositive(FIRST_LAYER, ZEROS, FIRST_LAYER, FIRST_LAYER);
    let at = ACTIVE_UNITS >> 2;
    for (let unit = 0; unit < WIDTH; unit++) {
      // Written whether or not the unit is active, because a branch here is seldom predicted.
      const bits = ints[(FIRST_LAYER >> 2) + unit];
      ints[at] = unit * ROW_BYTES;
      ints[at + 1] = bits;
      at += (-bits >>> 31) << 1;
    }
    routines.sumRows(SECOND_SUM, 0, ACTIVE_UNITS, (this.activeEnd = at << 2));
    routines.addWherePositive(LAST_LAYER, FIRST_LAYER, SECOND_SUM, SECOND_SUM);
    // A constant unit makes a plain table of preferences part of the model.
    floats[LAST_LAYER >> 2] = CONSTANT_UNIT;
    routines.dotRows(DOTS, LAST_LAYER, 0, groupEnds[0], groupEnds[actions + 1]);
    let dot = DOTS >> 2;
    at = (groupEnds[0] >> 2) + 1;
    for (let action = 0; action < actions; action++) {
      let sum = 0;
      for (const end = groupEnds[action + 1] >> 2; at < end; at += 2) sum += floats[at] * floats[dot++];
      logits[action] = LOGIT_SCALE * sum;
    }
    for (let head = 0; head <= players + 1; head++) this.heads[head] = floats[dot++];
  }
}
