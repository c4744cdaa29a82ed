import { sizeOf } from '../../fx/check';
import {
  checkField,
  checkFields,
  complain,
  withName,
  type Fields,
  type NameKind,
  type Place,
} from '../../fx/check-fields';
import { idMistake } from '../../fx/context';
import { CARD_WORDS } from '../../fx/expr';
import { show } from '../../fx/json';
import type { AdjustStep, ChooseStep, Cost, ForEachStep, Offer, Step, WatchStep } from '../steps';

const MAX_SCRIPT_SIZE = 20_000;
const RESERVED_NAMES: readonly string[] = [...CARD_WORDS, '$actor', '$caller', '$home', '$ability'];
const CHOICE_KINDS: Record<ChooseStep['what'], NameKind> = {
  cards: 'cards',
  player: 'player',
  zone: 'zone',
  number: 'number',
  option: 'number',
};

const CHOSEN_CARDS: Fields = { cards: 'cards', owner: 'player' };
const FIELDS: Record<Step['do'], Fields> = {
  move: { ...CHOSEN_CARDS, to: 'destination' },
  shuffle: { zone: 'zone', owner: 'player' },
  reveal: { cards: 'cards', to: 'player' },
  create: { design: 'design', count: 'expr', to: 'destination', owner: 'player' },
  adjust: { ...CHOSEN_CARDS, tracker: 'tracker', add: 'expr', set: 'expr' },
  mark: { cards: 'cards', add_tags: 'tag[]', remove_tags: 'tag[]', attach_to: 'cards', copy_of: 'cards' },
  watch: { cards: 'cards', uses: 'expr', add: 'expr', attribute: 'attribute', tracker: 'tracker' },
  flow: { player: 'player', phase: 'phase', ending: 'ending' },
  if: { condition: 'expr' },
  repeat: { count: 'expr', until: 'expr' },
  for_each: { players: 'player', where: 'expr', cards: 'cards' },
  choose: {
    ...CHOSEN_CARDS,
    chooser: 'player',
    min: 'expr',
    max: 'expr',
    players: 'player',
    where: 'expr',
    zones: 'zone[]',
  },
  run: { cards: 'cards' },
};
const LASTING_FIELDS: Fields = {
  if: 'expr',
  on: 'event',
  to: 'destination',
  owner: 'player',
  zones: 'zone[]',
  where: 'expr',
};

function bind(place: Place, name: string | undefined, kind: NameKind): Place {
  if (name === undefined) return place;
  const mistake = RESERVED_NAMES.includes(`$${name}`)
    ? `${show(name)} already has a meaning, and cannot name a result.`
    : idMistake(name);
  if (mistake) complain(place, mistake);
  return withName(place, name, kind);
}

function needsOneOf<T extends Step>(step: T, a: keyof T & string, b: keyof T & string, place: Place): void {
  if ((step[a] === undefined) === (step[b] === undefined))
    complain(place, `This "${step.do}" step needs either "${a}" or "${b}".`);
}

function checkAdjust(step: AdjustStep, place: Place): Place {
  needsOneOf(step, 'add', 'set', place);
  const onCards = place.context.isCardTracker?.(step.tracker);
  if (onCards === (step.cards === undefined)) {
    const why = onCards
      ? 'is on cards, so say which cards change'
      : 'is not on cards, so cards cannot change it';
    complain(place, `The tracker ${show(place.context.label('tracker', step.tracker))} ${why}.`);
  }
  return bind(place, step.as, 'number');
}

function checkWatch(step: WatchStep, place: Place): void {
  const lasting = [...(place.names ?? [])].filter(([name]) => name === 'source' || name === 'host');
  const later = withName({ ...place, names: new Map(lasting) }, 'event', 'cards');
  checkFields(step, LASTING_FIELDS, later);
  if (step.kind === 'trigger') walk(step.steps, later);
  if (step.kind === 'modifier') needsOneOf(step, 'attribute', 'tracker', place);
}

function checkForEach(step: ForEachStep, place: Place): void {
  needsOneOf(step, 'players', 'cards', place);
  walk(
    step.steps,
    step.cards === undefined ? withName(place, 'caller', 'player') : bind(place, step.as ?? 'each', 'cards'),
  );
}

