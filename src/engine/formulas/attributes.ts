import { valueOf, type Formula } from '../../fx/formula';
import { Channel } from '../events/channel';
import { Halt } from '../halt';
import type { Program } from '../program';
import { Scope } from '../scope';
import { NOBODY } from '../state/fields';
import type { Table } from '../state/table';
import { costOf, spend } from '../work';
import { compileIn } from './dialect';
import { READS_ACTOR, READS_DESIGN, READS_OWN_SIZES } from './reads';

const DEEPEST = 32;

/** A design's one attribute that changes in play, where all copies of one owner agree on it. */
export interface ChangingAttribute {
  attribute: Attribute;
  /** Whether it reads nothing but how many cards the owner's zones hold. */
  followsSizes: boolean;
}

/** One attribute, across all designs. */
export class Attribute {
  readonly modifiers = new Channel();
  readonly isModified: boolean;
  readonly isNumeric: boolean;
  private readonly printed: unknown[];
  private readonly formulas: (Formula<Table>['run'] | undefined)[] = [];
  private readonly name: string;

  constructor(program: Program, name: string) {
    this.name = name;
    this.isModified = program.survey.modifiedAttributes.has(name);
    this.printed = program.definition.cards.map(({ attributes }) =>
      Object.hasOwn(attributes, name) ? (attributes[name] ?? 0) : 0,
    );
    this.isNumeric = this.printed.every((value) => typeof value === 'number' || typeof value === 'object');
  }

  /** Apart from the constructor, because a formula may read this same attribute of another card. */
  compile(program: Program): void {
    for (const design of program.survey.designs) {
      const expr = this.printed[design];
      if (typeof expr !== 'object') continue;
      const { id, attributes } = program.definition.cards[design];
      const path = `cards.${id}.attributes.${this.name}`;
      const formula = compileIn(attributes[this.name], new Scope(program, path));
      if (formula.reads === 0) {
        this.printed[design] = Number(valueOf(formula));
        continue;
      }
      const cost = costOf(expr);
      this.formulas[design] = (table) => {
        spend(table, cost, path);
        return formula.run(table);
      };
      const readsOwnCard = formula.reads & READS_DESIGN || JSON.stringify(expr).includes('"$');
      const isAlone = program.changingAttribute[design] === undefined && !this.isModified;
      const followsSizes = formula.reads === (READS_OWN_SIZES | READS_ACTOR);
      program.changingAttribute[design] = isAlone && !readsOwnCard ? { attribute: this, followsSizes } : null;
    }
  }

  of(table: Table, card: number): unknown {
    if (card === 0) return 0;
    const design = table.memory[card + table.layout.face];
    const printed = this.printed[design];
    const value = typeof printed === 'object' ? this.workOut(table, card, design) : printed;
    if (!this.isModified || table.readsPrinted || typeof value !== 'number') return value;
    table.readsPrinted = true;
    const modified = value + this.modifiers.sum(table, card, table.ownerOf(card), 0);
    table.readsPrinted = false;
    return modified;
  }

  private workOut(table: Table, card: number, design: number): number {
    if (++table.depth > DEEPEST) {
      const { id } = table.program.definition.cards[design];
      throw new Halt('bad_value', `cards.${id}.attributes.${this.name}: this attribute depends on itself.`);
    }
    const { actor, source, card: tested } = table;
    const owner = table.ownerOf(card);
    if (owner !== NOBODY) table.actor = owner;
    table.source = table.card = card;
    const value = Number(this.formulas[design]?.(table));
    table.actor = actor;
    table.source = source;
    table.card = tested;
    table.depth--;
    table.impure = true;
    return value;
  }
}

export function attributeOf(program: Program, name: string): Attribute {
  let attribute = program.attributes.get(name);
  if (!attribute) {
    attribute = new Attribute(program, name);
    program.attributes.set(name, attribute);
    attribute.compile(program);
  }
  return attribute;
}
