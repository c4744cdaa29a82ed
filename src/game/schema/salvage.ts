import { idMistake, suggest, type Context } from '../../fx/context';
import { isObject, joinPath, own, show, type JsonObject } from '../../fx/json';
import { isHandedOn, unwrapped, z } from './base';

type Reporter = Pick<Context, 'error' | 'warn'>;

const KIND_ENGLISH: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const found = `but found ${show(issue.input)}.`;
  switch (issue.code) {
    case 'invalid_type':
      return `Expected ${own(KIND_ENGLISH, issue.expected) ?? 'a value'}, ${found}`;
    case 'invalid_value':
      return `Expected one of: ${issue.values.join(', ')}; ${found}`;
    case 'too_small':
      return issue.origin === 'array'
        ? 'This needs at least one entry.'
        : `Expected at least ${issue.minimum}, ${found}`;
    case 'too_big':
      return `Expected at most ${issue.maximum}, ${found}`;
    case 'unrecognized_keys':
      return `There is no setting ${show(issue.keys[0])} here.`;
    case 'invalid_union': {
      const { discriminator, options } = issue as { discriminator?: string; options?: string[] };
      if (!discriminator || !isObject(issue.input)) return undefined;
      const choices = options ? ` Choose from: ${options.join(', ')}.` : '';
      return `"${discriminator}" cannot be ${show(issue.input[discriminator])}.${choices}`;
    }
    default:
      return undefined;
  }
}

/** Checks a value against a schema as a whole, reporting each issue at its own path. */
export function conforms(schema: z.ZodType, value: unknown, path: string, reporter: Reporter): boolean {
  // Parsing with settings is several times slower, and nearly every value is valid.
  if (schema.safeParse(value).success) return true;
  const { error } = schema.safeParse(value, { error: explain });
  for (const issue of error?.issues ?? [])
    reporter.error(issue.path.map(String).reduce(joinPath, path), issue.message);
  return false;
}

function salvageObject(
  shape: Record<string, z.ZodType>,
  input: JsonObject,
  path: string,
  reporter: Reporter,
): unknown {
  const result: JsonObject = {};
  let complete = true;
  for (const key in shape) {
    const part = salvagePart(shape[key], own(input, key), joinPath(path, key), reporter);
    if (part !== undefined) result[key] = part;
    else if (unwrapped(shape[key]) === shape[key]) complete = false;
  }
  for (const key of Object.keys(input)) {
    if (Object.hasOwn(shape, key)) continue;
    const hint = suggest(key, Object.keys(shape));
    if (hint.includes('Did you mean'))
      reporter.warn(joinPath(path, key), `${show(key)} is kept, but means nothing here.${hint}`);
  }
  return complete ? result : undefined;
}

function salvageRecord(entry: z.ZodType, input: JsonObject, path: string, reporter: Reporter): unknown {
  const result: JsonObject = {};
  for (const [id, value] of Object.entries(input)) {
    const mistake = idMistake(id);
    if (mistake) reporter.error(joinPath(path, id), mistake);
    const part = mistake ? undefined : salvagePart(entry, value, joinPath(path, id), reporter);
    if (part !== undefined) result[id] = part;
  }
  return result;
}

function salvageList(item: z.ZodType, input: unknown[], path: string, reporter: Reporter): unknown {
  // A dropped item leaves a hole, which `flatMap` and `forEach` skip, so that the rest keep their paths.
  const result: unknown[] = [];
  input.forEach((value, index) => {
    const part = salvagePart(item, value, joinPath(path, index), reporter);
    if (part !== undefined) result[index] = part;
  });
  return result;
}

function salvagePart(schema: z.ZodType, value: unknown, path: string, reporter: Reporter): unknown {
  const inner = unwrapped(schema);
  const absent = value === undefined || value === null;
  if (inner !== schema) {
    const part = absent ? undefined : salvagePart(inner, value, path, reporter);
    return part ?? (schema instanceof z.ZodOptional ? undefined : schema.parse(undefined));
  }
  if (absent) return reporter.error(path, 'This must be filled in.');
  if (isHandedOn(schema)) return value;
  if (schema instanceof z.ZodObject && isObject(value))
    return salvageObject(schema.shape, value, path, reporter);
  if (schema instanceof z.ZodRecord) {
    if (isObject(value)) return salvageRecord(schema.valueType as z.ZodType, value, path, reporter);
    return reporter.error(path, `Expected an object keyed by id, but found ${show(value)}.`);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value) && value.length > 0) {
    return salvageList(schema.element as z.ZodType, value, path, reporter);
  }
  return conforms(schema, value, path, reporter) ? value : undefined;
}

/**
 * Reads as much of a draft as fits the schema, so that one mistake hides no others. An invalid field
 * takes its default; an entry that lacks a required field is dropped. Fields that are handed on are unchecked.
 */
export function salvage<T extends z.ZodType>(
  schema: T,
  value: unknown,
  reporter: Reporter,
): z.output<T> | undefined {
  return salvagePart(schema, value, '', reporter) as z.output<T> | undefined;
}
