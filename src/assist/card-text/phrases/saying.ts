/* The other ways in which card games say what the presets do are each one call of `say`. */
import type { JsonObject } from '../../../fx/json';
import type { Found, Grammar, Parts, RuleOptions } from '../grammar';

type Made = JsonObject | (JsonObject | undefined)[] | undefined | false;
export type Say = (
  pattern: string,
  build: (parts: Parts, found: Found) => Made,
  options?: RuleOptions,
) => void;

/** Where a preset's own summary reads the same words, that is taken. */
export const LOOSE = { cost: 1 };
export const PUT = '(put|place|move|return|add|take|send|retrieve)';
export const TRASH = '(trash|scrap|banish|exile)';

export const pairs = (amounts: unknown): { amount: unknown; tracker: unknown }[] =>
  (amounts as unknown[][]).map(([amount, tracker]) => ({ amount, tracker }));

/** A phrase whose `build` gives no effect, or leaves one out, is refused. */
export const sayer =
  (grammar: Grammar): Say =>
  (pattern, build, options) =>
    grammar.add(
      'effect',
      pattern,
      (parts, found) => {
        const made = [build(parts, found)].flat();
        return made.every(Boolean) ? made : undefined;
      },
      options,
    );
