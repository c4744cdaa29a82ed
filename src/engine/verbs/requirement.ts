import { clausesOf } from '../../fx/clauses';
import { asTest } from '../../fx/compile';
import type { Expr } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import type { Bounds } from '../compiler/terms';
import type { Table } from '../state/table';

/** Bounds on words of the state, chained through `next`. They need no register but the player. */
export class Gate {
  private readonly at: number;
  private readonly perActor: number;
  private readonly least: number;
  private readonly most: number;
  private readonly isInside: boolean;
  private readonly next: Gate | null;

  private constructor({ word, least, most, isInside }: Bounds, next: Gate | null) {
    this.at = word.at;
    this.perActor = word.perActor;
    this.least = least;
    this.most = most;
    this.isInside = isInside;
    this.next = next;
  }

  static chain(all: readonly Bounds[]): Gate | null {
    return all.reduceRight<Gate | null>((next, bounds) => new Gate(bounds, next), null);
  }

  static areOpen(first: Gate | null, memory: Int32Array, player: number): boolean {
    for (let gate = first; gate !== null; gate = gate.next) {
      const value = memory[gate.at + gate.perActor * player];
      const isInside = value >= gate.least && value <= gate.most;
      if (gate.isInside === true ? !isInside : isInside) return false;
    }
    return true;
  }
}

/** A condition outside any frame, as the clauses that bound one word and a test of the others. */
export function splitCondition(
  expr: Expr | undefined,
  scope: Scope,
): { bounds: Bounds[]; rest: ((table: Table) => boolean) | null } {
  const clauses = expr == null ? [] : clausesOf(expr).map((clause) => scope.compile(clause));
  const tests = clauses.filter(({ bounds }) => !bounds).map(asTest);
  return {
    bounds: clauses.flatMap(({ bounds }) => bounds ?? []),
    rest: tests.length === 0 ? null : tests.reduce((a, b) => (table) => a(table) && b(table)),
  };
}
