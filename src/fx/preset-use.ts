import { suggest, type Context } from './context';
import { fillSummary } from './english';
import { isObject, joinPath, show, wordOf } from './json';
import { readSlots } from './read-slots';
import { INVALID, fail, isSet, ownIdOf, type Filled, type Preset } from './slots';
import { expandTemplate } from './template';

/** The preset that an `authored` half names. Where the catalog lacks it, that is reported. */
export function findPreset<P extends Preset>(
  catalog: ReadonlyMap<string, P>,
  noun: string,
  authored: unknown,
  path: string,
  context: Context,
): P | undefined {
  if (!isObject(authored))
    return void context.error(path, `Expected an object with a preset, but found ${show(authored)}.`);
  const [id, at] = [wordOf(authored.preset), joinPath(path, 'preset')];
  if (catalog.has(id)) return catalog.get(id);
  if (authored.preset === undefined) return void context.error(at, `This ${noun} needs a preset.`);
  const [ownId, before] = [ownIdOf(id), context.errorCount()];
  if (ownId === undefined)
    return void context.error(
      at,
      `Unknown ${noun} preset ${show(authored.preset)}.${suggest(id, catalog.keys())}`,
    );
  context.refer('preset', ownId, at);
  if (context.errorCount() === before)
    context.error(at, `This game has no ${noun} preset ${show(context.label('preset', ownId))}.`);
  return undefined;
}

const isUntimedWatch = (step: unknown): boolean => isObject(step) && step.do === 'watch' && !step.until;

/** Fills a preset's `template` from the `params` of the `authored` half at `path`. With no summary it has no text. */
export function fillPreset(
  preset: Preset,
  template: unknown,
  params: unknown,
  path: string,
  context: Context,
): Filled {
  if (preset.body) return context.fillOwn?.(preset, params, path, context) ?? INVALID;
  const [at, before] = [joinPath(path, 'params'), context.errorCount()];
  const slots = readSlots(preset.slots, params, at, context);
  const { summary = '' } = preset;
  if (context.errorCount() > before)
    return { value: undefined, text: fillSummary(summary, slots) || INVALID.text };
  if (preset.needsAnySlot && Object.values(slots).every((slot) => slot.value === undefined))
    return fail(context, at, `"${preset.id}" needs at least one value.`);
  const value = expandTemplate(template, slots);
  // A lasting effect ends with the turn unless it says otherwise, and a reader must be told so.
  const lastsTurn = 'until' in slots && !context.isStanding && [value].flat().every(isUntimedWatch);
  const text = fillSummary(
    summary,
    lastsTurn ? { ...slots, until: { value: 'turn', text: 'this turn' } } : slots,
  );
  const holdsEffects = Object.entries(preset.slots).some(
    ([name, { type }]) => ['effects', 'branches', 'steps'].includes(type) && isSet(slots[name]),
  );
  return { value, text, isOpen: holdsEffects || text.startsWith('you may') };
}
