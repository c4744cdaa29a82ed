import type { JsonObject } from '../../fx/json';
import { COST_FIELDS } from '../effects';
import type { ChooseStep, FLOW_ACTIONS, Offer, Step, WatchStep } from '../steps';
import { RAW_EVENT, oneOf, type Field, type Fields } from './fields';
import { asObject } from './keys';

/** One kind of block in the raw-steps composer, or one kind of offer. */
export interface Block {
  label: string;
  description: string;
  /** The keys that make a step this block. */
  is: JsonObject;
  /** What else a new one starts with. */
  blank?: JsonObject;
  fields: Fields;
}

const flag = (label: string): Field => ({ type: 'flag', label });
const number = (label: string, empty?: string): Field => ({ type: 'count', label, empty });
const condition = (label: string): Field => ({ type: 'condition', label });
const needed = (field: Field): Field => ({ ...field, required: true });
const shown = (field: Field): Field => ({ ...field, shown: true });
const steps = (label: string): Field => ({ type: 'steps', label, required: true });

const cards: Field = { type: 'cards', label: 'Cards', raw: true };
const owner: Field = { type: 'player', label: 'Whose' };
const as: Field = { type: 'name', label: 'Name the result' };
const aimed: Field = { type: 'word', label: 'Counts as', hint: 'A word such as "attack".' };
const tracker: Field = { type: 'tracker', label: 'Tracker' };
const zones: Field = { type: 'zones', label: 'Zones' };
const where = condition('Only where');
const destination: Fields = {
  to: { type: 'zone', label: 'To', required: true },
  owner,
  position: { type: 'position', label: 'Placed' },
};
const until: Field = {
  type: 'choice',
  label: 'Until',
  choices: {
    phase: 'the phase ends',
    turn: 'the turn ends',
    next_turn: 'your next turn',
    round: 'the round ends',
    never: 'the game ends',
  },
};
const { by, where: whereMoved, from, to } = RAW_EVENT;

function watch(
  kind: WatchStep['kind'],
  label: string,
  description: string,
  fields: Fields,
  blank = {},
): Block {
  const lasting = { cards, until, uses: number('Uses'), if: condition('Only while') };
  return { label, description, is: { do: 'watch', kind }, blank, fields: { ...fields, ...lasting } };
}

function choose(
  what: ChooseStep['what'],
  label: string,
  description: string,
  fields: Fields,
  blank = {},
): Block {
  const asking: Fields = {
    as,
    chooser: { type: 'player', label: 'Who chooses' },
    prompt: { type: 'text', label: 'Question' },
    required: flag('Offered only if it can be done'),
    secret: flag('In secret'),
  };
  return { label, description, is: { do: 'choose', what }, blank, fields: { ...fields, ...asking } };
}

function block(name: Step['do'], label: string, description: string, fields: Fields, blank = {}): Block {
  return { label, description, is: { do: name }, blank, fields };
}

const FLOW_ENGLISH: Record<(typeof FLOW_ACTIONS)[number], string> = {
  end_phase: 'end the phase',
  end_turn: 'end the turn',
  end_round: 'end the round',
  end_game: 'end the game',
  next_player: 'set who goes next',
  eliminate: 'eliminate a player',
  concede: 'concede',
};

export const PRIMITIVE_BLOCKS: readonly Block[] = [
  block('move', 'Move', 'Moves cards to a zone.', {
    cards: needed(cards),
    ...destination,
    shown: flag('Everyone sees them'),
    as,
  }),
  block('shuffle', 'Shuffle', 'Puts a zone in random order.', {
    zone: { type: 'zone', label: 'Zone', required: true },
    owner,
  }),
  block('reveal', 'Reveal', 'Shows cards where they are.', {
    cards: needed(cards),
    to: { type: 'player', label: 'To', empty: 'Everyone', shown: true },
    as,
  }),
  block('create', 'Create', 'Makes new copies of a card.', {
    design: { type: 'design', label: 'Card', required: true },
    count: shown(number('How many', '1')),
    ...destination,
    as,
  }),
  block(
    'adjust',
    'Adjust',
    'Adds to a tracker, or sets it.',
    { tracker: needed(tracker), add: number('Add'), set: number('Set to'), owner, cards, as },
    { add: 1 },
  ),
  block('mark', 'Mark', 'Changes a card’s own state for a while.', {
    cards: needed(cards),
    exhausted: flag('Exhausted'),
    add_tags: { type: 'tags', label: 'Add tags' },
    remove_tags: { type: 'tags', label: 'Remove tags' },
    attach_to: { type: 'card_name', label: 'Attach to' },
    copy_of: { type: 'card_name', label: 'Act as a copy of' },
    until,
  }),
  watch(
    'trigger',
    'Watch for an event',
    'Steps that wait for something to happen.',
    { on: { type: 'event', label: 'When', required: true, raw: true }, steps: steps('Then') },
    { on: { event: 'play' }, steps: [] },
  ),
  watch(
    'redirect',
    'Redirect moves',
    'Sends matching cards somewhere else.',
    {
      on: {
        type: 'group',
        label: 'Moves',
        required: true,
        fields: { by, where: whereMoved, from, to: shown(to) },
      },
      ...destination,
    },
    { on: {} },
  ),
  watch(
    'modifier',
    'Modify a number',
    'Adds to an attribute, or to each change of a tracker.',
    {
      add: needed(number('Add')),
      attribute: { type: 'attribute', label: 'Attribute', shown: true, when: oneOf('tracker', undefined) },
      tracker: { ...tracker, shown: true, when: oneOf('attribute', undefined) },
      direction: { type: 'choice', label: 'To each', choices: { gain: 'gain', loss: 'loss' } },
      owner,
      zones,
      where,
    },
    { add: 1 },
  ),
  watch(
    'bar',
    'Bar a target',
    'Stops other players from aiming at you or your cards.',
    {
      player: shown(flag('Protects you')),
      where: condition('Protects cards where'),
      against: { ...aimed, label: 'Against' },
    },
    { player: true },
  ),
  block(
    'flow',
    'Flow',
    'Ends a phase, turn, round or game; sets who goes next; eliminates.',
    {
      action: { type: 'choice', label: 'Action', required: true, choices: FLOW_ENGLISH },
      player: {
        type: 'player',
        label: 'Player',
        shown: true,
        when: oneOf('action', 'next_player', 'eliminate'),
      },
      phase: { type: 'phase', label: 'Go to', when: oneOf('action', 'end_phase') },
      ending: { type: 'ending', label: 'Ending', shown: true, when: oneOf('action', 'end_game') },
      until: {
        ...until,
        choices: { round: 'the round ends', never: 'the game ends' },
        when: oneOf('action', 'eliminate'),
      },
    },
    { action: 'end_phase' },
  ),
];

