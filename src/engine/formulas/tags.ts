import { memoize } from '../../fx/memoize';
import { DESIGN } from '../state/fields';
import type { Program } from '../state/program';
import type { Table } from '../state/table';

const TAGS_PER_SET = 30;
const setsOf = memoize((_: Program) => new Map<string, TagSet>());

/** A few tags, as designs print them and as marks flip them, read together as bits. */
export class TagSet {
  readonly isMarkable: boolean;
  private readonly printed: Int32Array;
  /** Pairs of a tag's bit among marks and its bit here. */
  private readonly flips: number[];

  private constructor(program: Program, names: string[]) {
    const bitsOf = (tags: string[]): number =>
      names.reduce((bits, name, at) => (tags.includes(name) ? bits | (1 << at) : bits), 0);
    this.printed = Int32Array.from(program.definition.cards, ({ tags }) => bitsOf(tags));
    this.flips = program.survey.markedTags.flatMap((tag, at) =>
      names.includes(tag) ? [1 << at, bitsOf([tag])] : [],
    );
    this.isMarkable = this.flips.length > 0;
  }

  /** As many sets as the tags need. */
  static covering(program: Program, names: string[]): TagSet[] {
    return Array.from({ length: Math.ceil(names.length / TAGS_PER_SET) }, (_, index) => {
      const some = names.slice(index * TAGS_PER_SET, (index + 1) * TAGS_PER_SET);
      const key = JSON.stringify(some);
      const set = setsOf(program).get(key) ?? new TagSet(program, some);
      setsOf(program).set(key, set);
      return set;
    });
  }

  printedOn({ memory, layout }: Table, card: number): number {
    return this.printed[memory[card + DESIGN]] | this.printed[memory[card + layout.face]];
  }

  on(table: Table, card: number): number {
    const { flips } = this;
    let bits = this.printedOn(table, card);
    for (let i = 0; i < flips.length; i += 2)
      if (table.memory[card + table.layout.marks] & flips[i]) bits ^= flips[i + 1];
    return bits;
  }
}

export function isPrintedOn(table: Table, card: number, tag: string): boolean {
  return TagSet.covering(table.program, [tag])[0].printedOn(table, card) !== 0;
}
