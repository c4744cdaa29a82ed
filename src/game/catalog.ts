import effects from '../../presets/effects.json';
import verbs from '../../presets/verbs.json';
import type { Preset } from '../fx/slots';
import type { Category } from './definition';

export const VERB_GROUPS = ['Move & draw', 'Economy', 'Combat', 'Card state', 'Flow', 'Advanced'] as const;
export const EFFECT_GROUPS = [
  ...VERB_GROUPS.slice(0, -1),
  'Lasting effects',
  'Choices',
  'Logic',
  'Advanced',
] as const;

export interface EffectPreset extends Preset {
  group: (typeof EFFECT_GROUPS)[number];
  /** The hint for bots. */
  category: Category;
  /** Steps with the slots left open: see `fx/template.ts`. */
  steps_template: unknown;
}

export interface VerbPreset extends EffectPreset {
  offer: unknown;
  /** A condition of the preset's own, beside the instance's. */
  requires?: unknown;
  /** Whether the usage target applies, unless the instance says. */
  core: boolean;
  /** The verb that a game without `action_definitions` gets from this preset. */
  built_in?: { id: string; label: string };
}

function byId<T extends Preset>(presets: unknown): ReadonlyMap<string, T> {
  return new Map((presets as T[]).map((preset) => [preset.id, preset]));
}

export const EFFECT_PRESETS = byId<EffectPreset>(effects);
export const VERB_PRESETS = byId<VerbPreset>(verbs);