export const CONTROL_BLOCKS: readonly Block[] = [
  block(
    'if',
    'If',
    'Steps that happen only when a condition holds.',
    {
      condition: needed(condition('Condition')),
      then: steps('Then'),
      else: { type: 'steps', label: 'Otherwise' },
    },
    { condition: true, then: [] },
  ),
  block(
    'repeat',
    'Repeat',
    'Does steps several times, or until a condition holds.',
    { count: number('Times'), until: condition('Until'), steps: steps('Steps') },
    { count: 2, steps: [] },
  ),
  block(
    'for_each',
    'For each',
    'Does steps once for each player, or for each card.',
    {
      players: { type: 'player', label: 'Players', shown: true, when: oneOf('cards', undefined) },
      cards: { ...cards, shown: true, when: oneOf('players', undefined) },
      where,
      aimed,
      include_eliminated: flag('Players who are out too'),
      as,
      steps: steps('Steps'),
    },
    { steps: [] },
  ),
  choose('cards', 'Choose cards', 'A player picks cards.', {
    cards: needed(cards),
    min: shown(number('At least', '1')),
    max: shown(number('At most', '1')),
    such_that: condition('Such that'),
    blind: flag('Without looking'),
    aimed,
  }),
  choose(
    'player',
    'Choose a player',
    'A player picks a player.',
    {
      players: { type: 'player', label: 'Among', required: true },
      where,
      aimed,
      optional: flag('Nobody will do'),
    },
    { players: 'opponents' },
  ),
  choose('zone', 'Choose a zone', 'A player picks a zone.', {
    zones: needed(zones),
    owner,
    non_empty: flag('Only with cards'),
    optional: flag('None will do'),
  }),
  choose(
    'number',
    'Choose a number',
    'A player picks a number.',
    { min: needed(number('At least')), max: needed(number('At most')) },
    { min: 0, max: 3 },
  ),
  choose('option', 'Choose an option', 'A player picks one of several lists of steps.', {
    options: {
      type: 'list',
      label: 'Options',
      noun: 'option',
      required: true,
      blank: { id: 'option', label: 'Option', steps: [] },
      fields: {
        label: { type: 'text', label: 'Button', required: true },
        id: { type: 'word', label: 'Id', required: true },
        if: condition('Only if'),
        steps: steps('Steps'),
      },
    },
    optional: flag('None will do'),
  }),
  block('run', 'Run an ability', 'Resolves abilities of cards.', {
    cards: needed(cards),
    ability: { type: 'ability', label: 'Ability', empty: 'Those used when played', shown: true },
    as_play: flag('Counts as playing them'),
  }),
];

const cardOffer: Fields = {
  zone: shown(zones),
  owner,
  where,
  aimed,
  top_only: flag('Only the top card'),
  one_action_per: {
    type: 'choice',
    label: 'One action for each',
    choices: { card: 'card', ability: 'ability' },
  },
  abilities: { type: 'abilities', label: 'Abilities', when: oneOf('one_action_per', 'ability') },
};

function offer(kind: Offer['kind'], label: string, description: string, fields: Fields, blank = {}): Block {
  return { label, description, is: { kind }, blank, fields };
}

export const OFFER_BLOCKS: readonly Block[] = [
  offer('none', 'One button', 'A single action.', {}),
  offer('card_in_zone', 'A card in a zone', 'One action for each card there.', cardOffer),
  offer('card_in_play', 'A card in play', 'One action for each card in play.', cardOffer),
  offer(
    'affordable_card_in_zone',
    'A card that can be paid for',
    'One action for each card whose price the player can pay.',
    {
      ...cardOffer,
      price: {
        type: 'list',
        label: 'Price',
        noun: 'price',
        required: true,
        blank: { amount: 1 },
        fields: { ...COST_FIELDS, amount: needed(number('Amount')) },
      },
    },
    { price: [] },
  ),
  offer(
    'player',
    'A player',
    'One action for each player.',
    { players: { type: 'player', label: 'Among', required: true }, where, aimed },
    { players: 'opponents' },
  ),
  offer('zone', 'A zone', 'One action for each zone.', {
    zones: needed(zones),
    owner,
    non_empty: flag('Only with cards'),
  }),
];

export const STEP_BLOCKS = [...PRIMITIVE_BLOCKS, ...CONTROL_BLOCKS];

export function blockOf(blocks: readonly Block[], value: unknown): Block | undefined {
  const object = asObject(value);
  return blocks.find(({ is }) => Object.entries(is).every(([key, word]) => object[key] === word));
}
