import { parseArgs } from 'node:util';
import type { Command, Flag } from './command';
import { UsageError } from './errors';

export const COMMON_FLAGS: Record<string, Flag> = {
  json: { help: 'Print one JSON object instead of a readable report' },
  help: { help: 'Show this help' },
};

const NEGATIVE_NUMBER = /^-\.?\d/;

/** A command's checked arguments. Each reader throws a UsageError for a value of the wrong form. */
export class Arguments {
  readonly operands: string[];
  readonly #values = new Map<string, string[]>();

  constructor(command: Command, args: string[]) {
    const flags = new Map(Object.entries({ ...command.flags, ...COMMON_FLAGS }));
    const options = Object.fromEntries(
      [...flags].map(([name, flag]) => [name, { type: flag.value ? 'string' : 'boolean' } as const]),
    );
    // Not strict, because Node would refuse negative numbers, and in words meant for programmers.
    const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
    const operandIndexes = new Set<number>();
    for (const token of tokens) {
      if (token.kind === 'positional' || NEGATIVE_NUMBER.test(args[token.index])) {
        operandIndexes.add(token.index);
      } else if (token.kind === 'option') {
        const flag = flags.get(token.name);
        if (!flag) throw new UsageError(`There is no flag ${token.rawName}.`);
        if (flag.value && (!token.value || token.value.startsWith('--'))) {
          throw new UsageError(`${token.rawName} needs a value: ${token.rawName} ${flag.value}.`);
        }
        if (!flag.value && token.value !== undefined)
          throw new UsageError(`${token.rawName} takes no value.`);
        this.#values.set(token.name, [...this.all(token.name), token.value ?? '']);
      }
    }

    this.operands = [...operandIndexes].map((index) => args[index]);
    const missing = command.operands.at(this.operands.length);
    const extra = this.operands.at(command.operands.length);
    if (missing !== undefined) throw new UsageError(`${missing} is missing.`);
    if (extra !== undefined) throw new UsageError(`"${extra}" is one argument too many.`);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** Every value of a flag that may be repeated. */
  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  list(name: string): string[] | undefined {
    const items = this.text(name)
      ?.split(',')
      .map((item) => item.trim());
    if (items?.includes('')) this.#refuse(name, 'names joined by commas');
    return items;
  }

  integer(name: string, min = -Infinity, max = Infinity): number | undefined {
    const range = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` to ${max}` : ''}`;
    return this.#number(
      name,
      `a whole number${range}`,
      (n) => Number.isSafeInteger(n) && n >= min && n <= max,
    );
  }

  positive(name: string): number | undefined {
    return this.#number(name, 'a number above 0', (n) => Number.isFinite(n) && n > 0);
  }

  #number(name: string, wanted: string, fits: (value: number) => boolean): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return text.trim() && fits(Number(text)) ? Number(text) : this.#refuse(name, wanted);
  }

  #refuse(name: string, wanted: string): never {
    throw new UsageError(`--${name} takes ${wanted}, not "${this.text(name)}".`);
  }
}
