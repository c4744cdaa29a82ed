import type { Component } from 'svelte';
import { KIND_OF_ID, KIND_OF_IDS, type FieldType } from '../../fx/fields';
import { isInnerId } from '../../game/edits/inner-ids';
import type { Keys } from '../../game/edits/keys';
import Abilities from './Abilities.svelte';
import CardsInput from './CardsInput.svelte';
import ChoiceInput from './ChoiceInput.svelte';
import { CHOICES_OF } from './choices';
import ColorInput from './ColorInput.svelte';
import type { WidgetProps } from './editor.svelte';
import Effects from './Effects.svelte';
import Fx from './Fx.svelte';
import GroupInput from './GroupInput.svelte';
import IconInput from './IconInput.svelte';
import IdInput from './IdInput.svelte';
import IdsInput from './IdsInput.svelte';
import ImageInput from './ImageInput.svelte';
import ListInput from './ListInput.svelte';
import MapInput from './MapInput.svelte';
import NewIdInput from './NewIdInput.svelte';
import NumberInput from './NumberInput.svelte';
import OfferInput from './OfferInput.svelte';
import Steps from './Steps.svelte';
import TextInput from './TextInput.svelte';
import VerbPresetInput from './VerbPresetInput.svelte';

export interface Widget {
  view: Component<WidgetProps>;
  /** `one` control, a control that `opens` onto further fields, or only a `group` of them. */
  shape: 'one' | 'opens' | 'group';
}

/** A function, because the widgets that hold fields import this module in turn. A flag is drawn by `Field`. */
export function widgetFor(type: FieldType, at: Keys): Widget {
  if (type === 'name' || (type === 'word' && isInnerId(at))) return { view: NewIdInput, shape: 'one' };
  if (KIND_OF_ID[type]) return { view: IdInput, shape: 'one' };
  if (KIND_OF_IDS[type]) return { view: IdsInput, shape: 'one' };
  if (CHOICES_OF[type]) return { view: ChoiceInput, shape: 'one' };
  switch (type) {
    case 'count':
    case 'condition':
    case 'uses':
    case 'attribute_value':
      return { view: Fx, shape: 'opens' };
    case 'cards':
      return { view: CardsInput, shape: 'opens' };
    case 'offer':
      return { view: OfferInput, shape: 'opens' };
    case 'card_filter':
    case 'event':
    case 'group':
    case 'keyword_arguments':
      return { view: GroupInput, shape: 'group' };
    case 'counts':
    case 'conditions':
    case 'costs':
    case 'branches':
    case 'list':
      return { view: ListInput, shape: 'group' };
    case 'map':
      return { view: MapInput, shape: 'group' };
    case 'effects':
      return { view: Effects, shape: 'group' };
    case 'preset':
      return { view: VerbPresetInput, shape: 'group' };
    case 'steps':
      return { view: Steps, shape: 'group' };
    case 'card_abilities':
      return { view: Abilities, shape: 'group' };
    case 'whole':
      return { view: NumberInput, shape: 'one' };
    case 'color':
      return { view: ColorInput, shape: 'one' };
    case 'icon':
      return { view: IconInput, shape: 'one' };
    case 'image':
      return { view: ImageInput, shape: 'one' };
    default:
      return { view: TextInput, shape: 'one' };
  }
}
