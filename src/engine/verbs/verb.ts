import type { Verb } from '../../game/definition';
import { hasFlow, type Step } from '../../game/steps';
import { abilityIn, makeAction, NO_ACTION, subjectIn, UNAVAILABLE } from '../actions';
import type { Compiler } from '../compiler/compiler';
import { EVERY } from '../formulas/selection';
import { Amount, compileTest } from '../formulas/values';
import { END_PHASE, END_TURN, REQUESTS, RESUME, TURN_PLAYER } from '../state/fields';
import type { Program } from '../state/program';
import type { Routine } from '../state/routine';
import { enterFrame, FINISHED, popFrame, pushFrame, runFrameless } from '../state/stack';
import type { Table } from '../state/table';
import { playerCandidates, zoneCandidates, type Candidates } from '../steps/candidates';
import { AbilityOffer } from './ability-offer';
import { Bill } from '../formulas/bill';
import { CardOffer } from './card-offer';
import type { Activated } from './designs';
import { PlayAll } from './play-all';
import { Gate, splitCondition } from './requirement';

const MOST_CANDIDATES = EVERY >> 1;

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
  readonly abilities: AbilityOffer | null = null;
  private readonly others: Candidates | null = null;
  private readonly requires: ((table: Table) => boolean) | null;
  private readonly usesPerTurn: Amount | null;
  /** Its costs and requirement again, as what can be tested on single words and the rest. */
  private readonly gate: Gate | null;
  private readonly otherRequirement: ((table: Table) => boolean) | null;
  private readonly otherCosts: Bill | null;
  /** If all that it does is end the phase or turn: that request, which needs no frame. Else 0. */
  private readonly request: number;
  private readonly routine: Routine;
  private readonly playAll: PlayAll | null;
  /** Whether it has exactly one action whenever its phase has come. */
  isAlwaysOffered = false;
  private takesAnyCandidate = false;
  private chosenSlot = 0;
  private abilitySlot = 0;

  constructor(compiler: Compiler, index: number, activated: Activated[][]) {
    const { program } = compiler;
    const verb = (this.verb = program.definition.verbs[index]);
    const { id, label, offer, script } = verb;
    const scope = compiler.at(`action_definitions.${id}`);
    const { isQuick } = program;
    this.index = index;
    this.request =
      isQuick && verb.play_costs.length === 0 && verb.uses_per_turn == null && offer.kind === 'none'
        ? onlyRequest(script.steps)
        : 0;
    this.concedes = hasFlow(script.steps, 'concede');
    this.costs = new Bill(verb.play_costs, scope.field('play_costs'));
    this.requires = verb.requires == null ? null : compileTest(verb.requires, scope.field('requires'));
    this.usesPerTurn =
      verb.uses_per_turn == null ? null : new Amount(verb.uses_per_turn, scope.field('uses_per_turn'));
    const { bounds, rest } = splitCondition(verb.requires, scope.field('requires'));
    this.otherRequirement = rest;
    this.otherCosts = this.costs.bounds === null ? this.costs : null;
    if (offer.kind === 'player') this.others = playerCandidates(offer, scope);
    else if (offer.kind === 'zone') this.others = zoneCandidates(offer, scope);
    else if (offer.kind !== 'none') {
      this.cards = new CardOffer(offer, this.costs, activated, scope);
      this.abilities = this.cards.abilities;
    }
    const gates = [...(this.costs.bounds ?? []), ...bounds, ...(this.cards?.bounds ?? [])];
    this.gate = isQuick ? Gate.chain(gates) : null;
    this.playAll = isQuick && offer.kind === 'none' ? PlayAll.of(script.steps, scope) : null;
    const kind = offer.kind === 'player' || offer.kind === 'zone' ? offer.kind : 'card';
    this.routine = compiler.routine(
      [script],
      { kind: 'verb', id, label },
      {
        prepare: (steps) => {
          if (offer.kind === 'none') return;
          const chosen = steps.define('chosen', kind, this.cards?.topOnly === false);
          this.chosenSlot = chosen.slot;
          if (kind === 'card') chosen.inRegister = true;
          if (this.abilities === null) return;
          const ability = steps.define('ability', 'number');
          this.abilitySlot = ability.slot;
          ability.inRegister = true;
        },
      },
    );
  }

  /** Call once its routine is compiled. */
  finish({ isQuick }: Program): void {
    if (!isQuick) return;
    this.takesAnyCandidate = this.abilities === null && this.routine.canBegin === null;
    this.isAlwaysOffered =
      this.chosenSlot === 0 &&
      this.costs.isFree &&
      !this.requires &&
      !this.usesPerTurn &&
      !this.routine.canBegin;
  }

  /** A rough rank of how long `find` takes. */
  get slowness(): number {
    return this.routine.canBegin !== null ? 2 : Number(this.cards?.filtersByTable === true);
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
    const { memory } = table;
    const player = memory[TURN_PLAYER];
    if (!Gate.areOpen(this.gate, memory, player)) return false;
    table.readAs(player, 0);
    return (
      (this.otherCosts === null || this.otherCosts.isAffordable(table, 0, null)) &&
      this.hasUsesLeft(table) &&
      (this.otherRequirement === null || this.otherRequirement(table) === true)
    );
  }

  /** Its first action, on a card of `design` unless that is -1; or NO_ACTION, or UNAVAILABLE. */
  find(table: Table, design: number): number {
    if (this.isAlwaysOffered === true) return makeAction(this.index, 0, 0);
    return this.isAvailable(table) ? this.findAgain(table, design) : UNAVAILABLE;
  }

  /** As `find`, straight after a `find` of this verb that gave NO_ACTION. */
  findAgain(table: Table, design: number): number {
    if (this.takesAnyCandidate === true) {
      if (this.chosenSlot === 0) return makeAction(this.index, 0, 0);
      if (this.cards !== null && design >= 0) {
        const card = this.cards.find(table, design);
        return card === 0 ? NO_ACTION : makeAction(this.index, card, 0);
      }
    }
    return this.listCandidates(table, table.listed, 0, design, 1) > 0 ? table.listed[0] : NO_ACTION;
  }

  /** Adds its actions to `out` from `count` on, and returns the new count. */
  list(table: Table, out: number[], count: number): number {
    if (this.isAlwaysOffered === true) {
      out[count] = makeAction(this.index, 0, 0);
      return count + 1;
    }
    return this.isAvailable(table) ? this.listCandidates(table, out, count, -1, EVERY) : count;
  }

  /** It may stop once `out` holds `enough`. */
  private listCandidates(table: Table, out: number[], count: number, design: number, enough: number): number {
    const { takesAnyCandidate } = this;
    const start = table.pickedEnd;
    if (this.cards !== null)
      this.cards.collect(table, design, takesAnyCandidate === true && enough === 1 ? 1 : MOST_CANDIDATES);
    else if (this.others !== null) this.others(table);
    else table.picked[table.pickedEnd++] = 0;
    for (let i = start; i < table.pickedEnd && count < enough; i++) {
      const subject = table.picked[i];
      if (takesAnyCandidate === true) out[count++] = makeAction(this.index, subject, 0);
      else if (this.abilities !== null)
        count = this.listAbilities(table, this.abilities, out, count, subject);
      else if (this.canBegin(table, subject, 0)) out[count++] = makeAction(this.index, subject, 0);
    }
    table.pickedEnd = start;
    return count;
  }

  private listAbilities(
    table: Table,
    offer: AbilityOffer,
    out: number[],
    count: number,
    card: number,
  ): number {
    const abilities = offer.abilitiesOf(table, card);
    for (let left = offer.leftOn(table.memory, card); left !== 0; left &= left - 1) {
      const index = AbilityOffer.indexOf(left);
      const ability = abilities[index];
      if (!offer.isUsable(table, card, ability, index)) continue;
      const opensFreely = this.routine.canBegin === null && ability.routine.canBegin === null;
      if (opensFreely || this.canBegin(table, card, index))
        out[count++] = makeAction(this.index, card, index);
    }
    return count;
  }

  /** Whether it can be used on a card that its offer reaches, once it is available. Abilities are not asked. */
  accepts(table: Table, card: number): boolean {
    table.readAs(table.memory[TURN_PLAYER], 0);
    return this.cards?.passesAll(table, card) === true && this.canBegin(table, card, 0);
  }

  /** Whether the required choices that open the verb, and the ability, could be made. */
  canBegin(table: Table, subject: number, ability: number): boolean {
    if (this.routine.canBegin !== null) {
      this.push(table, subject, ability);
      if (!tryFrame(table, this.routine)) return false;
    }
    const routine =
      this.abilities === null ? null : this.abilities.abilitiesOf(table, subject)[ability].routine;
    if (routine === null || routine.canBegin === null) return true;
    pushFrame(table, routine, table.actor, subject);
    return tryFrame(table, routine);
  }

  private push(table: Table, subject: number, ability: number): number {
    const frame = pushFrame(table, this.routine, table.actor, this.cards === null ? 0 : subject);
    if (this.chosenSlot !== 0) table.memory[frame + this.chosenSlot] = subject;
    if (this.abilitySlot !== 0) table.memory[frame + this.abilitySlot] = ability;
    return frame;
  }

  /** Pays, and runs the verb's steps or leaves them on the stack. */
  begin(table: Table, action: number): void {
    if (this.request !== 0) table.memory[REQUESTS] |= this.request;
    else this.payAndRun(table, subjectIn(action), abilityIn(action));
  }

  private payAndRun(table: Table, subject: number, ability: number): void {
    const { memory } = table;
    const { cards } = this;
    table.readAs(memory[TURN_PLAYER], 0);
    if (cards !== null) subject = cards.leastTelling(table, subject);
    if (this.usesPerTurn !== null) memory[table.layout.verbUsesAt[this.index]]++;
    const { purse } = table.program;
    const dues = purse?.nothing();
    if (this.costs.isFree === false) this.costs.pay(table, 0, dues);
    if (cards !== null) {
      table.source = table.card = subject;
      if (cards.price !== null) cards.price.pay(table, subject, dues);
      if (this.abilities !== null) this.abilities.pay(table, subject, ability, dues);
      table.outer = subject;
    }
    if (dues) purse?.pay(table, dues, cards === null ? 0 : subject);
    if (this.playAll !== null && this.playsAllAtOnce(table, this.playAll)) return;
    const resume = runFrameless(table, this.routine);
    if (resume !== FINISHED) memory[this.push(table, subject, ability) + RESUME] = resume;
  }

  /** It counts against the limit on steps as the routine would. */
  private playsAllAtOnce(table: Table, playAll: PlayAll): boolean {
    const stepsLeft = table.stepsLeft - (this.routine.exit - this.routine.entry + 1);
    if (stepsLeft < 0 || table.queued !== 0 || !playAll.tryOn(table)) return false;
    table.stepsLeft = stepsLeft;
    return true;
  }
}

function tryFrame(table: Table, routine: Routine): boolean {
  enterFrame(table);
  const possible = routine.canBegin?.(table) === true;
  popFrame(table);
  return possible;
}
