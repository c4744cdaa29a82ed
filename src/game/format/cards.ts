import { oneOf, type Fields } from '../../fx/fields';
import { ART_ICON, BACK, SHAPE_FIELDS } from './card-style';

export const NAME = { type: 'text', label: 'Name', shown: true, presentation: true } as const;
export const NOTES = { type: 'prose', label: 'Notes', presentation: true } as const;
export const COLOR = { type: 'color', label: 'Colour', presentation: true } as const;
export const EFFECTS = { type: 'effects', label: 'Effects', shown: true } as const;

export const ABILITY_KIND_ENGLISH = {
  played: 'When played',
  announced: 'As it goes on a stack',
  activated: 'When activated',
  triggered: 'On an event',
  passive: 'While in play',
};

const activated = oneOf('kind', 'activated');
const triggered = oneOf('kind', 'triggered');
export const OWN_WORDING = { ...NOTES, label: 'Own wording' } as const;

export const ABILITY_FIELDS = {
  kind: { type: 'choice', label: 'Works', default: 'played', choices: ABILITY_KIND_ENGLISH },
  label: { ...NAME, shown: false, hint: 'Printed before its effects.' },
  id: {
    type: 'word',
    label: 'Id',
    hint: 'A verb can offer just the abilities with one id, such as “scrap”.',
  },
  /** For each card. Compiled, null is unlimited. */
  uses_per_turn: { type: 'uses', label: 'Uses per turn', default: 1, min: 0, when: activated },
  zones: {
    type: 'zones',
    label: 'While it is in',
    empty: 'Any zone in play',
    optional: true,
    min: 1,
    when: oneOf('kind', 'triggered', 'passive'),
  },
  on: { type: 'event', label: 'When', required: true, when: triggered },
  /** It then hears them wherever the card is. */
  self: { type: 'flag', label: 'Only events about this card', when: triggered },
  if: { type: 'condition', label: 'Only if', when: triggered },
  requires: { type: 'condition', label: 'Requires', when: activated },
  costs: { type: 'costs', label: 'Costs', when: activated },
  effects: EFFECTS,
  shorthand: {
    type: 'flag',
    label: 'Its name stands for its conditions',
    hint: 'As in “Ally: +2 Combat”.',
    presentation: true,
    when: ({ label }) => label !== undefined,
  },
  text: { ...OWN_WORDING, hint: 'Replaces the generated text of this ability.' },
  notes: NOTES,
} as const satisfies Fields;

const BUNDLE = {
  tags: { type: 'tags', label: 'Tags', shown: true },
  color: COLOR,
  attributes: {
    type: 'map',
    label: 'Attributes',
    noun: 'attribute',
    shown: true,
    keyKind: 'attribute',
    each: { type: 'attribute_value', label: 'Value' },
    blank: 0,
  },
  abilities: {
    type: 'card_abilities',
    label: 'Abilities',
    noun: 'ability',
    shown: true,
    fields: ABILITY_FIELDS,
    order: 'id label notes kind shorthand text on self zones if requires costs uses_per_turn',
  },
} as const satisfies Fields;

export const CARD_TYPE_FIELDS = {
  label: NAME,
  ...BUNDLE,
  icon: ART_ICON,
  ...SHAPE_FIELDS,
  notes: NOTES,
} as const;

export const KEYWORD_FIELDS = {
  label: NAME,
  parameters: {
    type: 'map',
    label: 'Parameters',
    noun: 'parameter',
    hint: 'A number that each card gives, as in “Poison 2”. Effects read it with the ƒx formula for a keyword’s parameter.',
    each: {
      type: 'group',
      label: 'Parameter',
      required: true,
      fields: { label: NAME, default: { type: 'count', label: 'Usually', default: 1 } },
    },
    blank: {},
  },
  ...BUNDLE,
  notes: NOTES,
} as const satisfies Fields;

export const CARD_FIELDS = {
  label: NAME,
  type: { type: 'card_type', label: 'Type', shown: true, empty: 'None' },
  zone: { type: 'zone', label: 'Starts in', shown: true, empty: 'Decks only' },
  copies: {
    type: 'count',
    label: 'Copies',
    default: 1,
    min: 0,
    hint: 'For each player, if each player has that zone.',
    when: ({ zone }) => zone !== undefined,
  },
  tags: BUNDLE.tags,
  color: COLOR,
  attributes: BUNDLE.attributes,
  keywords: {
    type: 'map',
    label: 'Keywords',
    noun: 'keyword',
    keyKind: 'keyword',
    each: { type: 'keyword_arguments', label: 'Parameters', each: { type: 'count', label: 'Value' } },
    blank: {},
  },
  abilities: BUNDLE.abilities,
  text: {
    ...OWN_WORDING,
    hint: 'Printed in place of the generated text. It changes no rule until it is built.',
  },
  text_check: {
    type: 'group',
    label: 'When its text and abilities last agreed',
    optional: true,
    noForm: true,
    presentation: true,
    fields: {
      text: { type: 'text', label: 'A hash of the text' },
      rules: { type: 'text', label: 'A hash of the abilities' },
      gave: { type: 'lines', label: 'The attributes and keywords that the text gave', optional: true },
    },
  },
  image: { type: 'image', label: 'Picture', presentation: true },
  icon: ART_ICON,
  ...SHAPE_FIELDS,
  notes: NOTES,
} as const satisfies Fields;

/** With neither `means` nor anything after it, the sentence is flavour. */
export const LESSON_FIELDS = {
  text: { type: 'text', label: 'A word, heading or sentence', required: true },
  means: { type: 'text', label: 'The same in other words' },
  abilities: { ...BUNDLE.abilities, optional: true },
  attributes: { ...BUNDLE.attributes, optional: true },
} as const satisfies Fields;

export const DECK_FIELDS = {
  label: NAME,
  zone: { type: 'zone', label: 'Starts in', required: true },
  cards: {
    type: 'map',
    label: 'Cards',
    noun: 'card',
    shown: true,
    keyKind: 'design',
    each: { type: 'count', label: 'Copies', min: 0 },
    blank: 1,
  },
  back: BACK,
  notes: NOTES,
} as const satisfies Fields;
