/* The commonest card filters, in forms that a loop over cards can test without a call. */
import { clausesOf, partsOf } from '../../fx/clauses';
import type { Expr, TableOperators } from '../../fx/expr';
import { isObject } from '../../fx/json';
import { passesAsPrinted } from '../../game/attribute-values';
import { inFormula, type Operation } from '../../game/format/visit';
import type { Compiler } from '../compiler/compiler';
import type { Scope } from '../compiler/scope';
import { BELOW, DESIGN, PLACE } from '../state/fields';
import type { Table } from '../state/table';
import { CardRef } from './card-ref';

/** Thousands of designs, each with a filter of its own, must not cost their square. */
const MOST_VERDICTS = 100_000;

const isAboutCard = ({ of }: { of?: unknown }): boolean => (of ?? '$card') === '$card';

/** 1 or 0 for each design, if tags and ids that nothing can change decide the filter; else null. */
export function verdictsOf(
  where: Expr | undefined,
  { program, verdicts: known }: Compiler,
): readonly number[] | null {
  if (!isObject(where)) return null;
  const key = JSON.stringify(where);
  if (known.has(key)) return known.get(key)!;
  const { definition, survey } = program;
  const isFixed = ({ name, argument }: Operation): boolean =>
    name === 'has_tag'
      ? !survey.copies && !argument.tags.some((tag) => survey.markedTags.includes(tag))
      : name === 'is_design';
  if (known.size * definition.cards.length > MOST_VERDICTS || !inFormula(where).operations.every(isFixed))
    return null;
  if (definition.cards.some((design) => passesAsPrinted(design, where) === undefined)) return null;
  const verdicts = Array.from(definition.cards, (design) => (passesAsPrinted(design, where) ? 1 : 0));
  known.set(key, verdicts);
  return verdicts;
}

/** A filter that asks only which zone a card is in, and whether some named card has its design. */
export class Likeness {
  private models: CardRef | null = null;
  /** 1 if the card must be like one of the models, 0 if it must be like none. */
  private wanted = 0;
  private zones: Uint8Array | null = null;

  /** Null for any other filter. */
  static of(where: Expr | undefined, scope: Scope): Likeness | null {
    const likeness = new Likeness();
    return where != null && clausesOf(where).every((clause) => likeness.add(clause, scope)) ? likeness : null;
  }

  private add(clause: Expr, scope: Scope): boolean {
    const [outer, negated] = partsOf(clause);
    const isNegated = outer === '!' && negated.length === 1;
    const [operator, [argument]] = partsOf(isNegated ? negated[0] : clause);
    if (operator === 'in_zone' && !isNegated && this.zones === null) {
      const asked = argument as unknown as TableOperators['in_zone'];
      this.zones = scope.program.zoneTable(asked.zones);
      return isAboutCard(asked) && !asked.zones.some((id) => id.startsWith('$'));
    }
    if (operator !== 'matches' || this.models !== null) return false;
    const asked = argument as unknown as TableOperators['matches'];
    if (asked.by !== 'design' || typeof asked.cards !== 'string' || asked.cards === '$card') return false;
    // It is read before any card is tested, while the outer card is still `$card`.
    this.models = new CardRef(asked.cards === '$outer' ? '$card' : asked.cards, scope);
    this.wanted = isNegated ? 0 : 1;
    return isAboutCard(asked);
  }

  /** Sets `designCounts` to `mark` for the models' designs: 1 before testing cards, and 0 after. */
  markModels(table: Table, mark: number): void {
    this.models?.markDesigns(table, mark);
  }

  admitsPlace({ layout }: Table, place: number): boolean {
    return this.zones === null || this.zones[layout.zoneOf[place]] === 1;
  }

  /** Of the cards from `top` down, in a place that it admits. */
  countFrom({ memory, designCounts }: Table, top: number): number {
    let cards = 0;
    let alike = 0;
    for (let card = top; card !== 0; card = memory[card + BELOW], cards++)
      alike += designCounts[memory[card + DESIGN]];
    return this.wanted === 1 ? alike : cards - alike;
  }

  /** Keeps the cards on `picked` from `start` that pass. */
  sift(table: Table, start: number): void {
    const { memory, picked, designCounts, pickedEnd: end } = table;
    const { wanted } = this;
    this.markModels(table, 1);
    let kept = start;
    for (let i = start; i < end; i++) {
      const card = picked[i];
      if (designCounts[memory[card + DESIGN]] === wanted && this.admitsPlace(table, memory[card + PLACE]))
        picked[kept++] = card;
    }
    this.markModels(table, 0);
    table.pickedEnd = kept;
  }
}
