import type { Expr } from '../../fx/expr';
import { valueOf, type Formula } from '../../fx/formula';
import { memoize } from '../../fx/memoize';
import { inFormula } from '../../game/format/visit';
import type { Compiler } from '../compiler/compiler';
import { Channel } from '../state/channel';
import { NOBODY } from '../state/fields';
import { Halt } from '../state/halt';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { costOf } from './cost';
import { READS_ACTOR, READS_DESIGN, READS_OWN_SIZES } from './reads';

const DEEPEST = 32;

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
  compile(compiler: Compiler): void {
    const { program, changingAttribute } = compiler;
    for (const design of program.survey.designs) {
      const expr = this.printed[design];
      if (typeof expr !== 'object') continue;
      const { id, attributes } = program.definition.cards[design];
      const path = `cards.${id}.attributes.${this.name}`;
      const formula = compiler.at(path).compile(attributes[this.name]);
      if (formula.reads === 0) {
        this.printed[design] = Number(valueOf(formula));
        continue;
      }
      const cost = costOf(expr);
      this.formulas[design] = (table) => {
        spend(table, cost, path);
        return formula.run(table);
      };
      const readsOwnCard =
        formula.reads & READS_DESIGN || inFormula(expr as Expr).names.some((name) => name.startsWith('$'));
      const isAlone = changingAttribute[design] === undefined && !this.isModified;
      const followsSizes = formula.reads === (READS_OWN_SIZES | READS_ACTOR);
      changingAttribute[design] = isAlone && !readsOwnCard ? { attribute: this, followsSizes } : null;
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
      throw new Halt('bad_value', `cards.${id}.attributes.${this.name}`, 'this attribute depends on itself.');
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

const attributesOf = memoize((_: Compiler) => new Map<string, Attribute>());

export function attributeOf(compiler: Compiler, name: string): Attribute {
  const attributes = attributesOf(compiler);
  let attribute = attributes.get(name);
  if (!attribute) {
    attribute = new Attribute(compiler.program, name);
    attributes.set(name, attribute);
    attribute.compile(compiler);
  }
  return attribute;
}
