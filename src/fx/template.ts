import type { Expr } from './expr';
import { isObject, own, type JsonObject } from './json';
import { isSet, type Filled, type FilledSlots } from './slots';

const WHOLE = /^@\{(?:\.\.\.)?(\w+)\}$/;

/** Conditions that must all hold; none at all give no condition. */
export function allOf(conditions: readonly (Expr | undefined)[]): Expr | undefined {
  const given = conditions.filter((condition) => condition !== undefined);
  return given.length > 1 ? { and: given } : given[0];
}

function slotOf(slots: FilledSlots, name: unknown): FilledSlots[string] {
  const filled = own(slots, String(name));
  if (!filled) throw new Error(`A preset's template names the unknown slot "${String(name)}".`);
  return filled;
}

function expandText(text: string, slots: FilledSlots): Expr | undefined {
  if (!text.includes('@{')) return text;
  const whole = WHOLE.exec(text);
  if (whole) return slotOf(slots, whole[1]).value;
  return text.replace(/@\{(\w+)\}/g, (_match, name: string) => String(slotOf(slots, name).value));
}

function expandList(items: readonly unknown[], slots: FilledSlots): Expr[] {
  return items.flatMap((item) => {
    const value = expandTemplate(item, slots);
    if (value === undefined) return [];
    const splices =
      typeof item === 'string'
        ? item.startsWith('@{...')
        : isObject(item) && ('@if' in item || '@words' in item);
    return splices && Array.isArray(value) ? value : [value];
  });
}

function expandObject(template: JsonObject, slots: FilledSlots): Expr | undefined {
  if ('@if' in template) {
    const filled = slotOf(slots, template['@if']);
    const holds = 'is' in template ? filled.value === template.is : isSet(filled);
    return expandTemplate(holds ? template.then : template.else, slots);
  }
  if ('@words' in template) {
    const plain = (value: Expr): Filled => ({ value, text: String(value) });
    return (slotOf(slots, template['@words']).words ?? []).map(({ id, label }, index) => {
      const word = { word: plain(label), word_id: plain(id), word_number: plain(index + 1) };
      return expandTemplate(template.each, { ...slots, ...word }) ?? null;
    });
  }
  if (Array.isArray(template['@all'])) return allOf(expandList(template['@all'], slots));
  const result: Record<string, Expr> = {};
  for (const [key, part] of Object.entries(template)) {
    if (key === '@merge') {
      const merged = slotOf(slots, part).value;
      Object.assign(result, typeof merged === 'string' ? { cards: merged } : merged);
    } else {
      const value = expandTemplate(part, slots);
      if (value !== undefined) result[String(expandText(key, slots))] = value;
    }
  }
  return result;
}

/**
 * Fills a preset's template. An empty slot drops its key or list item. The forms are closed:
 * - `"@{slot}"`, alone or within a text or a key; `"@{...slot}"` splices a list into a list;
 * - `{"@if": "slot", "is"?: value, "then": a, "else": b}`, which splices a list into a list too;
 * - `{"@words": "slot", "each": a}`, a list with `a` for each word of an attribute, in which the slots `word`,
 *   `word_id` and `word_number` (from 1) are filled. It splices too;
 * - `{"@all": [conditions]}`;
 * - the key `"@merge": "slot"`, which adds the keys of a selection or an event.
 */
export function expandTemplate(template: unknown, slots: FilledSlots): Expr | undefined {
  if (typeof template === 'string') return expandText(template, slots);
  if (Array.isArray(template)) return expandList(template, slots);
  if (isObject(template)) return expandObject(template, slots);
  return template as Expr | undefined;
}
