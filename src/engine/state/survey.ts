import { compileFormula, type Dialect } from '../../fx/compile';
import type { EventPattern, Expr, TableOperators } from '../../fx/expr';
import { constant } from '../../fx/formula';
import { TABLE_OPERATORS } from '../../fx/table-operators';
import { optionValue, type Definition, type Design } from '../../game/definition';
import { inRules, type Contents } from '../../game/format/visit';
import { LIMITS } from '../../game/limits';
import type { Expiry, Step } from '../../game/steps';
import { SetupError, type ResolvedSetup } from '../setup';

/** Cards of one design that a game begins with in one place. */
export interface Lot {
  design: number;
  zone: string;
  seat: number;
  copies: number;
}

/** What one setup of a game uses. The state has room for these things and no others. */
export class Survey {
  /** With a `random` cards option, every design that might be kept. */
  lots: Lot[] = [];
  spareCards = 0;
  /** The designs that can appear, in order. */
  designs: number[] = [];
  markedTags: string[] = [];
  readonly markExpiries = new Set<Expiry>();
  marks = false;
  copies = false;
  attaches = false;
  targets = false;
  controllers = false;
  /** The attributes that steps reveal by themselves. */
  toldAttributes: string[] = [];
  creates = false;
  watches = false;
  redirects = false;
  countsUses = false;
  /** Whether chance ever makes a choice. */
  rolls = false;
  /** Whether a step can end the game, or put a player out. */
  stepsEndGames = false;
  readonly modifiedAttributes = new Set<string>();
  /** The abilities that `run` steps name. */
  readonly runByName = new Set<string>();
  /** The patterns of `count_events`, by their JSON. */
  readonly countedEvents = new Map<string, EventPattern>();
}

/** The operators whose value the setup alone decides; undefined for any other. */
export function setupConstant(
  definition: Definition,
  setup: ResolvedSetup,
  operator: string,
  argument: unknown,
): Expr | undefined {
  const first: unknown = Array.isArray(argument) ? argument[0] : argument;
  if (operator === 'by_player_count') {
    const { map, default: otherwise = 0 } = first as TableOperators['by_player_count'];
    return map[setup.players] ?? otherwise;
  }
  if (operator !== 'var') return undefined;
  const path = String(first);
  if (path === 'players') return setup.players;
  if (!path.startsWith('options.')) return undefined;
  const option = definition.options.find(({ id }) => path === `options.${id}`);
  return option ? optionValue(option, setup.options[option.id]) : 0;
}

function countCopies(definition: Definition, setup: ResolvedSetup, copies: Expr, path: string): number {
  const emptyTable: Dialect<void> = (operator, argument) => {
    const fixed = setupConstant(definition, setup, operator, argument);
    if (fixed !== undefined) return compileFormula(fixed, emptyTable);
    return operator === 'var' || Object.hasOwn(TABLE_OPERATORS, operator) ? constant(0) : null;
  };
  const count = Math.floor(Number(compileFormula(copies, emptyTable).run()));
  if (!Number.isFinite(count)) throw new SetupError(`${path}: the number of copies works out as ${count}.`);
  return Math.max(0, count);
}

function isLeftOut({ options }: Definition, setup: ResolvedSetup, design: Design): boolean {
  return options.some((option) => {
    const kept = setup.options[option.id];
    return (
      option.type === 'cards' &&
      design.tags.includes(option.tag) &&
      Array.isArray(kept) &&
      !kept.includes(design.id)
    );
  });
}

