import { WIDTH } from '../../game/network-file';
import bytes from './routines.wat';

export const ROW_BYTES = 4 * WIDTH;
export const ENTRY_BYTES = 8;
const PAGE_BYTES = 65_536;

/**
 * Arithmetic on rows of 32-bit floats. Every argument but a rate is an address in the memory. An entry is
 * a row's offset from `table` and then a float, its coefficient; entries run from `entries` up to `end`.
 */
export interface Routines {
  /** `out` becomes the sum of the rows, each times its coefficient. */
  sumRows(out: number, table: number, entries: number, end: number): void;
  /** Each row grows by `vector` times its coefficient. */
  addToRows(vector: number, table: number, entries: number, end: number): void;
  /** Writes each row's dot product with `vector`, from `out` on. Coefficients are not read. */
  dotRows(out: number, vector: number, table: number, entries: number, end: number): void;
  /** `out` becomes `base`, plus `vector` wherever `gate` is above 0: a ReLU, or its derivative. */
  addWherePositive(out: number, base: number, vector: number, gate: number): void;
  /** One step of RMSProp, which also clears the gradient. `renewal` is the new square's share of the mean. */
  stepRow(
    row: number,
    gradient: number,
    squares: number,
    rate: number,
    renewal: number,
    epsilon: number,
  ): void;
}

let compiled: WebAssembly.Module | undefined;

/** The SIMD routines, over a memory of their own that never grows. */
export function createRoutines(size: number): { routines: Routines; buffer: ArrayBuffer } {
  const pages = Math.ceil(size / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  compiled ??= new WebAssembly.Module(bytes);
  const { exports } = new WebAssembly.Instance(compiled, { host: { memory, rowBytes: ROW_BYTES } });
  return { routines: exports as unknown as Routines, buffer: memory.buffer };
}
