import type { Verb } from '../../game/definition';
import type { ChooseCards, Step } from '../../game/steps';
import { naming, ONLOOKER, Visibility, type Standpoint } from '../formulas/visibility';
import { pendingChoice, type Choice } from '../state/choice';
import { FRAME, PHASE } from '../state/fields';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import type { CardOfferSpec } from '../verbs/card-offer';
import type { CompiledVerb } from '../verbs/verb';

const ACTOR: Standpoint = { isReader: true, known: [] };

function seesCondition(visibility: Visibility, step: ChooseCards, from: Standpoint, knows: boolean): boolean {
  return visibility.sees(step.such_that, naming(from, knows, `$${step.as ?? 'chosen'}`));
}

/** Whether the actor can tell if a required choice that opens these steps could be made. */
function seesOpening(visibility: Visibility, [step]: readonly Step[], from: Standpoint): boolean {
  if (step?.do !== 'choose' || !step.required) return true;
  switch (step.what) {
    case 'cards': {
      const knows = visibility.knowsAll(step.cards, from);
      return (
        visibility.seesWhich(step.cards, from) &&
        visibility.sees([step.min ?? null, step.max ?? null], from) &&
        (step.aimed === undefined || visibility.seesBars(knows)) &&
        seesCondition(visibility, step, from, knows)
      );
    }
    case 'player':
      return seesPlayers(visibility, step, from);
    case 'zone':
      return true;
    case 'number':
      return visibility.sees([step.min ?? null, step.max ?? null, step.such_that ?? null], from);
    case 'option':
      return step.options.every((option) => visibility.sees(option.if, from));
  }
}

function seesPlayers(
  visibility: Visibility,
  { where, aimed }: Pick<CardOfferSpec, 'where' | 'aimed'>,
  from: Standpoint,
): boolean {
  return (
    visibility.sees(where, { ...from, isReader: false }) && (aimed === undefined || visibility.seesBars(true))
  );
}

function seesAbilities(visibility: Visibility, program: Program, offer: CardOfferSpec): boolean {
  const from = naming(ACTOR, true, '$card', '$source');
  return program.survey.designs
    .flatMap((design) => program.definition.cards[design].abilities)
    .every(
      (ability) =>
        ability.kind !== 'activated' ||
        offer.abilities?.includes(ability.id) === false ||
        (visibility.sees([ability.requires ?? null, ability.uses_per_turn], from) &&
          visibility.seesCosts(ability.costs, from) &&
          seesOpening(visibility, ability.script.steps, from)),
    );
}

function knowsCandidates(visibility: Visibility, { definition }: Program, offer: CardOfferSpec): boolean {
  const named = [offer.zone ?? []].flat();
  const zones =
    named.length > 0 ? named : definition.zones.filter((zone) => zone.in_play).map(({ id }) => id);
  return zones.every((id) => visibility.seesZone(id, offer.owner, ACTOR, true));
}

function seesVerb(visibility: Visibility, program: Program, verb: Verb): boolean {
  const { offer, requires = null, uses_per_turn = null, play_costs, script } = verb;
  if (!visibility.sees([requires, uses_per_turn], ACTOR) || !visibility.seesCosts(play_costs, ACTOR))
    return false;
  if (offer.kind === 'none' || offer.kind === 'zone') return seesOpening(visibility, script.steps, ACTOR);
  if (offer.kind === 'player')
    return seesPlayers(visibility, offer, ACTOR) && seesOpening(visibility, script.steps, ACTOR);
  const knows = knowsCandidates(visibility, program, offer);
  const from = naming(ACTOR, knows, '$card', '$source', '$chosen');
  return (
    visibility.sees(offer.where, from) &&
    (offer.aimed === undefined || visibility.seesBars(knows)) &&
    (offer.kind !== 'affordable_card_in_zone' || visibility.seesCosts(offer.price, from)) &&
    (offer.one_action_per !== 'ability' || (knows && seesAbilities(visibility, program, offer))) &&
    seesOpening(visibility, script.steps, from)
  );
}

/** An open choice has fixed candidates, so only a condition on the selection can read anything more. */
function seesPicks(visibility: Visibility, { step, routine }: Choice): boolean {
  if (step.what !== 'cards' || step.such_that == null) return true;
  const from = { ...ONLOOKER, isReader: (step.chooser ?? 'player') === 'player' };
  return routine.secrets.length === 0 && seesCondition(visibility, step, from, step.blind !== true);
}

/** Where the definition proves that the legal actions follow from what the deciding player can see. */
export class OfferSight {
  /** Whether that holds at every decision of the game. */
  readonly isComplete: boolean;
  /** By phase, the verbs for which it does not hold. */
  readonly unproved: CompiledVerb[][];
  /** By phase, those of them that may be offered on a card that the player does not know. */
  readonly searches: CompiledVerb[][];
  private readonly unprovedChoices: Set<Choice>;

  /** `allowed` has the verbs of each phase. */
  constructor(program: Program, allowed: CompiledVerb[][]) {
    const visibility = new Visibility(program);
    const unproved = [...new Set(allowed.flat())].filter(({ verb }) => !seesVerb(visibility, program, verb));
    const searches = unproved.filter(
      ({ verb, cards }) =>
        cards !== null && !knowsCandidates(visibility, program, verb.offer as CardOfferSpec),
    );
    this.unproved = allowed.map((verbs) => verbs.filter((verb) => unproved.includes(verb)));
    this.searches = allowed.map((verbs) => verbs.filter((verb) => searches.includes(verb)));
    this.unprovedChoices = new Set(
      program.choiceAt.flatMap((choice) =>
        choice === null || seesPicks(visibility, choice) ? [] : [choice],
      ),
    );
    this.isComplete = unproved.length === 0 && this.unprovedChoices.size === 0;
  }

  /** Of a game that is waiting for a decision. */
  holdsAt(table: Table): boolean {
    const { memory } = table;
    return memory[FRAME] === 0
      ? this.unproved[memory[PHASE]].length === 0
      : !this.unprovedChoices.has(pendingChoice(table));
  }
}
