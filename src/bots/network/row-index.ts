const GOLDEN = 0x9e3779b1 | 0;

/** Numbers keys from 0 in the order that they are added. A `Map` is several times slower. */
export class RowIndex {
  readonly keys: Int32Array;
  size = 0;
  /** Each slot is a key, and then its row plus 1. */
  private readonly slots: Int32Array;
  private readonly slotOfRow: Int32Array;
  private readonly shift: number;

  /** `capacity` is a power of 2. */
  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
    this.slotOfRow = new Int32Array(capacity);
    this.slots = new Int32Array(4 * capacity);
    this.shift = Math.clz32(capacity);
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (Math.imul(key, GOLDEN) >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  /** -1 for a key that was not added. */
  rowOf(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  add(key: number): number {
    const slot = (this.slotOfRow[this.size] = this.slotOf(key));
    this.keys[this.size] = this.slots[slot] = key;
    this.slots[slot + 1] = ++this.size;
    return this.size - 1;
  }

  clear(): void {
    for (let row = 0; row < this.size; row++) this.slots[this.slotOfRow[row] + 1] = 0;
    this.size = 0;
  }
}
