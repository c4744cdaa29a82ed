/*
 * Values nest without limit, and no schema that every provider takes can recurse. So a model reads and writes
 * them as a designer types a formula, with effects and fields beside: `gain(coins, amount: count(play))`.
 * There is no way to spell raw steps or free JSON Logic.
 */
import type { FxKind } from '../fx/catalog';
import { suggest } from '../fx/context';
import { fieldIn, isKeyed, itemOf, type Field, type Fields } from '../fx/fields';
import { entriesOf, isObject, own, withoutUndefined, type JsonObject } from '../fx/json';
import type { Preset } from '../fx/slots';
import { asObject } from '../game/edits/keys';
import { use } from '../game/edits/presets';
import { BRANCH_FIELDS } from '../game/format/control-forms';
import { COST_FIELDS } from '../game/format/offers';
import { FormulaReader } from '../game/formula-text/read';
import { NUMBER, presetNamed, type Scope } from '../game/formula-text/scope';
import { FormulaError, needsNoQuotes, refuse, shown, type Syntax } from '../game/formula-text/syntax';
import { errorAt, type Problem } from '../game/problems';

export const RAW_PRESET = 'raw_steps';

/** A list whose entries have ids is written entry by entry, like any other section. */
export const isNamedList = (field: Field | undefined): boolean =>
  field?.type === 'list' && field.fields?.id?.noForm === true;

export type ObjectSyntax = Extract<Syntax, { kind: 'object' }>;

export const object = (named: Iterable<[string, Syntax]> = []): ObjectSyntax => ({
  kind: 'object',
  items: [],
  named: new Map(named),
});

const listed = (node: Syntax): Syntax[] => (node.kind === 'list' ? node.items : [node]);

export const isNull = (node: Syntax): boolean => node.kind === 'literal' && node.value === null;

/** The data of a text without its formulas and effects, which is enough to know the game's names. */
export function outline(node: Syntax): unknown {
  if (node.kind === 'literal') return node.value;
  if (node.kind === 'name') return node.text;
  if (node.kind === 'list') return node.items.map(outline);
  if (node.kind !== 'object') return null;
  return Object.fromEntries([...node.named].map(([key, part]) => [key, outline(part)]));
}

/** Adds to a formula's reader the rest of a game. It notes each mistake, and reads on. */
export class GameReader extends FormulaReader {
  readonly problems: Problem[] = [];
  private readonly path: string[] = [];

  override read(node: Syntax, field: Field, scope: Scope): unknown {
    const isParameter = node.kind === 'name' && node.text.startsWith('@');
    if (isNull(node) || (isParameter && scope.inOwnPreset)) return super.read(node, field, scope);
    const { catalogs } = scope.labels;
    const item = itemOf(field);
    if (isKeyed(field) || isNamedList(field)) return this.entries(node, field, item!, scope);
    if (field.fields && item) return this.list(node, (part) => this.read(part, item, scope));
    switch (field.type) {
      case 'group':
        return this.group(node, field.fields!, scope);
      case 'costs':
      case 'branches':
        return this.list(node, (part) =>
          this.group(part, field.type === 'costs' ? COST_FIELDS : BRANCH_FIELDS, scope),
        );
      case 'effects':
        return this.list(node, (part) =>
          scope.inOwnPreset && part.kind === 'name' && part.text.startsWith('@')
            ? part.text
            : this.use(part, catalogs.effect, 'effect', scope),
        );
      case 'preset':
        return this.use(node, catalogs.verb, 'verb', scope).authored;
      case 'attribute_value':
        return node.kind === 'literal' || (node.kind === 'name' && !isParameter)
          ? outline(node)
          : super.read(node, NUMBER, scope);
      case 'setting':
        return outline(node);
      default:
        return super.read(node, field, scope);
    }
  }

  protected override call(node: Extract<Syntax, { kind: 'call' }>, kind: FxKind, scope: Scope): unknown {
    if (node.name.toLowerCase() === 'worded') refuse('Own wording is not allowed here.');
    return super.call(node, kind, scope);
  }

