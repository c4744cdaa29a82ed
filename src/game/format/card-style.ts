import type { Fields } from '../../fx/fields';

/** The cut size in millimetres, upright. */
export const CARD_SIZES = {
  poker: { width: 63, height: 88 },
  bridge: { width: 57, height: 89 },
  mini: { width: 44, height: 63 },
  tarot: { width: 70, height: 120 },
  square: { width: 70, height: 70 },
} as const;

export type SizeId = keyof typeof CARD_SIZES;

const SIZE_NAMES = Object.fromEntries(
  Object.entries(CARD_SIZES).map(([id, { width, height }]) => [id, `${id}, ${width} × ${height} mm`]),
) as Record<SizeId, string>;

export const ICON = {
  type: 'icon',
  label: 'Icon',
  hint: 'A card’s text shows it for this name in braces, as in {coin}.',
  presentation: true,
} as const;

/** A card takes each from itself, or else from its type, or else from the game. */
export const SHAPE_FIELDS = {
  layout: {
    type: 'choice',
    label: 'Layout',
    empty: 'Automatic',
    presentation: true,
    choices: {
      standard: 'standard',
      full_art: 'full art',
      playing_card: 'playing card',
      landscape: 'landscape',
    },
  },
  size: { type: 'choice', label: 'Size', empty: 'Automatic', presentation: true, choices: SIZE_NAMES },
} as const satisfies Fields;

export const ART_ICON = { ...ICON, hint: 'Stands in for a picture.' } as const;

export const BACK = {
  type: 'group',
  label: 'Card back',
  presentation: true,
  blank: {},
  fields: {
    text: { type: 'text', label: 'Words on the back', shown: true },
    color: { type: 'color', label: 'Colour', shown: true },
    icon: { type: 'icon', label: 'Icon', shown: true },
    image: { type: 'image', label: 'Picture', hint: 'It covers the whole back.' },
  },
} as const;

export const ATTRIBUTE_STYLE_FIELDS = {
  place: {
    type: 'choice',
    label: 'Printed',
    empty: 'Automatic',
    shown: true,
    presentation: true,
    choices: {
      top_left: 'top left',
      top_right: 'top right',
      bottom_left: 'bottom left',
      bottom: 'at the bottom',
      bottom_right: 'bottom right',
      text: 'in the text',
      nowhere: 'nowhere',
    },
  },
  icon: { ...ICON, hint: 'Printed in place of its name.' },
  print_zero: { type: 'flag', label: 'Printed when it is 0', optional: true, presentation: true },
} as const satisfies Fields;

export const CARD_STYLE = {
  type: 'group',
  label: 'Look of the cards',
  presentation: true,
  blank: {},
  fields: {
    layout: { ...SHAPE_FIELDS.layout, shown: true },
    size: { ...SHAPE_FIELDS.size, shown: true, empty: 'The usual (poker)' },
    back: BACK,
  },
} as const;