function checkChoice(step: ChooseStep, place: Place): Place {
  const after = bind(place, step.as ?? 'chosen', CHOICE_KINDS[step.what]);
  if (step.what === 'cards') checkFields(step, { such_that: 'expr' }, after);
  if ('max' in step && typeof step.min === 'number' && typeof step.max === 'number' && step.min > step.max) {
    complain(place, `This choice asks for at least ${step.min} but at most ${step.max}.`);
  }
  if (step.what === 'option') {
    if (new Set(step.options.map(({ id }) => id)).size < step.options.length)
      complain(place, 'Two options here have the same id.');
    for (const option of step.options) {
      checkFields(option, { if: 'expr' }, place);
      walk(option.steps, place);
    }
  }
  return after;
}

/** Gives the place after the step, with whatever it named. */
function checkStep(step: Step, place: Place): Place {
  checkFields(step, FIELDS[step.do], place);
  switch (step.do) {
    case 'move':
    case 'reveal':
    case 'create':
      return bind(place, step.as, 'cards');
    case 'adjust':
      return checkAdjust(step, place);
    case 'choose':
      return checkChoice(step, place);
    case 'if': {
      const made = [step.then, step.else ?? []].flatMap((branch) => [...(walk(branch, place).names ?? [])]);
      return { ...place, names: new Map(made) };
    }
    case 'repeat':
      if ((step.count ?? step.until) === undefined)
        complain(place, 'This "repeat" step needs "count" or "until".');
      walk(step.steps, place);
      break;
    case 'for_each':
      checkForEach(step, place);
      break;
    case 'watch':
      checkWatch(step, place);
      break;
    case 'flow':
      if (step.action === 'end_game' && step.ending === undefined)
        complain(place, 'Ending the game needs "ending".');
      break;
    case 'run':
      if (step.ability !== '$ability') checkFields(step, { ability: 'ability' }, place);
      else if (!place.names?.has('ability'))
        complain(place, '"$ability" needs an offer with one action per ability.');
  }
  return place;
}

const walk = (steps: readonly Step[], place: Place): Place =>
  steps.reduce((at, step) => checkStep(step, at), place);

/** Checks the ids, names and formulas of well-shaped steps, and gives the place after them. */
export function checkSteps(steps: readonly Step[], place: Place): Place {
  if (sizeOf(steps, MAX_SCRIPT_SIZE) <= MAX_SCRIPT_SIZE) return walk(steps, place);
  complain(place, `This is too large; the limit is ${MAX_SCRIPT_SIZE} parts.`);
  return place;
}

export function checkCosts(costs: readonly Cost[], place: Place): void {
  for (const cost of costs) {
    checkFields(cost, { tracker: 'tracker', amount: 'expr' }, place);
    if (place.context.isCardTracker?.(cost.tracker))
      complain(
        place,
        `The tracker ${show(place.context.label('tracker', cost.tracker))} is on cards, so it cannot pay a cost.`,
      );
  }
}

/** Gives the place in which the verb's steps begin. */
export function checkOffer(offer: Offer, place: Place): Place {
  if (offer.kind === 'none') return place;
  const fields: Fields = {
    owner: 'player',
    players: 'player',
    where: 'expr',
    zones: 'zone[]',
    abilities: 'ability[]',
  };
  if (offer.kind === 'player' || offer.kind === 'zone') {
    checkFields(offer, fields, place);
    return withName(place, 'chosen', offer.kind);
  }
  const inside = ['chosen', 'source', 'host'].reduce((at, name) => withName(at, name, 'cards'), place);
  checkFields(offer, fields, inside);
  if (offer.zone !== undefined) checkField([offer.zone].flat(), 'zone[]', 'zone', place);
  else if (offer.kind !== 'card_in_play')
    complain(place, `An offer of the kind "${offer.kind}" needs "zone".`);
  if (offer.kind === 'affordable_card_in_zone') checkCosts(offer.price, inside);
  return offer.one_action_per === 'ability' ? withName(inside, 'ability', 'number') : inside;
}
