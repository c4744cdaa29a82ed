import { readCardFilter } from '../fx/card-slots';
import type { Context } from '../fx/context';
import { capitalize, listOf } from '../fx/english';
import { own, type JsonObject } from '../fx/json';
import { describeValue } from '../fx/value';
import { asList, asText } from './edits/keys';
import { COMBINATION_FIELDS } from './format/combinations';

function sizeOf({ min = COMBINATION_FIELDS.min.default, max }: JsonObject, context: Context): string {
  const [least, most] = [min, max].map((bound) => describeValue(bound, context));
  if (max == null) return `${least} or more cards`;
  return least !== most ? `${least} to ${most} cards` : least === '1' ? 'one card' : `${least} cards`;
}

function shapeOf(entry: JsonObject, context: Context): string {
  const { shape = 'set', suits, sizes, total, each = 1 } = entry;
  const [rank, suit] = ['rank', 'suit'].map((key) => context.label('attribute', asText(entry[key]) || key));
  const size = sizeOf(entry, context);
  const sets = asList(sizes).map((cards) => describeValue(cards, context));
  const shapes = {
    set: size === 'one card' ? size : `${size} of one ${rank}`,
    run: `${size} in unbroken order of ${rank}${each === 1 ? '' : `, with ${describeValue(each)} of each`}`,
    flush: `${size} of one ${suit}`,
    groups: `sets of ${listOf(sets, 'and') || '?'} cards, each of another ${rank}`,
    sum: `${size} whose ${rank} adds up to ${describeValue(total, context)}`,
    any: `any ${size}`,
  };
  const alike =
    shape !== 'flush' &&
    own({ same: `, all of one ${suit}`, different: `, each of another ${suit}` }, asText(suits));
  return `${own(shapes, asText(shape)) ?? '?'}${alike || ''}`;
}

/** One entry of a draft's `combinations` in English, whatever is wrong with it. */
export function describeCombination(entry: JsonObject, context: Context): string {
  const { shape, ace = 'numbered', wild, most_wild: most, only, points, weight, bomb } = entry;
  const kind = (filter: unknown): string => readCardFilter(filter, '', context).many ?? '?';
  const prizes = asList(points).map((value) => describeValue(value, context));
  const parts = [
    shapeOf(entry, context),
    shape === 'run' &&
      ace !== 'numbered' &&
      `an ace is ${own<string>(COMBINATION_FIELDS.ace.choices, asText(ace)) ?? '?'}`,
    only != null && `only ${kind(only)} take part`,
    wild != null &&
      `${kind(wild)} are wild${most == null ? '' : `, ${describeValue(most, context)} at most`}`,
    prizes.length > 0 && `it scores ${listOf(prizes, 'or')}${prizes.length > 1 ? ', by its size' : ''}`,
    weight != null && `the highest ${context.label('attribute', asText(weight))} decides between two`,
    bomb === true && 'it beats any ordinary play',
  ];
  return parts.flatMap((part) => (part ? `${capitalize(part)}.` : [])).join(' ');
}
