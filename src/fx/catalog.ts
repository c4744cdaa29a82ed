import type { Expr } from './expr';
import { PLAY_PRESETS } from './presets/plays';
import { ROW_PRESETS } from './presets/rows';
import { CARD_PRESETS } from './presets/cards';
import { COMBINATION_PRESETS } from './presets/combinations';
import { CONDITION_PRESETS } from './presets/conditions';
import { NUMBER_PRESETS } from './presets/numbers';
import { PLAYER_PRESETS } from './presets/players';
import { TRICK_PRESETS } from './presets/tricks';
import type { Preset } from './slots';
import { isCondition } from './wording/conditions';

export type FxKind = 'number' | 'condition';

export interface FxPreset extends Preset {
  gives: FxKind;
  /** JSON Logic with the slots left open: see `template.ts`. */
  template: unknown;
}

export type FxRecipe = Omit<FxPreset, 'gives'>;

/** A template's outermost operator says what it gives. In the list of conditions, a slot may supply that. */
const kindOf = (preset: FxRecipe): FxKind =>
  CONDITION_PRESETS.includes(preset) || isCondition(preset.template as Expr) ? 'condition' : 'number';

/** The closed catalog. A released preset never changes meaning: new behaviour takes a new id. */
export const FX_PRESETS: ReadonlyMap<string, FxPreset> = new Map(
  [
    ...NUMBER_PRESETS,
    ...CARD_PRESETS,
    ...PLAYER_PRESETS,
    ...CONDITION_PRESETS,
    ...COMBINATION_PRESETS,
    ...ROW_PRESETS,
    ...TRICK_PRESETS,
    ...PLAY_PRESETS,
  ].map((preset) => [preset.id, { ...preset, gives: kindOf(preset) }]),
);
