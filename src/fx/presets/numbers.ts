import type { FxRecipe } from '../catalog';
import type { Slots } from '../slots';
import { ARITHMETIC_ENGLISH, VARIABLE_ENGLISH } from '../wording/numbers';
import { number } from './common';

const COUNTS = ['1', '2', '3', '4', '5', '6', '7', '8'];
const COUNT_SLOTS: Slots = Object.fromEntries(
  COUNTS.map((count) => [count, { type: 'count', label: count === '1' ? '1 player' : `${count} players` }]),
);

export const NUMBER_PRESETS: FxRecipe[] = [
  {
    id: 'by_player_count',
    label: 'By player count',
    description: 'A different number for each number of players.',
    example: '8 with two players, otherwise 12',
    slots: {
      ...COUNT_SLOTS,
      default: { type: 'count', label: 'Otherwise', hint: 'For every count without an entry.' },
    },
    needsAnySlot: true,
    template: {
      by_player_count: {
        map: Object.fromEntries(COUNTS.map((count) => [count, `@{${count}}`])),
        default: '@{default}',
      },
    },
  },
  {
    id: 'per_player',
    label: 'Per player',
    description: 'So much for each player, on top of a base amount.',
    example: '60, less 7 for each player',
    slots: { each: number('For each player'), base: { type: 'count', label: 'Plus', default: 0 } },
    template: { '+': ['@{base}', { '*': ['@{each}', { var: 'players' }] }] },
    summary: '[base!|@{base} plus ]@{each} per player',
  },
  {
    id: 'by_turn',
    label: 'By turn',
    description: 'One number for the first turn, one for the second, and so on; the last one lasts.',
    example: '3 on your first turn, then 5',
    slots: {
      values: { type: 'counts', label: 'Values', required: true },
      counting: {
        type: 'choice',
        label: 'Counting',
        default: 'own',
        choices: { own: 'your turns', turn: 'all turns', round: 'rounds' },
      },
    },
    template: {
      lookup: [
        {
          '-': [
            {
              '@if': 'counting',
              is: 'own',
              then: { player_fact: { fact: 'turns' } },
              else: { var: '@{counting}' },
            },
            1,
          ],
        },
        '@{values}',
      ],
    },
    summary: '@{values} in order over @{counting}',
  },
  {
    id: 'game_number',
    label: 'A fact about the game',
    description: 'The number of players, the turn, the round, or the change that raised a trigger.',
    example: 'The round number',
    slots: {
      fact: {
        type: 'choice',
        label: 'Fact',
        required: true,
        choices: VARIABLE_ENGLISH,
      },
    },
    template: { var: '@{fact}' },
  },
  {
    id: 'option_value',
    label: 'Option value',
    description: 'The number behind a setup option.',
    example: 'The chosen difficulty',
    slots: { option: { type: 'option', label: 'Option', required: true } },
    template: { var: 'options.@{option}' },
  },
  {
    id: 'result',
    label: 'Result of an earlier step',
    description: 'A number that an earlier step named, or how many cards it named.',
    example: 'As many as you just gave up',
    slots: { name: { type: 'result', label: 'Result', required: true } },
    template: { var: 'results.@{name}' },
  },
  {
    id: 'keyword_parameter',
    label: 'Keyword parameter',
    description: 'Inside a keyword, the number that each card gives it.',
    example: 'The 2 printed after the keyword',
    slots: { name: { type: 'parameter', label: 'Parameter', required: true } },
    template: '@{name}',
    summary: '@{name}',
  },
  {
    id: 'arithmetic',
    label: 'Arithmetic',
    description: 'Adds, subtracts, multiplies or divides two numbers. Division rounds down.',
    example: 'Its price plus 2',
    slots: {
      a: number('First number'),
      op: {
        type: 'choice',
        label: 'Operation',
        default: '+',
        choices: ARITHMETIC_ENGLISH,
      },
      b: number('Second number'),
    },
    template: { '@{op}': ['@{a}', '@{b}'] },
  },
  {
    id: 'combine',
    label: 'Combine several numbers',
    description: 'The sum, product, highest or lowest of a list of numbers.',
    example: 'Five kinds of scoring, added up',
    slots: {
      op: {
        type: 'choice',
        label: 'Take',
        default: '+',
        choices: { '+': 'the sum', '*': 'the product', max: 'the highest', min: 'the lowest' },
      },
      values: { type: 'counts', label: 'Numbers', required: true },
    },
    template: { '@{op}': '@{values}' },
  },
  {
    id: 'lookup_table',
    label: 'Lookup table',
    description: 'Turns 1, 2, 3… into the entries of a table. Larger numbers take the last entry.',
    example: '1, 3, 6, 10 or 15 for a set of one to five',
    slots: {
      value: number('Look up'),
      table: { type: 'counts', label: 'Entries, from 1', required: true },
      none: { type: 'count', label: 'For 0 or less', default: 0 },
    },
    template: { lookup: ['@{value}', ['@{none}', '@{...table}']] },
    summary: '@{table} in order, by @{value}[none!| (@{none} for none)]',
  },
  {
    id: 'clamp',
    label: 'Keep within bounds',
    description: 'A number, but never below a minimum or above a maximum.',
    example: 'The turn number, but at most 10',
    slots: {
      value: number('Number'),
      min: { type: 'count', label: 'At least' },
      max: { type: 'count', label: 'At most' },
    },
    template: { max: ['@{min}', { min: ['@{max}', '@{value}'] }] },
    summary: '@{value}[min|, at least @{min}][max|, at most @{max}]',
  },
  {
    id: 'if_then_else',
    label: 'If, then, else',
    description: 'One number when a condition holds, and another when it does not.',
    example: '20 more with eight cards or more',
    slots: {
      condition: { type: 'condition', label: 'If', required: true },
      then: number('Then'),
      else: { type: 'count', label: 'Otherwise', default: 0 },
    },
    template: { if: ['@{condition}', '@{then}', '@{else}'] },
  },
];
