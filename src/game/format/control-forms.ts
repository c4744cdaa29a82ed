import { needed, oneOf, type Fields } from '../../fx/fields';
import { checkName, nameMistake, rowMistake, withName } from '../../fx/place';
import { WHERE } from '../../fx/selections';
import type { Slots } from '../../fx/slots';
import {
  AIMED,
  AMONG,
  A_PLAYER,
  CARDS,
  OWNER,
  RESULT,
  ZONES,
  block,
  flag,
  needsEither,
  stepList,
} from './blocks';

const CHOOSING = {
  as: RESULT,
  /** Formulas are still read by `$actor`. */
  chooser: { type: 'player', label: 'Who chooses' },
  prompt: { type: 'text', label: 'Question' },
  /** As the first step of a verb or activated ability. */
  required: flag('Offered only if it can be done'),
  /** Nobody else learns a number, option, player or zone so picked. */
  secret: flag('In secret'),
} as const satisfies Fields;

const CHOOSING_ONE = { ...CHOOSING, at_random: flag('Chance picks, and nobody is asked') } as const;

const AT_LEAST = { type: 'count', label: 'At least' } as const;
const AT_MOST = { type: 'count', label: 'At most' } as const;
const usualName = 'chosen';

const boundsMistakes = ({ min, max }: { min?: unknown; max?: unknown }): (string | false)[] => [
  typeof min === 'number' &&
    typeof max === 'number' &&
    min > max &&
    `This choice asks for at least ${min} but at most ${max}.`,
];

/** The fields of each entry of a `branches` slot, which compiles to the options of a choice. */
export const BRANCH_FIELDS: Slots = {
  id: { type: 'word', label: 'Id', hint: 'Strategies pick an option by this.' },
  label: { type: 'text', label: 'Button', hint: 'Generated from the effects, if left empty.' },
  if: { type: 'condition', label: 'Only if' },
  effects: { type: 'effects', label: 'Effects', default: [] },
};

const CHOOSE = '[chooser|@{chooser} [chooser=player|choose|chooses]|choose]';
const CHOOSE_ONE = `[at_random|let chance pick|${CHOOSE}]`;

