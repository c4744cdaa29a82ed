import { needed, oneOf, type Fields } from '../../fx/fields';
import { keepingNames, rowMistake, trackerMistake, withName, type Place } from '../../fx/place';
import { EVENT_FIELDS, WHERE } from '../../fx/selections';
import { AIMED, CARDS, OWNER, RESULT, ZONES, block, flag, needsEither, stepList } from './blocks';

const TRACKER = { type: 'tracker', label: 'Tracker' } as const;

/** `to` may be the `$name` of a chosen zone. With `$home` a card keeps its owner if it has one. */
export const DESTINATION = {
  to: { type: 'zone', label: 'To', required: true, home: true },
  owner: OWNER,
  position: { type: 'position', label: 'Placed' },
} as const satisfies Fields;

/** Read once for all the cards. If the row has no such space, the step does nothing. */
const SPACE = { type: 'count', label: 'In space', empty: 'The emptiest' } as const;
const IN_SPACE = '[space|, in space @{space}]';
const spaceMistakes = ({ to, space }: { to: string; space?: unknown }, place: Place): (string | false)[] => [
  space !== undefined && rowMistake(place, to),
];

/** A game's state holds an expiry by its place among these. */
export const UNTIL = {
  type: 'choice',
  label: 'Until',
  choices: {
    phase: 'the phase ends',
    turn: 'the turn ends',
    next_turn: 'your next turn',
    round: 'the round ends',
    never: 'the game ends',
  },
} as const;

/**
 * With `cards` there is one lasting effect for each of those cards, about that card alone, and it
 * ends when the card's marks do. It lasts the turn, and has unlimited uses, unless it says otherwise.
 */
const LASTING = {
  cards: CARDS,
  until: UNTIL,
  /** Reading an attribute uses nothing up. */
  uses: { type: 'count', label: 'Uses' },
  /** Tested each time that it would apply. */
  if: { type: 'condition', label: 'Only while' },
} as const satisfies Fields;

/** A lasting effect sees `$actor` and `$source` as they were when it was installed, and no other names. */
const whileLasting = (key: string, place: Place): Place =>
  ['cards', 'uses', 'add'].includes(key)
    ? place
    : withName(keepingNames(place, 'source', 'host'), 'event', 'cards');

const { by, where, from, to } = EVENT_FIELDS;

const TO =
  '[position=top|onto|[position=bottom|to the bottom of|[position=random|to a random place in|to]]] [owner|@{owner.whose} ]@{to}';
const WHILE = '[uses| [uses=1|once|@{uses} times]][until| @{until}][if| while @{if}]';

