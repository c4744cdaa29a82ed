import { oneOf, type Field, type Fields } from '../../fx/fields';

export const NAME: Field = { type: 'text', label: 'Name', shown: true };
export const NOTES: Field = { type: 'prose', label: 'Notes' };
export const EFFECTS: Field = { type: 'effects', label: 'Effects', shown: true };
export const COLOR: Field = { type: 'color', label: 'Colour' };

export const ABILITY_KIND_ENGLISH = {
  played: 'When played',
  activated: 'When activated',
  triggered: 'On an event',
  passive: 'While in play',
};

const activated = oneOf('kind', 'activated');
const triggered = oneOf('kind', 'triggered');

export const ABILITY_FIELDS: Fields = {
  kind: { type: 'choice', label: 'Works', default: 'played', choices: ABILITY_KIND_ENGLISH },
  label: { type: 'text', label: 'Name', hint: 'Printed before its effects.' },
  id: {
    type: 'word',
    label: 'Id',
    hint: 'A verb can offer just the abilities with one id, such as “scrap”.',
  },
  uses_per_turn: { type: 'uses', label: 'Uses per turn', default: 1, min: 0, when: activated },
  zones: {
    type: 'zones',
    label: 'While it is in',
    empty: 'Any zone in play',
    when: oneOf('kind', 'triggered', 'passive'),
  },
  on: { type: 'event', label: 'When', required: true, when: triggered },
  self: { type: 'flag', label: 'Only events about this card', when: triggered },
  if: { type: 'condition', label: 'Only if', when: triggered },
  requires: { type: 'condition', label: 'Requires', when: activated },
  costs: { type: 'costs', label: 'Costs', when: activated },
  effects: EFFECTS,
  shorthand: {
    type: 'flag',
    label: 'Its name stands for its conditions',
    hint: 'As in “Ally: +2 Combat”.',
    when: ({ label }) => label !== undefined,
  },
  text: { type: 'prose', label: 'Own wording', hint: 'Replaces the generated text of this ability.' },
  notes: NOTES,
};

const BUNDLE: Fields = {
  tags: { type: 'tags', label: 'Tags', shown: true },
  color: COLOR,
  attributes: {
    type: 'map',
    label: 'Attributes',
    noun: 'attribute',
    shown: true,
    keys: 'attribute',
    each: { type: 'attribute_value', label: 'Value' },
    blank: 0,
  },
  abilities: { type: 'card_abilities', label: 'Abilities', shown: true },
};

export const CARD_TYPE_FIELDS: Fields = { label: NAME, ...BUNDLE, notes: NOTES };

export const KEYWORD_FIELDS: Fields = {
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
};

export const CARD_FIELDS: Fields = {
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
    keys: 'keyword',
    each: { type: 'keyword_arguments', label: 'Parameters' },
    blank: {},
  },
  abilities: BUNDLE.abilities,
  text: { type: 'prose', label: 'Own wording', hint: 'Replaces all the generated text. It changes no rule.' },
  image: { type: 'image', label: 'Picture' },
  notes: NOTES,
};

export const DECK_FIELDS: Fields = {
  label: NAME,
  zone: { type: 'zone', label: 'Starts in', required: true },
  cards: {
    type: 'map',
    label: 'Cards',
    noun: 'card',
    shown: true,
    keys: 'design',
    each: { type: 'count', label: 'Copies', min: 0 },
    blank: 1,
  },
  notes: NOTES,
};
