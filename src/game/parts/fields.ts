import { readCardFilter, readEvent } from '../../fx/card-slots';
import { checkExpr, checkField, checkShape } from '../../fx/check';
import { KIND_OF_ID, itemOf, type Field, type Fields } from '../../fx/fields';
import { joinPath, type JsonObject } from '../../fx/json';
import type { Place } from '../../fx/place';
import { EVENT_FIELDS } from '../../fx/selections';
import { compileFx, type BuildPlace } from '../build';
import { checkSteps } from '../checks/steps';
import type { CompiledOf, Script } from '../definition';
import { mapParts } from '../edits/keys';
import { readCosts, readEffect, readList, wordEffects } from '../effects';
import { PRICED } from '../format/offers';
import type { SourceOf } from '../format/sections';
import type { Step } from '../steps';

/** What a field compiles to, and its English if it has any. */
interface Made<Value = unknown> {
  value: Value;
  text?: string;
}

/** A list of effects as one script. Later effects see the names that earlier ones gave. */
export function compileScript(input: unknown, start: BuildPlace): Made<Script> {
  const { context: build, path } = start;
  let place: Place = start;
  let readable = true;
  const effects = readList(input, path, build, (item, at) => {
    const effect = readEffect(item, at, build);
    // The names that an unreadable effect would have given are unknown, so checking on would mislead.
    readable &&= effect.value !== undefined;
    const before = build.errorCount();
    if (readable) place = checkSteps(effect.value as unknown as Step[], { ...place, path: at });
    return readable && build.errorCount() === before ? effect : { ...effect, value: [] };
  });
  const text = wordEffects(effects);
  if (text) build.summaries.set(path, text);
  return { value: { path, steps: effects.flatMap(({ value }) => value ?? []) as unknown as Step[] }, text };
}

function compileCosts(input: unknown, place: BuildPlace): Made {
  const before = place.context.errorCount();
  const { value, text } = readCosts(input, place.path, place.context);
  const price = place.context.errorCount() === before ? value : [];
  checkShape({ price }, PRICED, place);
  return { value: price, text };
}

function compileEvent(input: unknown, place: BuildPlace, self: boolean): Made {
  const before = place.context.errorCount();
  const { value, text } = readEvent(input, place.path, place.context, self);
  if (place.context.errorCount() > before) return { value: { event: 'action' }, text };
  checkShape(value as object, { fields: EVENT_FIELDS }, place);
  return { value, text };
}

function compileFilter(input: unknown, place: BuildPlace): Made {
  const before = place.context.errorCount();
  const { value, many } = readCardFilter(input, place.path, place.context);
  if (place.context.errorCount() === before) checkExpr(value, place);
  return { value: place.context.errorCount() === before ? value : undefined, text: many };
}

const inside = (place: BuildPlace, key: string | number): BuildPlace => ({
  ...place,
  path: joinPath(place.path, key),
});

function compileField(field: Field, input: unknown, place: BuildPlace, holder: JsonObject): Made {
  const { type, fields = {} } = field;
  const [item, kind] = [itemOf(field), KIND_OF_ID[type]];
  if (type === 'uses' && input === 'unlimited') return { value: null };
  if (type === 'count' || type === 'uses' || type === 'condition') {
    const { expr, text } = compileFx(input, type === 'condition' ? type : 'number', place);
    return { value: expr, text };
  }
  if (type === 'card_filter') return compileFilter(input, place);
  if (type === 'effects') return compileScript(input, place);
  if (type === 'costs') return compileCosts(input, place);
  if (type === 'event') return compileEvent(input, place, holder.self === true);
  if (type === 'group') return { value: compileFields(fields, input as never, place).values };
  if (item) {
    const compileItem = (part: unknown, key: string | number): unknown => {
      const at = inside(place, key);
      if (field.keyKind) place.context.refer(field.keyKind, String(key), at.path);
      return compileField(item, part, at, holder).value;
    };
    const value = mapParts(input, compileItem);
    // An item with a mistake has left a hole.
    return { value: Array.isArray(value) ? value.filter(() => true) : value };
  }
  if (kind) place.context.refer(kind, input as string, place.path);
  if (type === 'player') checkField(input, field, 'player', place);
  return { value: input };
}

/** Compiles and checks those of an object's fields that `source` has, apart from its presentation. */
export function compileFields<F extends Fields>(
  fields: F,
  source: Partial<SourceOf<F>>,
  place: BuildPlace,
): { values: CompiledOf<F>; texts: Partial<Record<keyof F, string>> } {
  const [values, texts]: JsonObject[] = [{}, {}];
  for (const [key, input] of Object.entries(source)) {
    if (fields[key].presentation) continue;
    ({ value: values[key], text: texts[key] } = compileField(fields[key], input, inside(place, key), source));
  }
  return { values, texts } as ReturnType<typeof compileFields<F>>;
}
