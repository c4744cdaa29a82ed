import type { IdKind } from '../fx/context';
import { KIND_OF_ID, KIND_OF_IDS } from '../fx/fields';
import type { JsonObject } from '../fx/json';
import type { Labels } from './build';
import { VERB_PRESETS, type VerbPreset } from './catalog';
import { asList, asObject } from './edits/keys';
import { bundlesIn } from './labels';

/** What a game must have for a preset to work with its defaults. */
export function needsOf({ slots, offer }: VerbPreset): {
  ids: [IdKind, string][];
  activatedAbility: boolean;
} {
  const ids = Object.values(slots).flatMap(({ type, default: id }): [IdKind, string][] => {
    const kind = KIND_OF_ID[type] ?? KIND_OF_IDS[type];
    return kind !== undefined && typeof id === 'string' ? [[kind, id]] : [];
  });
  return { ids, activatedAbility: (offer as { one_action_per?: string }).one_action_per === 'ability' };
}

export type BuiltInVerbs = Record<string, { label: string; authored: { preset: string } }>;

/**
 * The `action_definitions` of a game that has none: each built-in preset with its defaults, where
 * the game has all that those name.
 */
export function builtInVerbs(labels: Labels, game: JsonObject): BuiltInVerbs {
  const abilities = bundlesIn(game).flatMap((bundle) => asList(bundle.abilities));
  const hasActivatedAbilities = abilities.some((ability) => asObject(ability).kind === 'activated');
  const verbs: BuiltInVerbs = {};
  for (const preset of VERB_PRESETS.values()) {
    const { ids, activatedAbility } = needsOf(preset);
    const fits =
      ids.every(([kind, id]) => labels[kind].has(id)) && (hasActivatedAbilities || !activatedAbility);
    if (!preset.built_in || !fits) continue;
    verbs[preset.built_in.id] = { label: preset.built_in.label, authored: { preset: preset.id } };
  }
  return verbs;
}