  group(node: Syntax, fields: Fields, scope: Scope): JsonObject {
    const holder = asObject(outline(node));
    const inside = own(fields, 'parameters') ? { ...scope, parameters: holder.parameters } : scope;
    const values = [...this.fieldsOf(node)].map(([key, part]) => [
      key,
      this.at(key, () => {
        const field =
          own(fields, key) ?? refuse(`There is no field “${key}” here.${suggest(key, Object.keys(fields))}`);
        return this.read(
          part,
          fieldIn(field, holder),
          key === 'own_presets' ? { ...scope, inOwnPreset: true } : inside,
        );
      }),
    ]);
    return withoutUndefined(Object.fromEntries(values) as JsonObject);
  }

  private fieldsOf(node: Syntax): Map<string, Syntax> {
    if (node.kind !== 'object' || node.items.length > 0)
      refuse(`Expected {name: value, …}, but found ${shown(node.kind === 'object' ? node.items[0] : node)}.`);
    return node.named;
  }

  private entries(node: Syntax, field: Field, item: Field, scope: Scope): unknown {
    const areBare = field.keyKind === 'keyword' && node.kind !== 'object';
    const given = areBare
      ? listed(node).map((part): [string, Syntax] => [String(outline(part)), object()])
      : this.fieldsOf(node);
    const entries = [...given].flatMap(([id, part]): [string, unknown][] =>
      isNull(part)
        ? []
        : [[id, this.at(id, () => this.read(part, item, scope)) ?? (item.fields || isKeyed(item) ? {} : 0)]],
    );
    return isNamedList(field)
      ? entries.map(([id, entry]) => ({ ...asObject(entry), id }))
      : Object.fromEntries(entries);
  }

  private list(node: Syntax, readItem: (part: Syntax) => unknown): unknown[] {
    return listed(node).flatMap((part, index) => this.at(String(index), () => readItem(part)) ?? []);
  }

  private use(node: Syntax, catalog: ReadonlyMap<string, Preset>, noun: string, scope: Scope): JsonObject {
    if (node.kind !== 'call' && node.kind !== 'name')
      refuse(`Expected a use of one of the ${noun} presets, but found ${shown(node)}.`);
    const name = node.kind === 'call' ? node.name : node.text;
    const preset = presetNamed(scope, catalog, name);
    if (!preset) refuse(`There is no ${noun} preset “${name}”.${suggest(name, catalog.keys())}`);
    if (preset.id === RAW_PRESET) refuse('Raw steps are not allowed, only presets.');
    const params = node.kind === 'call' && this.at(`${name}()`, () => this.params(node, preset, scope));
    return use(preset.id, asObject(params));
  }

  protected override at(key: string, read: () => unknown): unknown {
    this.path.push(key);
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.problems.push(errorAt(this.path.filter((step) => step !== 'authored').join('.'), error.message));
      return undefined;
    } finally {
      this.path.pop();
    }
  }
}

const writeFields = (fields: unknown): string =>
  entriesOf(fields)
    .map(([name, part]) => `${/^\d+$/.test(name) ? name : writeValue(name)}: ${writeValue(part)}`)
    .join(', ');

/** Any part of a draft, with every slot named. What cannot be spelt is written as `custom_logic`. */
export function writeValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeValue).join(', ')}]`;
  if (typeof value === 'string' && needsNoQuotes(value) && !value.includes(' ')) return value;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const { authored, expr, steps, offer, text, ...rest } = value;
  if ((authored ?? expr ?? steps ?? offer) === undefined) return `{${writeFields(value)}}`;
  const { preset, params, value: literal } = asObject(authored);
  const isPreset = typeof preset === 'string' && preset !== RAW_PRESET;
  const call = isPreset ? `${preset}(${writeFields(params)})` : writeValue(literal ?? 'custom_logic');
  return Object.keys(rest).length > 0 ? `${call} with {${writeFields(rest)}}` : call;
}
