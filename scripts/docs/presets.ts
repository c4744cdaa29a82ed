import { FX_PRESETS, type FxKind } from '../../src/fx/catalog';
import { NOUNS } from '../../src/fx/fields';
import type { Preset, Slot } from '../../src/fx/slots';
import { needsOf } from '../../src/game/built-in-verbs';
import { VERB_PRESETS, type EffectPreset } from '../../src/game/catalog';
import { code, prose, sections, table } from './markdown';

function slotText([name, { label, required, default: usual }]: [string, Slot]): string {
  const value = typeof usual === 'object' ? JSON.stringify(usual) : String(usual);
  const key = code(usual === undefined ? name : `${name}=${value}`);
  return `${required ? `**${prose(label)}**` : prose(label)} ${key}`;
}

function presetTable(presets: Preset[]): string {
  const rows = presets.map(({ id, label, description, slots }) => [
    `${prose(label)} (${code(id)})`,
    prose(description),
    Object.entries(slots).map(slotText).join(' · ') || 'none',
  ]);
  return table(['Preset', 'What it does', 'Slots'], rows);
}

export function groupedPresets(
  catalog: ReadonlyMap<string, EffectPreset>,
  groups: readonly string[],
): string {
  const within = (name: string): Preset[] => [...catalog.values()].filter(({ group }) => group === name);
  return sections(
    '##',
    groups.map((group) => [group, presetTable(within(group))]),
  );
}

export const fxPresets = (kind: FxKind): string =>
  presetTable([...FX_PRESETS.values()].filter(({ gives }) => gives === kind));

export function builtInVerbTable(): string {
  const rows = [...VERB_PRESETS.values()].flatMap((preset) => {
    if (!preset.built_in) return [];
    const { ids, activatedAbility } = needsOf(preset);
    const needs = ids.map(([kind, id]) => `the ${NOUNS[kind]} ${code(id)}`);
    if (activatedAbility) needs.push('an activated ability');
    return [[code(preset.built_in.id), code(preset.id), needs.join(', ') || 'nothing']];
  });
  return table(['Verb', 'Preset', 'Needs'], rows);
}
