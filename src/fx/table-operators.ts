import { PLAY_OPERATORS } from './play-operators';
import { ROW_OPERATORS, ROW_PARTS } from './row-operators';
import { COMBINATION_OPERATORS } from './combination-operators';
import { needed, oneOf } from './fields';
import { isObject, show, wordOf } from './json';
import { cards, COMBINED, condition, of, operator } from './operator';
import { keepingNames, trackerMistake, withName } from './place';
import { EVENT_FIELDS, SELECTION } from './selections';
import { TRICK_OPERATORS } from './trick-operators';

function headCount(who: string, players: number): number {
  if (who === 'all') return players;
  return who === 'opponents' || who === 'others' ? players - 1 : 1;
}

const value = { type: 'count', label: 'Value', required: true } as const;
const otherwise = { type: 'count', label: 'Otherwise' } as const;
const attribute = { type: 'attribute', label: 'Attribute' } as const;
const tags = { type: 'tags', label: 'Tags', required: true } as const;
const op = { type: 'choice', label: 'Combined as', choices: COMBINED } as const;

/** Outside any filter, the card under test is the verb's candidate, or else `$source`. */
export const TABLE_OPERATORS = {
  by_player_count: operator({
    description: 'A number for each count of players.',
    fields: { map: { type: 'map', label: 'By count', required: true, each: value }, default: otherwise },
    mistakes: ({ map, default: usual }, { context: { playerCounts = [] } }) => {
      if (!isObject(map)) return [];
      const strays = Object.keys(map).filter((count) => !/^[1-9]\d?$/.test(count));
      const missed = usual === undefined && playerCounts.find((count) => map[count] === undefined);
      return [
        ...strays.map((count) => `${show(count)} is not a number of players.`),
        Boolean(missed) && `"by_player_count" has no entry for ${missed} players, and no default.`,
      ];
    },
    onEmptyTable: ({ map, default: usual }, players) => map[players] ?? usual ?? 0,
  }),
  count_cards: operator({ description: 'How many cards are selected.', ...SELECTION }),
  total_cards: operator({
    description: 'Combines a value that is read on each card. No cards give the default, or 0.',
    ...SELECTION,
    fields: {
      ...SELECTION.fields,
      op: { ...op, required: true, choices: { ...op.choices, distinct: 'how many differ' } },
      value,
      default: otherwise,
    },
    onEmptyTable: (argument) => argument.default ?? 0,
  }),
  over_groups: operator({
    description:
      'Combines a value over the groups that share an attribute or a part of a row, or else a design.',
    ...SELECTION,
    fields: {
      ...SELECTION.fields,
      attribute,
      per: { type: 'choice', label: 'Or by', choices: ROW_PARTS },
      op,
      value,
    },
    placeOf: (key, place) => (key === 'value' ? withName(place, 'group', 'cards') : place),
  }),
  over_players: operator({
    description: 'Combines a value as each of some players reads it. A condition counts 1.',
    fields: { players: { type: 'player', label: 'Players', required: true }, op: needed(op), value },
    onEmptyTable: (argument, players) => ({
      '*': [{ '-': [argument.value, 0] }, argument.op === 'sum' ? headCount(argument.players, players) : 1],
    }),
  }),
  rank: operator({
    description: 'One more than the number of other players still in whose value is higher.',
    fields: { value },
    onEmptyTable: () => 1,
  }),
  award: operator({
    description: 'The prize for this player’s place by a value. Below the minimum there is none.',
    fields: {
      value,
      prizes: { type: 'counts', label: 'Prizes', required: true },
      ties: {
        type: 'choice',
        label: 'Tied players',
        required: true,
        choices: { split: 'split their prizes', share: 'each get the better prize', none: 'get nothing' },
      },
      minimum: { type: 'count', label: 'Minimum', empty: '1' },
    },
    onEmptyTable: (argument, players) => {
      const split = { floor_div: [{ '+': argument.prizes.slice(0, players) }, players] };
      const first = argument.prizes[0] ?? 0;
      const tied = players === 1 ? first : { split, share: first, none: 0 }[argument.ties];
      return { if: [{ '>=': [argument.value, argument.minimum ?? 1] }, tied, 0] };
    },
  }),
  attribute: operator({
    description: 'An attribute of a card, or 0 if it has none.',
    fields: { name: needed(attribute), of },
  }),
  tracker: operator({
    description: 'A shared tracker, that of some players added up, or that of a card.',
    fields: {
      id: { type: 'tracker', label: 'Tracker', required: true },
      owner: { type: 'player', label: 'Whose' },
      of,
    },
    mistakes: ({ id, of }, place) => [
      of !== undefined && trackerMistake(place, wordOf(id), { elsewhere: 'it cannot be read from one' }),
    ],
  }),
  has_tag: condition({
    description: 'Whether a card has any of the tags. Types, keywords and “exhausted” are tags too.',
    fields: { tags, of },
  }),
  is_design: condition({
    description: 'Whether a card is one of these.',
    fields: { designs: { type: 'designs', label: 'Cards', required: true }, of },
  }),
  in_zone: condition({
    description: 'Whether a card lies in one of the zones.',
    fields: { zones: { type: 'zones', label: 'Zones', required: true }, of },
  }),
  matches: condition({
    description: 'Whether a card is itself one of some cards, or has the design or an attribute of one.',
    fields: {
      cards,
      by: {
        type: 'choice',
        label: 'Alike in',
        required: true,
        choices: { card: 'being the same card', design: 'design', attribute: 'an attribute' },
      },
      attribute: { ...attribute, required: true, when: oneOf('by', 'attribute') },
      of,
    },
  }),
  shares_tag: condition({
    description:
      'Whether a card has one of the tags that another of some cards has too, or has the wildcard.',
    fields: { cards, tags, wildcard: { type: 'tag', label: 'Wildcard' }, of },
  }),
  empty_piles: operator({
    description: 'How many piles of a zone have held cards and hold none now.',
    fields: { zone: { type: 'zone', label: 'Zone', required: true } },
  }),
  count_events: operator({
    description: 'How many matching events this turn has had. It sees the event’s card, and nothing named.',
    fields: EVENT_FIELDS,
    placeOf: (_key, place) => keepingNames(place),
  }),
  player_fact: operator({
    description: 'A fact about a player, added up over several. A player is protected if a bar stops aiming.',
    fields: {
      fact: {
        type: 'choice',
        label: 'Fact',
        required: true,
        choices: {
          seat: 'seat',
          turns: 'turns taken',
          score: 'score',
          eliminated: 'is out',
          protected: 'is protected',
        },
      },
      of: { type: 'player', label: 'Player', empty: 'You' },
      as: { type: 'word', label: 'Aimed as' },
    },
  }),
  is_player: operator({
    description: 'Whether the first of some players is among others.',
    fields: {
      who: { type: 'player', label: 'Player', required: true },
      among: { type: 'player', label: 'Among', required: true },
    },
    onEmptyTable: ({ who, among }) => among === 'all' || among === who,
  }),
  ...COMBINATION_OPERATORS,
  ...ROW_OPERATORS,
  ...TRICK_OPERATORS,
  ...PLAY_OPERATORS,
};

/** With the one that only the bots' derived formulas use, which a game file cannot. */
export const ENGINE_OPERATORS = {
  ...TABLE_OPERATORS,
  at_start: operator({ description: 'A value as it stands when a game begins.', fields: { value } }),
};
