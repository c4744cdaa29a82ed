import { own } from '../fx/json';
import type { Design } from './definition';

type Printed = string | number;

/** The different numbers and then words that cards print as an attribute, each in rising order. */
export function printedValues(cards: readonly Design[], name: string): Printed[] {
  const values = [...new Set(cards.map(({ attributes }) => own(attributes, name)))];
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  return [...numbers, ...values.filter((value) => typeof value === 'string').sort()];
}

/** By design, the place of its value among `printedValues`. Those that print none come after the last. */
export function valueIndices(cards: readonly Design[], name: string): number[] {
  const places = new Map<unknown, number>(printedValues(cards, name).map((value, at) => [value, at]));
  return cards.map(({ attributes }) => places.get(own(attributes, name)) ?? places.size);
}
