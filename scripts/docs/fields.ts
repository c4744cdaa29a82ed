import type { Field, Fields } from '../../src/fx/fields';
import { ABILITY_FIELDS } from '../../src/game/format/cards';
import { RAW_VERB } from '../../src/game/format/entries';
import { stepsSchema } from '../../src/game/format/schema';
import { GAME_FIELDS, SECTIONS, gameSchema } from '../../src/game/format/sections';
import { isHandedOn, unwrapped, z } from '../../src/game/zod';
import { code, prose, sections, table } from './markdown';

/** One kind of object in the file, and the form that edits it. */
interface Shape {
  title: string;
  schema: z.ZodObject;
  form: Fields;
}

const LINKS: Record<string, string> = {
  'ƒx number': 'fx.md',
  'ƒx condition': 'fx.md',
  effects: 'effects.md',
  event: 'fx.md#slots',
  'preset and parameters': 'verbs.md',
};

/** The schema of each entry of a list or record. */
function entryOf(schema: z.ZodType): z.ZodType | undefined {
  if (schema instanceof z.ZodArray) return schema.element as z.ZodType;
  return schema instanceof z.ZodRecord ? (schema.valueType as z.ZodType) : undefined;
}

function objectIn(field: z.ZodType): z.ZodObject | undefined {
  const schema = unwrapped(field);
  const inner = entryOf(schema) ?? schema;
  return inner instanceof z.ZodObject && !isHandedOn(schema) && !isHandedOn(inner) ? inner : undefined;
}

function numberText({ isInt, minValue, maxValue }: z.ZodNumber): string {
  const isBound = (limit: number | null): limit is number =>
    Math.abs(limit ?? Infinity) < Number.MAX_SAFE_INTEGER;
  const from = isBound(minValue) ? ` from ${minValue.toLocaleString('en')}` : '';
  return `${isInt ? 'whole number' : 'number'}${from}${isBound(maxValue) ? ` to ${maxValue.toLocaleString('en')}` : ''}`;
}

function takes(field: z.ZodType): string {
  const schema = unwrapped(field);
  const { description } = schema;
  if (description) return LINKS[description] ? `[${description}](${LINKS[description]})` : description;
  if (schema instanceof z.ZodUnion)
    return [...new Set(schema.options.map((option) => takes(option as z.ZodType)))].join(', or ');
  if (schema === stepsSchema) return 'list of [steps](architecture.md#primitives)';
  if (schema instanceof z.ZodEnum) return schema.options.map(code).join(', ');
  if (schema instanceof z.ZodLiteral) return code(schema.value);
  if (schema instanceof z.ZodNumber) return numberText(schema);
  if (schema instanceof z.ZodString) return 'text';
  if (schema instanceof z.ZodBoolean) return 'flag';
  const entry = entryOf(schema);
  if (entry) return `${schema instanceof z.ZodArray ? 'list' : 'by id'}: ${takes(entry)}`;
  return schema instanceof z.ZodObject ? 'object' : 'any JSON';
}

function defaultOf(schema: z.ZodType, form?: Field): string {
  const { success, data } = schema.safeParse(undefined);
  if (!success) return '**required**';
  const stated = data ?? form?.default;
  return stated === undefined || stated === '' || typeof stated === 'object'
    ? prose(form?.empty ?? '')
    : code(stated);
}

/** `apart` has the titles of the fields whose entries get a table of their own. */
function rowsOf(schema: z.ZodObject, form: Fields, prefix: string, apart: Map<string, string>): string[][] {
  return Object.entries<z.ZodType>(schema.shape).flatMap(([key, field]) => {
    const path = prefix + key;
    const { label = '', hint, fields, each } = form[key] ?? {};
    const own = apart.get(path);
    const kind = own
      ? takes(field).replace('object', `[${own}](#${own.replaceAll(' ', '-')})`)
      : takes(field);
    const row = [code(path), kind, defaultOf(field, form[key]), prose(hint ? `${label}. ${hint}` : label)];
    const inner = own ? undefined : objectIn(field);
    if (!inner) return [row];
    const innerPrefix = entryOf(unwrapped(field)) ? `${path}.*.` : `${path}.`;
    return [row, ...rowsOf(inner, fields ?? each?.fields ?? {}, innerPrefix, apart)];
  });
}

const objectAt = (keys: readonly (string | number)[]): z.ZodObject =>
  keys.reduce<z.ZodObject>((schema, key) => objectIn(schema.shape[key])!, gameSchema);

/** Every field of the schema, with the words that the studio's forms have for it. */
export function fieldTables(): string {
  const ofSections = Object.values(SECTIONS).map(({ keys, noun, fields }) => ({
    path: keys.join('.'),
    title: noun,
    schema: objectAt(keys),
    form: { ...fields({}), ...(noun === SECTIONS.verbs.noun && RAW_VERB) },
  }));
  const shapes: Shape[] = [
    { title: 'game', schema: gameSchema, form: GAME_FIELDS },
    ...ofSections,
    { title: 'ability', schema: objectAt(['cards', 'abilities']), form: ABILITY_FIELDS },
  ];
  const sectionsApart = new Map(ofSections.map(({ path, title }) => [path, title]));
  const abilitiesApart = new Map([['abilities', 'ability']]);
  const bodies = shapes.map(({ title, schema, form }): [string, string] => {
    const rows = rowsOf(schema, form, '', schema === gameSchema ? sectionsApart : abilitiesApart);
    return [
      title[0].toUpperCase() + title.slice(1),
      table(['Field', 'Takes', 'Default', 'In the studio'], rows),
    ];
  });
  return sections('##', bodies);
}
