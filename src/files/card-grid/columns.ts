import { labelOf, type IdKind } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { byKey, isObject, own, type JsonObject } from '../../fx/json';
import { describeValue } from '../../fx/value';
import type { Labels } from '../../game/build';
import type { Draft } from '../../game/draft';
import { asIds, asObject, asText, getAt, type Keys } from '../../game/edits/keys';
import { presetIdOf } from '../../game/edits/presets';
import { buildFor } from '../../game/edits/wording';
import { cornerAttribute } from '../../game/labels';
import { countIn, isUnclear } from '../sheets/cells';
import { typedValue } from './typed-value';

/** Finds the id of what a cell names. It throws for a zone or keyword that the game lacks, and makes a new type or tag. */
export type Resolve = (kind: IdKind, name: string) => string;

export interface Inherited {
  value: unknown;
  /** In words: "its type, Ship". */
  from: string;
}

/** One column of the card grid. A cell is text, as in a spreadsheet. */
export interface Column {
  id: string;
  label: string;
  /** Where on a card its value is. */
  keys: Keys;
  numeric?: boolean;
  /** What its cells name. */
  kind?: IdKind;
  show(value: unknown, id: string): string;
  /** What a card with no value of its own gets from its type or a keyword. */
  inherited?(card: unknown): Inherited | undefined;
  /** Throws a `CellError` for text that it cannot take. */
  parse(text: string, resolve: Resolve, draft: Draft): unknown;
}

export class CellError extends Error {}

const names = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);

function parseKeywords(text: string, resolve: Resolve, draft: Draft): JsonObject {
  return Object.fromEntries(
    names(text).map((use) => {
      const [, name, numbers] = /^(.*?)((?:\s+-?\d+)*)$/s.exec(use)!;
      const id = resolve('keyword', name);
      const given = numbers.match(/-?\d+/g) ?? [];
      const parameters = Object.keys(asObject(getAt(draft, ['keywords', id, 'parameters'])));
      if (given.length > parameters.length)
        throw new CellError(`“${use}” has more numbers than that keyword takes.`);
      return [id, Object.fromEntries(given.map((number, index) => [parameters[index], Number(number)]))];
    }),
  );
}

function parseCopies(text: string): number {
  const count = countIn(text);
  if (count === null) throw new CellError(`“${text}” is not a whole number of copies.`);
  return count;
}

export function parseAttribute(text: string): unknown {
  const value = typedValue(text);
  if (typeof value === 'string' && isUnclear(text)) {
    const why = text.startsWith('#') ? 'is a spreadsheet’s error' : 'could be thousands or a fraction';
    throw new CellError(`“${text}” ${why}. Write the number in plain digits.`);
  }
  return value;
}

/** As the compiler has it: the last of the card's keywords, in order of id, that gives the attribute, or else its type. */
function inheritedAttribute(
  draft: Draft,
  labels: Labels,
  card: unknown,
  name: string,
): Inherited | undefined {
  const { type, keywords } = asObject(card);
  for (const [id, given] of Object.entries(asObject(keywords)).sort(byKey).reverse()) {
    const value = getAt(draft, ['keywords', id, 'attributes', name]);
    if (value == null) continue;
    const from = `its keyword ${labels.keyword.get(id)}`;
    if (presetIdOf(value) !== 'keyword_parameter') return { value, from };
    const parameter = asText(getAt(value, ['authored', 'params', 'name']));
    const usual = getAt(draft, ['keywords', id, 'parameters', parameter, 'default']);
    return { value: getAt(given, [parameter]) ?? usual ?? 1, from };
  }
  const value = getAt(draft, ['card_types', asText(type), 'attributes', name]);
  return value == null ? undefined : { value, from: `its type, ${labels.card_type.get(asText(type))}` };
}

export function cardColumns(draft: Draft, labels: Labels): Column[] {
  const context = buildFor(draft, labels);
  const showValue = (value: unknown): string =>
    isObject(value) ? `ƒx ${describeValue(value, context)}` : value == null ? '' : String(value);
  const naming = (id: string, label: string, kind: IdKind): Column => ({
    id,
    label,
    kind,
    keys: [id],
    show: (value) => (asText(value) ? context.label(kind, asText(value)) : ''),
    parse: (text, resolve) => resolve(kind, text),
  });
  const showKeyword = ([id, given]: [string, unknown]): string => {
    const parameters = Object.entries(asObject(getAt(draft, ['keywords', id, 'parameters'])));
    const numbers = parameters.map(([name, usual]) =>
      showValue(own(asObject(given), name) ?? asObject(usual).default ?? 1),
    );
    return [context.label('keyword', id), ...numbers].join(' ');
  };
  const attributes = [...new Set([cornerAttribute(draft), ...labels.attribute.keys()])].map(
    (name): Column => ({
      id: `attributes.${name}`,
      label: capitalize(context.label('attribute', name)),
      keys: ['attributes', name],
      numeric: true,
      show: showValue,
      inherited: (card) => inheritedAttribute(draft, labels, card, name),
      parse: parseAttribute,
    }),
  );
  const keywords: Column = {
    id: 'keywords',
    label: 'Keywords',
    keys: ['keywords'],
    show: (value) => Object.entries(asObject(value)).map(showKeyword).join(', '),
    parse: parseKeywords,
  };
  return [
    {
      id: 'label',
      label: 'Name',
      keys: ['label'],
      show: (label, id) => labelOf(id, { label }),
      parse: (text) => text,
    },
    naming('type', 'Type', 'card_type'),
    naming('zone', 'Starts in', 'zone'),
    { id: 'copies', label: 'Copies', keys: ['copies'], numeric: true, show: showValue, parse: parseCopies },
    ...attributes,
    {
      id: 'tags',
      label: 'Tags',
      keys: ['tags'],
      show: (value) =>
        asIds(value)
          .map((tag) => context.label('tag', tag))
          .join(', '),
      parse: (text, resolve) => [...new Set(names(text).map((name) => resolve('tag', name)))],
    },
    ...(labels.keyword.size > 0 ? [keywords] : []),
  ];
}

/** Undefined where the card has a value of its own, or none at all. */
export const inheritedIn = (column: Column, card: unknown): Inherited | undefined =>
  getAt(card, column.keys) == null ? column.inherited?.(card) : undefined;

export const cellText = (column: Column, id: string, card: unknown): string =>
  column.show(getAt(card, column.keys) ?? inheritedIn(column, card)?.value, id);
