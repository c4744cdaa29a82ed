import type { Cards, Expr } from '../../fx/expr';
import { memoize } from '../../fx/memoize';
import { naming, ONLOOKER, Visibility } from './visibility';
import type { Program } from '../state/program';

/** The fields of steps, options and triggers that decide whether what is inside them happens. */
const GUARDS = ['if', 'condition', 'where', 'until', 'count', 'min', 'max', 'such_that'];
const FROM = naming(ONLOOKER, true, '$source', '$card', '$event');

/** The `choose` steps that are put to a player, or skipped, according to something that others cannot see. */
function findTellingChoices(program: Program): Set<unknown> {
  const visibility = new Visibility(program);
  const found = new Set<unknown>();
  const isOpen = (node: Record<string, unknown>): boolean =>
    GUARDS.every((key) => visibility.sees(node[key] as Expr, FROM)) &&
    (node.do === undefined || visibility.seesWhich(node.cards as Cards, FROM));
  const visit = (value: unknown, isReachedOpenly: boolean): void => {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Record<string, unknown>;
    const staysOpen = isReachedOpenly && (Array.isArray(value) || isOpen(node));
    const options = (node.options ?? []) as Record<string, unknown>[];
    if (node.do === 'choose' && !(staysOpen && options.every(isOpen))) found.add(node);
    for (const part of Object.values(node)) visit(part, staysOpen);
  };
  const { cards, verbs, triggers, phases, setup, round_setup } = program.definition;
  visit([cards.map(({ abilities }) => abilities), verbs.map(({ script }) => script)], true);
  visit([triggers, phases, setup, round_setup], true);
  return found;
}

export const tellingChoices = memoize(findTellingChoices);
