import { sortedJson } from './json';

/** 64 bits in hex, from two multiply-and-shift lanes. It detects change; it does not resist forgery. */
export function hashOf(value: unknown): string {
  const text = sortedJson(value);
  let [a, b] = [0x811c9dc5, 0x27d4eb2f];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = Math.imul(a ^ code, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + code, 0x85ebca6b);
    b ^= b >>> 13;
  }
  return [a, b].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