function listLots(definition: Definition, setup: ResolvedSetup, indexOf: Map<string, number>): Lot[] {
  const lots: Lot[] = [];
  const shared = new Set(definition.zones.filter(({ scope }) => scope === 'shared').map(({ id }) => id));
  const add = (design: number, zone: string, seat: number, copies: number): void => {
    if (copies > 0 && !isLeftOut(definition, setup, definition.cards[design]))
      lots.push({ design, zone, seat, copies });
  };
  definition.cards.forEach(({ id, zone, copies }, design) => {
    if (zone === undefined) return;
    const count = countCopies(definition, setup, copies, `cards.${id}.copies`);
    for (let seat = 0; seat < (shared.has(zone) ? 1 : setup.players); seat++) add(design, zone, seat, count);
  });
  setup.decks.forEach((id, seat) => {
    const deck = definition.decks.find((candidate) => candidate.id === id);
    for (const { design, copies } of deck?.cards ?? []) {
      const count = countCopies(definition, setup, copies, `decks.${id}.cards.${design}`);
      add(indexOf.get(design) as number, deck?.zone as string, seat, count);
    }
  });
  const total = countLots(lots);
  if (total > LIMITS.physicalCards)
    throw new SetupError(`This setup has ${total} physical cards; the limit is ${LIMITS.physicalCards}.`);
  return lots;
}

export const countLots = (lots: Lot[]): number => lots.reduce((sum, { copies }) => sum + copies, 0);

export function surveyGame(definition: Definition, setup: ResolvedSetup): Survey {
  const indexOf = new Map(definition.cards.map(({ id }, index) => [id, index]));
  const lots = listLots(definition, setup, indexOf);
  const designs = new Set(lots.map(({ design }) => design));
  const spare = Object.entries(setup.spare_cards ?? {}).filter(([id]) => indexOf.has(id));
  for (const [id] of spare) designs.add(indexOf.get(id) as number);
  const tags = new Set(['exhausted']);
  const survey = new Survey();
  survey.lots = lots;
  survey.spareCards = spare.reduce((sum, [, copies]) => sum + copies, 0);

  const noteStep = (step: Step): void => {
    if (step.do === 'create' && indexOf.has(step.design)) {
      survey.creates = true;
      designs.add(indexOf.get(step.design) as number);
    } else if (step.do === 'mark') {
      survey.marks = true;
      survey.copies ||= step.copy_of !== undefined;
      survey.attaches ||= step.attach_to !== undefined;
      survey.targets ||= (step.target ?? step.target_player) !== undefined;
      survey.controllers ||= step.controller !== undefined;
      survey.markExpiries.add(step.until ?? 'never');
      for (const tag of [...(step.add_tags ?? []), ...(step.remove_tags ?? [])]) tags.add(tag);
    } else if (step.do === 'choose' && step.what !== 'cards') {
      survey.rolls ||= step.at_random === true;
    } else if (step.do === 'reveal' && step.attribute !== undefined) {
      if (!survey.toldAttributes.includes(step.attribute)) survey.toldAttributes.push(step.attribute);
    } else if (step.do === 'flow') {
      survey.stepsEndGames ||= ['end_game', 'eliminate', 'concede'].includes(step.action);
    } else if (step.do === 'run' && step.ability) {
      survey.runByName.add(step.ability);
    } else if (step.do === 'watch') {
      survey.watches = true;
      survey.redirects ||= step.kind === 'redirect';
      survey.marks ||= step.cards !== undefined;
      if (step.kind === 'modifier' && step.attribute) survey.modifiedAttributes.add(step.attribute);
    }
  };
  const note = ({ steps, operations }: Contents): void => {
    steps.forEach(noteStep);
    for (const { name, argument } of operations)
      if (name === 'count_events') survey.countedEvents.set(JSON.stringify(argument), argument);
  };
  survey.marks = definition.trackers.some(
    ({ resource }) => resource?.cards && resource.cards.to === undefined,
  );
  note(inRules({ ...definition, cards: [] }));
  // A Set's loop reaches the designs that `create` steps add on the way.
  for (const design of designs) {
    const { abilities, attributes } = definition.cards[design];
    note(inRules({ cards: [{ abilities, attributes }] }));
    survey.countsUses ||= abilities.some(
      (ability) => ability.kind === 'activated' && ability.uses_per_turn !== null,
    );
  }
  survey.designs = [...designs].sort((a, b) => a - b);
  survey.markedTags = survey.marks ? [...tags] : [];
  return survey;
}