export const CONTROL_BLOCKS = [
  block({
    is: { do: 'if' },
    label: 'If',
    description: 'Steps that happen only when a condition holds.',
    summary: 'if @{condition}, [else|@{then.closed}; otherwise @{else}|@{then}]',
    fields: {
      condition: { type: 'condition', label: 'Condition', required: true },
      then: stepList('Then'),
      else: { type: 'steps', label: 'Otherwise' },
    },
    blank: { condition: true, then: [] },
    sharesNames: true,
  }),
  block({
    is: { do: 'repeat' },
    label: 'Repeat',
    description: 'Does steps several times, or until a condition holds.',
    summary: '[until|until @{until}[count|, at most @{count} times]|@{count} times]: @{steps}',
    fields: {
      count: { type: 'count', label: 'Times' },
      /** Tested before each pass. */
      until: { type: 'condition', label: 'Until' },
      as: { ...RESULT, label: 'Name the count of passes' },
      steps: stepList('Steps'),
    },
    blank: { count: 2, steps: [] },
    placeOf: (key, place, { as }) => (key === 'steps' && as ? withName(place, as, 'number') : place),
    mistakes: ({ count, until, as }) => [
      as !== undefined && nameMistake(as),
      (count ?? until) === undefined && 'This "repeat" step needs "count" or "until".',
    ],
  }),
  block({
    is: { do: 'remember' },
    label: 'Remember a number',
    description: 'Works a number out now, for later steps to read whatever has changed by then.',
    summary: 'note @{value} as the @{as} number',
    fields: {
      value: { type: 'count', label: 'Number', required: true },
      as: needed(RESULT),
      update: flag('Changes the number that already has this name'),
    },
    mistakes: ({ as, update }, place) => {
      if (update) checkName(as, ['number'], place);
      return [];
    },
    blank: { value: 0, as: 'number' },
    result: 'number',
  }),
  // Each player becomes `$actor` in turn, and `$caller` is who it was. Each card is named by `as`.
  block({
    is: { do: 'for_each' },
    label: 'For each',
    description: 'Does steps once for each player, or for each card.',
    summary:
      '[cards|for each @{cards.one}[where| if @{where}]: @{steps}|[first|starting with @{first}, ]@{players}[where| (if @{where.they})] @{steps.does}]',
    fields: {
      players: { type: 'player', label: 'Players', shown: true, when: oneOf('cards', undefined) },
      cards: { ...CARDS, shown: true, when: oneOf('players', undefined) },
      first: { type: 'player', label: 'Starting with', empty: 'You', when: oneOf('cards', undefined) },
      /** Read by each player before the first acts. */
      where: WHERE,
      aimed: AIMED,
      include_eliminated: flag('Players who are out too'),
      as: RESULT,
      steps: stepList('Steps'),
    },
    blank: { steps: [] },
    mistakes: (step) => [
      needsEither('for_each', step, 'players', 'cards'),
      step.cards !== undefined && step.as !== undefined && nameMistake(step.as),
    ],
    placeOf: (key, place, { cards, as }) => {
      if (key !== 'steps') return place;
      if (cards !== undefined) return withName(place, as ?? 'each', 'cards');
      return withName(as === undefined ? place : withName(place, as, 'player'), 'caller', 'player');
    },
  }),
  // `min` gives way when there are too few cards. The chooser sees the zones, unless the pick is `blind`.
  block({
    is: { do: 'choose', what: 'cards' },
    label: 'Choose cards',
    description: 'A player picks cards.',
    summary: `${CHOOSE} [max|[min=0|up to @{max}|[min=@max|@{max}|[max=1|one|[min|@{min}|1] to @{max}]]]|[min=0|up to ]one] of @{cards.all}[blind| without looking][such_that| such that @{such_that}]`,
    fields: {
      cards: needed(CARDS),
      min: { ...AT_LEAST, empty: '1', shown: true },
      max: { ...AT_MOST, empty: '1', shown: true },
      such_that: { type: 'condition', label: 'Such that' },
      blind: flag('Without looking'),
      aimed: AIMED,
      ...CHOOSING,
    },
    result: 'cards',
    usualName,
    mistakes: boundsMistakes,
    placeOf: (key, place, { as = usualName }) => (key === 'such_that' ? withName(place, as, 'cards') : place),
  }),
  // `where` is read by each candidate. With nobody picked, the name holds no player.
  block({
    is: { do: 'choose', what: 'player' },
    label: 'Choose a player',
    description: 'A player picks a player.',
    summary: `${CHOOSE_ONE} ${A_PLAYER}`,
    fields: { players: AMONG, where: WHERE, aimed: AIMED, optional: flag('Nobody will do'), ...CHOOSING_ONE },
    blank: { players: 'opponents' },
    result: 'player',
    usualName,
  }),
  block({
    is: { do: 'choose', what: 'zone' },
    label: 'Choose a zone',
    description: 'A player picks a zone.',
    summary: `${CHOOSE_ONE} [owner|@{owner.whose} ]@{zones}`,
    fields: {
      zones: needed(ZONES),
      owner: OWNER,
      non_empty: flag('Only with cards'),
      optional: flag('None will do'),
      ...CHOOSING_ONE,
    },
    result: 'zone',
    usualName,
  }),
  block({
    is: { do: 'choose', what: 'number' },
    label: 'Choose a number',
    description: 'A player picks a number.',
    summary: `${CHOOSE_ONE} [row|a space of [owner|@{owner.whose} ]@{row}|a number from @{min} to @{max}][such_that| such that @{such_that}][times| @{times} times, adding them up][secret| in secret]`,
    fields: {
      min: { ...AT_LEAST, required: true, when: oneOf('row', undefined) },
      max: { ...AT_MOST, required: true, when: oneOf('row', undefined) },
      row: { type: 'zone', label: 'Or a space of' },
      owner: { ...OWNER, when: ({ row }) => row !== undefined },
      /** Read with each number as the result. */
      such_that: { type: 'condition', label: 'Such that' },
      ...CHOOSING_ONE,
      times: { type: 'count', label: 'Added up over so many picks', when: oneOf('at_random', true) },
    },
    blank: { min: 0, max: 3 },
    result: 'number',
    usualName,
    placeOf: (key, place, { as = usualName }) =>
      key === 'such_that' ? withName(place, as, 'number') : place,
    mistakes: (step, place) => [
      ...boundsMistakes(step),
      needsEither('choose', step, 'min', 'row'),
      (step.min === undefined) !== (step.max === undefined) &&
        'A choice of a number needs both "min" and "max".',
      rowMistake(place, step.row),
      step.times !== undefined &&
        (!step.at_random || step.secret) &&
        'Only picks that chance makes in the open can be added up.',
    ],
  }),
  // The name holds the option's place from 1, or 0 when the chooser declines.
  block({
    is: { do: 'choose', what: 'option' },
    label: 'Choose an option',
    description: 'A player picks one of several lists of steps.',
    summary: `${CHOOSE_ONE} [optional|up to ]one: @{options}`,
    fields: {
      options: {
        type: 'list',
        label: 'Options',
        noun: 'option',
        required: true,
        min: 1,
        blank: { id: 'option', label: 'Option', steps: [] },
        fields: {
          label: { type: 'text', label: 'Button', required: true },
          id: { type: 'word', label: 'Id', required: true },
          if: { type: 'condition', label: 'Only if' },
          steps: stepList('Steps'),
        },
      },
      optional: flag('None will do'),
      ...CHOOSING_ONE,
    },
    result: 'number',
    usualName,
    mistakes: ({ options }) => [
      new Set(options.map(({ id }) => id)).size < options.length && 'Two options here have the same id.',
    ],
  }),
  // Each card is `$source` while its ability resolves.
  block({
    is: { do: 'run' },
    label: 'Run an ability',
    description: 'Resolves abilities of cards.',
    summary:
      '[announce|announce|[as_play|play|resolve]] [ability|[ability=$ability|that|the @{ability}] ability of ]@{cards}',
    fields: {
      cards: needed(CARDS),
      /** `$ability` is the one picked in the offer. */
      ability: { type: 'ability', label: 'Ability', empty: 'Those used when played', shown: true },
      as_play: flag('Counts as playing them'),
      announce: { ...flag('Only what happens as they are announced'), when: oneOf('ability', undefined) },
    },
  }),
];
