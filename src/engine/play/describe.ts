import { abilityIn, DECLINE, FAULT, PICK, subjectIn, verbIn, type Action, type Where } from '../actions';
import { pendingChoice } from '../state/choice';
import { DECIDER, DESIGN, NOBODY, PLACE, PLAIN_CARD_SIZE } from '../state/fields';
import { knows } from '../state/knowledge';
import { HAS_PILES } from '../state/layout';
import { positionOf } from '../state/lists';
import { spaceOf } from '../state/rows';
import type { Table } from '../state/table';
import type { Rules } from './rules';

export function whereIs({ layout, program }: Table, place: number): Where {
  const zone = program.definition.zones[layout.zoneOf[place]].id;
  return layout.ownerOf[place] === NOBODY ? { zone } : { zone, owner: layout.ownerOf[place] };
}

export function designIdOf({ memory, program }: Table, card: number): string {
  return program.definition.cards[memory[card + DESIGN]].id;
}

export function spaceIn(table: Table, card: number): { space?: number } {
  const space = spaceOf(table, card);
  return space === 0 ? {} : { space };
}

function describeCard(table: Table, card: number): Omit<Action, 'type'> {
  const { memory, layout } = table;
  const place = memory[card + PLACE];
  const isKnown = knows(memory, memory[DECIDER], card);
  const isPlain = isKnown && (layout.cardSize === PLAIN_CARD_SIZE || layout.traitsOf[place] & HAS_PILES);
  const described = {
    card: isKnown ? designIdOf(table, card) : null,
    ...whereIs(table, place),
    ...spaceIn(table, card),
  };
  return isPlain ? described : { ...described, position: positionOf(memory, card) };
}

/** The card that an action is about, or 0. */
export function cardIn(table: Table, rules: Rules, action: number): number {
  const subject = subjectIn(action);
  if (verbIn(action) !== PICK) return rules.verbs[verbIn(action)]?.cards ? subject : 0;
  const choice = pendingChoice(table);
  return subject === DECLINE || choice.step.what !== 'cards' ? 0 : choice.candidate(table, subject);
}

function describePick(table: Table, pick: number): Omit<Action, 'type'> {
  if (pick === DECLINE) return { decline: true };
  const choice = pendingChoice(table);
  const value = choice.candidate(table, pick);
  switch (choice.step.what) {
    case 'cards':
      return describeCard(table, value);
    case 'player':
      return { player: value - 1 };
    case 'zone':
      return whereIs(table, value);
    case 'number':
      return { number: value };
    case 'option':
      return { option: choice.step.options[value - 1].id };
  }
}

export function describeAction(table: Table, rules: Rules, action: number): Action {
  const subject = subjectIn(action);
  if (verbIn(action) === PICK) return { type: 'choose', ...describePick(table, subject) };
  if (verbIn(action) === FAULT) return { type: 'halt' };
  const verb = rules.verbs[verbIn(action)];
  const { id: type, offer } = verb.verb;
  if (offer.kind === 'none') return { type };
  if (offer.kind === 'player') return { type, player: subject - 1 };
  if (offer.kind === 'zone') return { type, ...whereIs(table, subject) };
  const described = { type, ...describeCard(table, subject) };
  return verb.abilities
    ? { ...described, ability: verb.abilities.abilitiesOf(table, subject)[abilityIn(action)].id }
    : described;
}

/** The design of the card that an action is about; -1 if there is none, or the deciding player cannot see it. */
export function seenDesignIn(table: Table, rules: Rules, action: number): number {
  const { memory } = table;
  const card = cardIn(table, rules, action);
  return card !== 0 && knows(memory, memory[DECIDER], card) ? memory[card + DESIGN] : -1;
}
