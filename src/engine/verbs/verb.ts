import type { Verb } from '../../game/definition';
import type { Step } from '../../game/steps';
import { Amount, compileTest } from '../formulas/values';
import type { Program } from '../program';
import type { Routine } from '../routine';
import { Scope } from '../scope';
import { END_PHASE, END_TURN, REQUESTS, TURN_PLAYER } from '../state/fields';
import { countUse, usesOf } from '../state/marks';
import { enterFrame, popFrame, pushFrame } from '../state/stack';
import type { Table } from '../state/table';
import { compileRoutine } from '../steps/compile';
import { walk } from '../survey';
import { abilityIn, makeAction, NO_ACTION, subjectIn, UNAVAILABLE } from './actions';
import { Bill } from './bill';
import { playerCandidates, zoneCandidates, type Candidates } from './candidates';
import { CardOffer } from './card-offer';
import type { Activated } from './designs';

function concedes(steps: Step[]): boolean {
  let found = false;
  walk(steps, (node) => (found ||= node.do === 'flow' && node.action === 'concede'));
  return found;
}

function onlyRequest([step, ...rest]: Step[]): number {
  if (step?.do !== 'flow' || step.phase || rest.length > 0) return 0;
  return step.action === 'end_phase' ? END_PHASE : step.action === 'end_turn' ? END_TURN : 0;
}

/** One of a game's verbs: when it is offered, on what, and how it starts. */
export class CompiledVerb {
  readonly verb: Verb;
  readonly index: number;
  readonly concedes: boolean;
  readonly cards: CardOffer | null = null;
  readonly costs: Bill;
  readonly perAbility: boolean = false;
  private readonly others: Candidates | null = null;
  private readonly abilities: string[] | null = null;
  private readonly requires: ((table: Table) => boolean) | null;
  private readonly usesPerTurn: Amount | null;
  private readonly isFree: boolean;
  /** If all that it does is end the phase or turn: that request, which needs no frame. Else 0. */
  private readonly request: number;
  private readonly routine: Routine;
  /** Whether it has exactly one action whenever its phase has come. */
  isAlwaysOffered = false;
  private chosenSlot = 0;
  private abilitySlot = 0;

  constructor(program: Program, index: number) {
    const verb = (this.verb = program.definition.verbs[index]);
    const { id, label, offer, script } = verb;
    const scope = new Scope(program, `action_definitions.${id}`);
    this.index = index;
    this.request =
      verb.play_costs.length === 0 && verb.uses_per_turn == null && offer.kind === 'none'
        ? onlyRequest(script.steps)
        : 0;
    this.isFree = verb.play_costs.length === 0;
    this.concedes = concedes(script.steps);
    this.costs = new Bill(verb.play_costs, scope);
    this.requires = verb.requires == null ? null : compileTest(verb.requires, scope);
    this.usesPerTurn = verb.uses_per_turn == null ? null : new Amount(verb.uses_per_turn, scope);
    if (offer.kind === 'player') this.others = playerCandidates(offer, scope);
    else if (offer.kind === 'zone') this.others = zoneCandidates(offer, scope);
    else if (offer.kind !== 'none') {
      this.cards = new CardOffer(offer, this.costs, scope);
      this.perAbility = offer.one_action_per === 'ability';
      this.abilities = offer.abilities ?? null;
      if (this.perAbility) {
        for (const design of program.survey.designs) {
          const offered = program.designs[design].activated.map((ability, at) =>
            this.offers(ability) ? 1 << at : 0,
          );
          (this.cards.usable ??= new Uint8Array(program.definition.cards.length))[design] = offered.reduce(
            (a, b) => a | b,
            0,
          );
        }
      }
    }
    const kind = offer.kind === 'player' || offer.kind === 'zone' ? offer.kind : 'card';
    this.routine = compileRoutine(
      program,
      [script],
      { kind: 'verb', id, label },
      {
        prepare: (steps) => {
          if (offer.kind !== 'none')
            this.chosenSlot = steps.define('chosen', kind, this.cards?.topOnly === false).slot;
          if (this.perAbility) this.abilitySlot = steps.define('ability', 'number').slot;
        },
      },
    );
  }

  /** Call once its routine is compiled. */
  finish(): void {
    this.isAlwaysOffered =
      this.chosenSlot === 0 && this.isFree && !this.requires && !this.usesPerTurn && !this.routine.canBegin;
  }

  get opensWithChoice(): boolean {
    return this.routine.canBegin !== null;
  }

  hasUsesLeft(table: Table): boolean {
    return (
      this.usesPerTurn === null ||
      table.memory[table.layout.verbUsesAt[this.index]] < this.usesPerTurn.of(table)
    );
  }

  meetsRequirement(table: Table): boolean {
    return this.requires === null || this.requires(table);
  }

  private isAvailable(table: Table): boolean {
    table.readAs(table.memory[TURN_PLAYER], 0);
    return (
      (this.isFree || this.costs.isAffordable(table, 0, null)) &&
      this.hasUsesLeft(table) &&
      this.meetsRequirement(table)
    );
  }