export const PRIMITIVE_BLOCKS = [
  // Taking a `count` from the top of one zone, with no filter, recycles that zone on demand.
  block({
    is: { do: 'move' },
    label: 'Move',
    description: 'Moves cards to a zone.',
    summary: `[paid|pay for and ][shown|show and ]move @{cards} ${TO}${IN_SPACE}`,
    fields: {
      cards: needed(CARDS),
      ...DESTINATION,
      space: SPACE,
      shown: flag('Everyone sees them'),
      /** Of each card, its printed price in resources. One that cannot be paid for stays where it is. */
      paid: flag('Paid for'),
      as: RESULT,
    },
    mistakes: spaceMistakes,
    result: 'cards',
  }),
  block({
    is: { do: 'shuffle' },
    label: 'Shuffle',
    description: 'Puts a zone in random order.',
    summary: 'shuffle [owner|@{owner.whose} ]@{zone}',
    fields: { zone: { type: 'zone', label: 'Zone', required: true }, owner: OWNER },
  }),
  block({
    is: { do: 'reveal' },
    label: 'Reveal',
    description: 'Shows cards where they are.',
    summary:
      '[attribute|[like|say which of @{cards} have the same @{attribute} as @{like}|say the @{attribute} of @{cards}]|[to=player|look at|reveal] @{cards}[to|[to=player|| to @{to}]]]',
    fields: {
      cards: needed(CARDS),
      to: {
        type: 'player',
        label: 'To',
        empty: 'Everyone',
        shown: true,
        when: oneOf('attribute', undefined),
      },
      /** Everyone is told this, and nothing more. */
      attribute: { type: 'attribute', label: 'Only this attribute' },
      like: {
        type: 'card_name',
        label: 'Only whether it matches',
        when: ({ attribute }) => attribute !== undefined,
      },
      as: RESULT,
    },
    mistakes: ({ attribute, like, to }) => [
      attribute !== undefined &&
        (to ?? 'all') !== 'all' &&
        'One attribute of a card is always told to everyone.',
      attribute === undefined && like !== undefined && 'Saying which cards match needs "attribute".',
    ],
    result: 'cards',
  }),
  block({
    is: { do: 'create' },
    label: 'Create',
    description: 'Makes new copies of a card.',
    summary: `create [count|[count=1|@{design.a}|@{count} copies of @{design}]|@{design.a}] in [owner|@{owner.whose} ]@{to}${IN_SPACE}`,
    fields: {
      design: { type: 'design', label: 'Card', required: true },
      count: { type: 'count', label: 'How many', empty: '1', shown: true },
      ...DESTINATION,
      space: SPACE,
      as: RESULT,
    },
    mistakes: spaceMistakes,
    result: 'cards',
  }),
  // It changes the tracker of each of `owner`, or of each of `cards`. Its result is the actual change.
  block({
    is: { do: 'adjust' },
    label: 'Adjust',
    description: 'Adds to a tracker, or sets it.',
    summary:
      '[add|[owner|for @{owner}, ]@{add+tracker}[cards| on @{cards}]|set [owner|@{owner.whose} ]@{tracker}[cards| on @{cards}] to @{set}]',
    fields: {
      tracker: needed(TRACKER),
      add: { type: 'count', label: 'Add' },
      set: { type: 'count', label: 'Set to' },
      owner: OWNER,
      cards: CARDS,
      as: RESULT,
    },
    blank: { add: 1 },
    result: 'number',
    mistakes: (step, place) => [
      needsEither('adjust', step, 'add', 'set'),
      trackerMistake(place, step.tracker, {
        onCards: step.cards === undefined && 'say which cards change',
        elsewhere: step.cards !== undefined && 'cards cannot change it',
      }),
    ],
  }),
  // Marks, like card trackers, also end when the card changes zone, unless both zones are in play.
  block({
    is: { do: 'mark' },
    label: 'Mark',
    description: 'Changes a card’s own state for a while.',
    summary:
      '[exhausted|exhaust|[exhausted=false|ready|[attach_to|attach|mark]]] @{cards}[attach_to| to @{attach_to}][add_tags| as @{add_tags}][remove_tags| as not @{remove_tags}][copy_of| as a copy of @{copy_of}][target| as targeting @{target}][target_player| as targeting @{target_player}][controller| as controlled by @{controller}][until|[until=never|| @{until}]]',
    fields: {
      cards: needed(CARDS),
      exhausted: flag('Exhausted'),
      add_tags: { type: 'tags', label: 'Add tags' },
      remove_tags: { type: 'tags', label: 'Remove tags' },
      attach_to: { type: 'card_name', label: 'Attach to' },
      /** The card takes that card's abilities and attributes, and has the tags of both. */
      copy_of: { type: 'card_name', label: 'Act as a copy of' },
      /** The card remembers it, as `$target`, until the target changes zone. Everyone sees a target. */
      target: { type: 'card_name', label: 'Target a card' },
      target_player: { type: 'player', label: 'Target a player' },
      /** In a shared zone, this player then counts as the card's owner wherever rules ask whose it is. */
      controller: { type: 'player', label: 'Controlled by' },
      /** Here `next_turn` is that of the card's owner. */
      until: UNTIL,
    },
  }),
  block({
    is: { do: 'watch', kind: 'trigger' },
    label: 'Watch for an event',
    description: 'Steps that wait for something to happen.',
    summary:
      '[uses=1|the next time|whenever] @{on}[cards| (for @{cards})][until| @{until}][uses|[uses=1||, up to @{uses} times]][if|, if @{if}]: @{steps}',
    fields: {
      on: { type: 'event', label: 'When', required: true, raw: true },
      steps: stepList('Then'),
      ...LASTING,
    },
    blank: { on: { event: 'play' }, steps: [] },
    placeOf: whileLasting,
  }),
  // The first redirect that matches wins. Here `owner` defaults to `card_owner`.
  block({
    is: { do: 'watch', kind: 'redirect' },
    label: 'Redirect moves',
    description: 'Sends matching cards somewhere else.',
    summary: `when @{on}[cards| (for @{cards})], it goes ${TO} instead${WHILE}`,
    fields: {
      on: {
        type: 'group',
        label: 'Moves',
        required: true,
        fields: { by, where, from, to: { ...to, shown: true } },
      },
      ...DESTINATION,
      ...LASTING,
    },
    blank: { on: {} },
    placeOf: whileLasting,
  }),
  // It never takes a change past zero. An installed modifier works out `add` once; a passive one each time.
  block({
    is: { do: 'watch', kind: 'modifier' },
    label: 'Modify a number',
    description: 'Adds to an attribute, or to each change of a tracker.',
    summary: `[tracker|add @{add} to each [direction|@{direction}|change] of [owner|@{owner.whose} ]@{tracker}|@{add+attribute} for [cards|@{cards}|[owner|@{owner.whose} ]@{where.many}[zones| in [owner=player||[owner|their |any ]]@{zones}]]]${WHILE}`,
    fields: {
      add: { type: 'count', label: 'Add', required: true },
      attribute: { type: 'attribute', label: 'Attribute', shown: true, when: oneOf('tracker', undefined) },
      tracker: { ...TRACKER, shown: true, when: oneOf('attribute', undefined) },
      direction: { type: 'choice', label: 'To each', choices: { gain: 'gain', loss: 'loss' } },
      /** `all` by default, which includes shared cards and trackers. */
      owner: OWNER,
      zones: ZONES,
      where: WHERE,
      ...LASTING,
    },
    blank: { add: 1 },
    placeOf: whileLasting,
    mistakes: (step) => [needsEither('watch', step, 'attribute', 'tracker')],
  }),
  block({
    is: { do: 'watch', kind: 'bar' },
    label: 'Bar a target',
    description: 'Stops other players from aiming at you or your cards.',
    summary: `[player|you[where| and ]][where|your @{where.many}][cards|[player| and ]@{cards}] are safe from [against|any @{against}|other players]${WHILE}`,
    fields: {
      player: { ...flag('Protects you'), shown: true },
      where: { type: 'condition', label: 'Protects cards where' },
      against: { ...AIMED, label: 'Against' },
      ...LASTING,
    },
    blank: { player: true },
    placeOf: whileLasting,
  }),
  // Endings wait until the action has resolved. `end_turn` skips the phases left, except automatic ones.
  block({
    is: { do: 'flow' },
    label: 'Flow',
    description: 'Ends a phase, turn, round or game; sets who goes next; eliminates.',
    summary:
      '[action=next_player|[player|@{player} [player=player|take|takes]|you take] the next turn|[action=eliminate|[player|@{player} [player=player|are|is]|you are] out of the [until=round|round|game]|[action=skip_turn|[player|@{player} [player=player|miss|misses]|you miss] a turn|[phase|go to the @{phase} phase|@{action}[ending| (@{ending})[player| for @{player}]]]]]]',
    fields: {
      action: {
        type: 'choice',
        label: 'Action',
        required: true,
        choices: {
          end_phase: 'end the phase',
          end_turn: 'end the turn',
          end_round: 'end the round',
          end_game: 'end the game',
          next_player: 'set who goes next',
          eliminate: 'eliminate a player',
          concede: 'concede',
          reverse: 'reverse the order of play',
          skip_turn: 'make a player miss a turn',
          reopen: 'give the others another go',
          drop_out: 'take no more goes',
          stop: 'stop going round',
        },
      },
      player: {
        type: 'player',
        label: 'Player',
        shown: true,
        when: oneOf('action', 'next_player', 'skip_turn', 'eliminate', 'concede', 'end_game'),
        varies: ({ action }) =>
          action === 'end_game' && {
            label: 'Winner',
            hint: 'You, if left empty. It counts if the ending says that a player wins, or loses.',
          },
      },
      phase: { type: 'phase', label: 'Go to', when: oneOf('action', 'end_phase') },
      ending: { type: 'ending', label: 'Ending', shown: true, when: oneOf('action', 'end_game') },
      /** An elimination is for good by default. */
      until: {
        ...UNTIL,
        choices: { round: UNTIL.choices.round, never: UNTIL.choices.never },
        when: oneOf('action', 'eliminate'),
      },
    },
    blank: { action: 'end_phase' },
    mistakes: ({ action, ending }, { names }) => [
      ['reopen', 'drop_out', 'stop'].includes(action) &&
        names?.has('caller') === false &&
        'This belongs inside effects that players take in turn, such as “Go round the table”.',
      action === 'end_game' && ending === undefined && 'Ending the game needs "ending".',
    ],
  }),
];
