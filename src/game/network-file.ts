import { fromBase64, toBase64 } from './base64';

/** The units of each layer of a trained network, and so the numbers in each of its rows. A multiple of 32. */
export const WIDTH = 64;
export const MOST_ROWS = 1 << 13;

/** A row of numbers for each feature that was ever met, under its key. */
export interface Weights {
  keys: Int32Array;
  rows: Float32Array;
}

export interface StoredNetwork extends Weights {
  /** Below 1 it plays its favourite more often than it learned to. */
  temperature: number;
  /** Multiplies its logits of winning, so that its chances come true. */
  confidence: number;
  /** The usual margin of the games that it learned from, which is the scale of its rewards. */
  margin: { mean: number; spread: number };
}

// The bytes, little-endian: a header, and then for each row its key, its scale and a signed byte a unit.
const FORMAT = 1;
const HEADER_BYTES = 20;
const ROW_BYTES = 8 + WIDTH;
const LARGEST_BYTE = 127;
const LARGEST_SCALE = 1e3;

/** As base 64. */
export function packNetwork({ keys, rows, temperature, confidence, margin }: StoredNetwork): string {
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + keys.length * ROW_BYTES));
  view.setUint32(0, FORMAT, true);
  [temperature, confidence, margin.mean, margin.spread].forEach((value, at) =>
    view.setFloat32(4 + 4 * at, value, true),
  );
  keys.forEach((key, row) => {
    const at = HEADER_BYTES + row * ROW_BYTES;
    let largest = 0;
    for (let unit = 0; unit < WIDTH; unit++) largest = Math.max(largest, Math.abs(rows[row * WIDTH + unit]));
    const scale = Math.fround(largest / LARGEST_BYTE);
    view.setInt32(at, key, true);
    view.setFloat32(at + 4, scale, true);
    for (let unit = 0; unit < WIDTH && scale > 0; unit++)
      view.setInt8(at + 8 + unit, Math.round(rows[row * WIDTH + unit] / scale));
  });
  return toBase64(new Uint8Array(view.buffer));
}

function bytesOf(text: string): DataView | null {
  try {
    return new DataView(fromBase64(text).buffer);
  } catch {
    return null;
  }
}

/** Null for text that `packNetwork` did not write. */
export function unpackNetwork(text: string): StoredNetwork | null {
  const view = bytesOf(text);
  const count = ((view?.byteLength ?? 0) - HEADER_BYTES) / ROW_BYTES;
  if (!view || !Number.isInteger(count) || count <= WIDTH || count > MOST_ROWS) return null;
  const [temperature, confidence, mean, spread] = [4, 8, 12, 16].map((at) => view.getFloat32(at, true));
  if (
    view.getUint32(0, true) !== FORMAT ||
    !(temperature > 0 && confidence > 0 && spread > 0 && Number.isFinite(mean))
  )
    return null;
  const keys = new Int32Array(count);
  const rows = new Float32Array(count * WIDTH);
  for (let row = 0, at = HEADER_BYTES; row < count; row++, at += ROW_BYTES) {
    const scale = view.getFloat32(at + 4, true);
    if (!(scale >= 0 && scale < LARGEST_SCALE)) return null;
    keys[row] = view.getInt32(at, true);
    for (let unit = 0; unit < WIDTH; unit++) rows[row * WIDTH + unit] = scale * view.getInt8(at + 8 + unit);
  }
  return { keys, rows, temperature, confidence, margin: { mean, spread } };
}

export function withConfidence(text: string, confidence: number): string {
  const stored = unpackNetwork(text);
  return stored ? packNetwork({ ...stored, confidence }) : text;
}

/** A game is compiled again at every edit, nearly always with the same few networks. */
const sound = new Set<string>();
const MOST_REMEMBERED = 12;

export function isSoundNetwork(text: string): boolean {
  if (sound.has(text)) return true;
  if (sound.size >= MOST_REMEMBERED) sound.clear();
  return unpackNetwork(text) !== null && sound.add(text).size > 0;
}