  /** Its first action, on a card of `design` unless that is -1; or NO_ACTION, or UNAVAILABLE. */
  find(table: Table, design: number): number {
    if (this.isAlwaysOffered) return makeAction(this.index, 0, 0);
    return this.isAvailable(table) ? this.findAgain(table, design) : UNAVAILABLE;
  }

  /** As `find`, straight after a `find` of this verb that gave NO_ACTION. */
  findAgain(table: Table, design: number): number {
    if (!this.perAbility && this.routine.canBegin === null) {
      if (this.chosenSlot === 0) return makeAction(this.index, 0, 0);
      if (this.cards !== null && design >= 0) {
        const card = this.cards.find(table, design);
        return card === 0 ? NO_ACTION : makeAction(this.index, card, 0);
      }
    }
    return this.listCandidates(table, table.listed, 0, design) > 0 ? table.listed[0] : NO_ACTION;
  }

  /** Adds its actions to `out` from `count` on, and returns the new count. */
  list(table: Table, out: number[], count: number): number {
    if (this.isAlwaysOffered) {
      out[count] = makeAction(this.index, 0, 0);
      return count + 1;
    }
    return this.isAvailable(table) ? this.listCandidates(table, out, count, -1) : count;
  }

  private listCandidates(table: Table, out: number[], count: number, design: number): number {
    const start = table.pickedEnd;
    if (this.cards !== null) this.cards.collect(table, design);
    else if (this.others !== null) this.others(table);
    else table.picked[table.pickedEnd++] = 0;
    for (let i = start; i < table.pickedEnd; i++) {
      const subject = table.picked[i];
      if (this.perAbility) count = this.listAbilities(table, out, count, subject);
      else if (this.canBegin(table, subject, 0)) out[count++] = makeAction(this.index, subject, 0);
    }
    table.pickedEnd = start;
    return count;
  }

  /** The card's activated abilities; this verb may use those that pass `offers`. */
  abilitiesOf(table: Table, card: number): Activated[] {
    return table.program.designs[table.memory[card + table.layout.face]].activated;
  }

  offers({ id }: Activated): boolean {
    return this.abilities === null || this.abilities.includes(id);
  }

  private listAbilities(table: Table, out: number[], count: number, card: number): number {
    const abilities = this.abilitiesOf(table, card);
    const offered = this.cards?.usable?.[table.memory[card + table.layout.face]] ?? 0;
    for (let index = 0; index < abilities.length; index++) {
      const ability = abilities[index];
      table.source = table.card = card;
      const isUsable =
        (offered & (1 << index)) !== 0 &&
        !isSpent(table, card, ability, index) &&
        (ability.requires === null || ability.requires(table)) &&
        ability.costs.isAffordable(table, card, this.costs) &&
        this.canBegin(table, card, index);
      if (isUsable) out[count++] = makeAction(this.index, card, index);
    }
    return count;
  }

  /** Whether the required choices that open the verb, and the ability, could be made. */
  canBegin(table: Table, subject: number, ability: number): boolean {
    if (this.routine.canBegin !== null) {
      this.push(table, subject, ability);
      if (!tryFrame(table, this.routine)) return false;
    }
    const routine = this.perAbility ? this.abilitiesOf(table, subject)[ability].routine : null;
    if (routine === null || routine.canBegin === null) return true;
    pushFrame(table, routine, table.actor, subject);
    return tryFrame(table, routine);
  }

  private push(table: Table, subject: number, ability: number): void {
    const frame = pushFrame(table, this.routine, table.actor, this.cards === null ? 0 : subject);
    if (this.chosenSlot !== 0) table.memory[frame + this.chosenSlot] = subject;
    if (this.abilitySlot !== 0) table.memory[frame + this.abilitySlot] = ability;
  }

  /** Pays, and leaves the verb's steps on the stack. */
  begin(table: Table, action: number): void {
    const { memory, layout } = table;
    if (this.request !== 0) {
      memory[REQUESTS] |= this.request;
      return;
    }
    table.readAs(memory[TURN_PLAYER], 0);
    const subject =
      this.cards === null ? subjectIn(action) : this.cards.leastTelling(table, subjectIn(action));
    if (this.usesPerTurn !== null) memory[layout.verbUsesAt[this.index]]++;
    if (!this.isFree) this.costs.pay(table, 0);
    if (this.cards !== null) {
      table.source = table.card = subject;
      this.cards.price?.pay(table, subject);
    }
    if (this.perAbility) {
      const ability = this.abilitiesOf(table, subject)[abilityIn(action)];
      if (ability.usesPerTurn !== null) countUse(table, subject, abilityIn(action));
      ability.costs.pay(table, subject);
    }
    this.push(table, subject, abilityIn(action));
  }
}

export function isSpent(table: Table, card: number, { usesPerTurn }: Activated, index: number): boolean {
  return usesPerTurn !== null && usesOf(table, card, index) >= usesPerTurn.of(table);
}

function tryFrame(table: Table, routine: Routine): boolean {
  enterFrame(table);
  const possible = routine.canBegin?.(table) === true;
  popFrame(table);
  return possible;
}
