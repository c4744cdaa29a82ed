import { capitalize } from '../../src/fx/english';
import { isKeyed, itemOf, KIND_OF_ID, NOUNS, type Field, type FieldType } from '../../src/fx/fields';
import { EVENT_FIELDS, SELECTION_FIELDS } from '../../src/fx/selections';
import { POSITIONS } from '../../src/fx/slots';
import type { Operator } from '../../src/fx/operator';
import { TABLE_OPERATORS } from '../../src/fx/table-operators';
import type { Block } from '../../src/game/format/blocks';
import { CARD_FIELDS } from '../../src/game/format/cards';
import { OFFER_BLOCKS } from '../../src/game/format/offers';
import { GAME, SECTIONS } from '../../src/game/format/sections';
import { fallbackOf, keysInOrder, mustBeGiven } from '../../src/game/format/structure';
import { STEP_BLOCKS } from '../../src/game/steps';
import { code, prose, sections, table } from './markdown';

/** The fields whose entries get a table of their own. */
const APART: Field[] = [...Object.values(SECTIONS), CARD_FIELDS.abilities];

/** A type that is not listed takes text. */
const TAKES: Partial<Record<FieldType, string>> = {
  count: '[ƒx number](fx.md)',
  condition: '[ƒx condition](fx.md)',
  uses: '`unlimited`, or [ƒx number](fx.md)',
  attribute_value: 'text, flag or ƒx value',
  flag: 'flag',
  position: POSITIONS.map(code).join(', '),
  player: '[player](fx.md#slots)',
  cards: '`$name`, or [selection](steps.md#selection)',
  card_name: '`$name`',
  event: '[event](fx.md#slots)',
  effects: '[effects](effects.md)',
  costs: 'list of a tracker and a ƒx amount',
  preset: '[preset and parameters](verbs.md)',
  steps: 'list of [steps](steps.md#steps)',
  offer: '[offer](steps.md#offers)',
  literal: 'text, or number',
  setting: 'whole number, text, or list of ids',
  chosen: 'number, text, or list of ids',
  group: 'object',
  any: 'any JSON',
};

function takes(field: Field): string {
  const { type, choices, min, max, noun = '', raw, single } = field;
  const [item, kind] = [itemOf(field), KIND_OF_ID[type]];
  if (item) {
    const entry = APART.includes(field) ? `[${noun}](#${noun.replaceAll(' ', '-')})` : takes(item);
    return `${isKeyed(field) ? 'by id' : single ? 'one, or list' : 'list'}: ${entry}`;
  }
  if (choices) return Object.keys(choices).map(code).join(', ');
  if (kind) return `${NOUNS[kind]} id`;
  if (type === 'event' && raw) return '[event](steps.md#event)';
  if (type !== 'whole') return TAKES[type] ?? 'text';
  const bound = (word: string, limit?: number): string =>
    limit === undefined ? '' : ` ${word} ${limit.toLocaleString('en')}`;
  return `whole number${bound('from', min)}${bound('to', max)}`;
}

function defaultOf(field: Field, inSteps: boolean): string {
  if (inSteps ? field.required && !field.when : mustBeGiven(field)) return '**required**';
  const stated = inSteps ? field.default : fallbackOf(field);
  return stated === undefined || stated === '' || typeof stated === 'object'
    ? prose(field.empty ?? '')
    : code(stated);
}

function rowsOf(group: Field, inSteps: boolean, prefix = ''): string[][] {
  const { fields = {} } = group;
  return (inSteps ? Object.keys(fields) : keysInOrder(group)).flatMap((key) => {
    const field = fields[key];
    const { label, hint } = field;
    const row = [
      code(prefix + key),
      takes(field),
      defaultOf(field, inSteps),
      prose(hint ? `${label}. ${hint}` : label),
    ];
    const inner = itemOf(field) ?? field;
    if (APART.includes(field) || inner.type !== 'group') return [row];
    return [row, ...rowsOf(inner, inSteps, `${prefix}${key}${inner === field ? '.' : '.*.'}`)];
  });
}

function tableOf(group: Pick<Field, 'fields' | 'order'>, inSteps: boolean): string {
  const rows = rowsOf(group as Field, inSteps);
  return rows.length === 0 ? '' : table(['Field', 'Takes', 'Default', 'In the studio'], rows);
}

/** Every field of the file's sections, with the words that the studio's forms have for it. */
export const fieldTables = (): string =>
  sections('##', [
    ['Game', tableOf(GAME, false)],
    ...APART.map((field): [string, string] => [capitalize(field.noun!), tableOf(field, false)]),
  ]);

function blockTables(blocks: readonly Block[]): string {
  const bodies = blocks.map((block): [string, string] => {
    const written = Object.entries(block.is).map(([key, word]) => code(`"${key}": "${word}"`));
    return [block.label, `${written.join(', ')}. ${block.description}\n\n${tableOf(block, true)}`];
  });
  return sections('###', bodies);
}

export const stepTables = (): string => blockTables(STEP_BLOCKS);
export const offerTables = (): string => blockTables(OFFER_BLOCKS);

export const sharedTables = (): string =>
  sections('###', [
    ['Selection', tableOf({ fields: SELECTION_FIELDS }, true)],
    ['Event', tableOf({ fields: EVENT_FIELDS }, true)],
  ]);

export function operatorTable(): string {
  const rows = Object.entries<Operator>(TABLE_OPERATORS).map(([name, { description, fields }]) => {
    const keys = Object.entries(fields).map(([key, { required, when, choices }]) => {
      const words =
        choices && key !== 'pick' && key !== 'event' ? ` (${Object.keys(choices).map(code).join(', ')})` : '';
      return (required && !when ? `**${key}**` : key) + words;
    });
    return [code(name), prose(description), keys.join(', ')];
  });
  return table(['Operator', 'Gives', 'Keys'], rows);
}
