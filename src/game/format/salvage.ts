import { idMistake, suggest, type Context } from '../../fx/context';
import { isKeyed, itemOf, type Field } from '../../fx/fields';
import { isObject, joinPath, own, show, type JsonObject } from '../../fx/json';
import { memoize } from '../../fx/memoize';
import type { z } from '../zod';
import { HANDED_ON, schemaOf } from './schema';
import { GAME, type GameSource } from './sections';
import { fallbackOf, keysInOrder, mustBeGiven } from './structure';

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

// Made once for each field, since a game can have thousands of entries.
const schemaFor = memoize(schemaOf);
const keysFor = memoize(keysInOrder);
const itemFor = memoize(itemOf);

function salvageField(field: Field, value: unknown, path: string, reporter: Reporter): unknown {
  if (mustBeGiven(field)) return salvage(field, value, path, reporter);
  const given = value === undefined || value === null ? undefined : salvage(field, value, path, reporter);
  if (given !== undefined) return given;
  return field.type === 'group' && field.required ? salvage(field, {}, path, reporter) : fallbackOf(field);
}

function salvageObject(group: Field, input: JsonObject, path: string, reporter: Reporter): unknown {
  const { fields = {} } = group;
  const result: JsonObject = {};
  let complete = true;
  for (const key of keysFor(group)) {
    const part = salvageField(fields[key], own(input, key), joinPath(path, key), reporter);
    if (part !== undefined) result[key] = part;
    else if (mustBeGiven(fields[key])) complete = false;
  }
  for (const key of Object.keys(input)) {
    if (Object.hasOwn(fields, key)) continue;
    const hint = suggest(key, keysFor(group));
    if (hint.includes('Did you mean'))
      reporter.warn(joinPath(path, key), `${show(key)} is kept, but means nothing here.${hint}`, {
        code: 'unknown_key',
        subject: key,
      });
  }
  return complete ? result : undefined;
}

function salvageRecord(entry: Field, input: JsonObject, path: string, reporter: Reporter): unknown {
  const result: JsonObject = {};
  for (const [id, value] of Object.entries(input)) {
    const mistake = idMistake(id);
    if (mistake) reporter.error(joinPath(path, id), mistake);
    const part = mistake ? undefined : salvage(entry, value, joinPath(path, id), reporter);
    if (part !== undefined) result[id] = part;
  }
  return result;
}

function salvageList(item: Field, input: unknown[], path: string, reporter: Reporter): unknown {
  // A dropped item leaves a hole, which `flatMap` and `forEach` skip, so that the rest keep their paths.
  const result: unknown[] = [];
  input.forEach((value, index) => {
    const part = salvage(item, value, joinPath(path, index), reporter);
    if (part !== undefined) result[index] = part;
  });
  return result;
}

/**
 * Reads as much of a value as fits its field, so that one mistake hides no others. An invalid field
 * takes its default; an entry that lacks a required field is dropped. Fields that are handed on are unchecked.
 */
export function salvage(field: Field, value: unknown, path: string, reporter: Reporter): unknown {
  const item = itemFor(field);
  if (value === undefined || value === null) return reporter.error(path, 'This must be filled in.');
  if (HANDED_ON[field.type]) return value;
  if (field.type === 'group' && isObject(value)) return salvageObject(field, value, path, reporter);
  if (item && isKeyed(field)) {
    if (isObject(value)) return salvageRecord(item, value, path, reporter);
    return reporter.error(path, `Expected an object keyed by id, but found ${show(value)}.`);
  }
  if (item && Array.isArray(value) && value.length > 0) return salvageList(item, value, path, reporter);
  return conforms(schemaFor(field), value, path, reporter) ? value : undefined;
}

export const readSource = (draft: JsonObject, reporter: Reporter): GameSource =>
  salvageObject(GAME, draft, '', reporter) as GameSource;
