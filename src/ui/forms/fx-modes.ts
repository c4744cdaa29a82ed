import type { FxKind } from '../../fx/catalog';
import type { Field } from '../../fx/fields';
import { CARD_PRESETS } from '../../fx/presets/cards';
import { PLAYER_PRESETS } from '../../fx/presets/players';
import { OWN_GROUP, type Catalogs } from '../../game/catalog';
import { asObject } from '../../game/edits/keys';
import { levelOfValue, logicOf, presetIdOf } from '../../game/edits/presets';
import type { Choice } from './Select.svelte';

/** The modes of a ƒx field that are not presets. No preset's id starts so. */
export const MODE = {
  plain: ':plain',
  typed: ':typed',
  free: ':free',
  unlimited: ':unlimited',
  always: ':always',
  never: ':never',
  empty: ':empty',
};

export const kindOf = ({ type }: Field): FxKind => (type === 'condition' ? 'condition' : 'number');

export function modeOf(value: unknown, field: Field): string {
  const level = levelOfValue(value);
  if (level !== 'plain') return level === 'free' ? MODE.free : presetIdOf(value);
  if (field.type === 'uses' && value === 'unlimited') return MODE.unlimited;
  if (field.type !== 'condition') return MODE.plain;
  const flag = asObject(asObject(value).authored).value ?? logicOf(value);
  return flag === undefined ? MODE.empty : flag ? MODE.always : MODE.never;
}

function plainModes(field: Field, mode: string): Choice[] {
  if (field.type === 'attribute_value') return [{ value: MODE.plain, label: 'A number or text' }];
  if (field.type !== 'condition') {
    const unlimited = field.type === 'uses' ? [{ value: MODE.unlimited, label: 'Unlimited' }] : [];
    return [{ value: MODE.plain, label: 'A number' }, ...unlimited];
  }
  const empty = { value: MODE.empty, label: field.empty ?? 'Choose a condition…' };
  return [
    ...(field.required && mode !== MODE.empty ? [] : [empty]),
    { value: MODE.always, label: 'Always' },
    { value: MODE.never, label: 'Never' },
  ];
}

export function modesOf(
  catalog: Catalogs['formula'],
  field: Field,
  mode: string,
  inKeyword: boolean,
): Choice[] {
  const kind = kindOf(field);
  const presets = [...catalog.values()]
    .filter(({ id, gives }) => gives === kind && (inKeyword || id !== 'keyword_parameter'))
    .map((preset) => {
      const about = CARD_PRESETS.includes(preset)
        ? 'cards'
        : PLAYER_PRESETS.includes(preset)
          ? 'players'
          : 'numbers';
      const group = kind === 'condition' ? 'Conditions' : `Formulas about ${about}`;
      return { value: preset.id, label: preset.label, group: preset.body ? OWN_GROUP : group };
    });
  const modes = [
    ...plainModes(field, mode),
    { value: MODE.typed, label: 'Type a formula…' },
    ...presets,
    { value: MODE.free, label: 'Free JSON Logic', group: 'Advanced' },
  ];
  return modes.some(({ value }) => value === mode)
    ? modes
    : [{ value: mode, label: `${mode} (not possible here)` }, ...modes];
}
