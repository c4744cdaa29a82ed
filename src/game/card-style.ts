import { own, withoutUndefined } from '../fx/json';
import type { CardFace } from './card-face';
import type { ATTRIBUTE_STYLE_FIELDS, BACK, SHAPE_FIELDS } from './format/card-style';
import type { CardSource, GameSource, SourceOf } from './format/sections';
import { COST } from './labels';

export type Back = SourceOf<typeof BACK.fields>;
export type AttributeStyle = SourceOf<typeof ATTRIBUTE_STYLE_FIELDS>;

/** What a name in braces stands for. With no icon, it prints as its word. */
export interface Token {
  word: string;
  icon?: string;
}

/** How one card is drawn. It holds only what that card uses, so that equal faces print alike. */
export interface CardStyle extends SourceOf<typeof SHAPE_FIELDS> {
  icon?: string;
  /** By the label of a tag. */
  tagIcons?: Record<string, string>;
  attributes?: Record<string, AttributeStyle>;
  /** By `tokenKey`. */
  tokens?: Record<string, Token>;
  /** The icons of trackers, by the names that follow an amount in the text. */
  amountIcons?: Record<string, string>;
}

export const TOKEN = /\{([^{}\n]{1,60})\}/g;

export const tokenKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');

/** Tokens that work before the designer has chosen any icon. */
export const COMMON_ICONS: Record<string, string> = {
  attack: 'broadsword',
  card: 'card-draw',
  coin: 'two-coins',
  crown: 'crown',
  defense: 'shield',
  die: 'perspective-dice-six',
  energy: 'power-lightning',
  fire: 'flame',
  food: 'meat',
  gem: 'cut-diamond',
  gold: 'gold-bar',
  heart: 'hearts',
  life: 'hearts',
  mana: 'magic-swirl',
  shield: 'shield',
  skull: 'death-skull',
  star: 'round-star',
  stone: 'stone-pile',
  sword: 'broadsword',
  water: 'water-drop',
  wheat: 'wheat',
  wood: 'wood-pile',
};

interface Nameable {
  label?: string;
  unit?: string;
  icon?: string;
}

function tokenFor(key: string, source: GameSource): Token | undefined {
  const direct = /^icon: ?([a-z\d -]+)$/.exec(key)?.[1];
  if (direct) return { word: direct.replaceAll('-', ' '), icon: direct.replaceAll(' ', '-') };
  const singular = (name: string): string => tokenKey(name).replace(/s$/, '');
  const sections: Record<string, Nameable>[] = [source.trackers, source.tags, source.card_attributes];
  const named = sections
    .flatMap((section) => Object.entries(section))
    .filter(([id, { label, unit }]) =>
      [id, label, unit].some((name) => name && singular(name) === singular(key)),
    )
    .map(([, entry]) => entry);
  const icon = named.find((entry) => entry.icon)?.icon ?? own(COMMON_ICONS, singular(key));
  if (!icon && named.length === 0) return undefined;
  return withoutUndefined({ word: named[0]?.label ?? key, icon });
}

function filled<Value>(entries: [string, Value | undefined][]): Record<string, Value> | undefined {
  const given = entries.filter((entry): entry is [string, Value] => Boolean(entry[1]));
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.values(value).some((part) => part !== undefined) ? withoutUndefined(value) : undefined;

export function styleOf(face: CardFace, card: CardSource, source: GameSource): CardStyle | undefined {
  const type = own(source.card_types, card.type ?? '');
  const text = [face.label, face.cost, ...face.stats.map(({ value }) => value), ...face.text].join('\n');
  const attributes = [
    ...(face.cost === null ? [] : [face.costAttribute ?? COST]),
    ...face.stats.map(({ id }) => id),
  ];
  const tags = card.tags.flat();
  const tagLabels = face.types.slice(card.type ? 1 : 0);
  const keys = [...text.matchAll(TOKEN)].map(([, name]) => tokenKey(name));
  return unlessEmpty({
    layout: card.layout ?? type?.layout ?? source.card_style?.layout,
    size: card.size ?? type?.size ?? source.card_style?.size,
    icon: card.icon ?? type?.icon,
    tagIcons: filled(tags.map((id, index) => [tagLabels[index], own(source.tags, id)?.icon])),
    attributes: filled(
      attributes.map((id) => {
        const { place, icon, print_zero } = own(source.card_attributes, id) ?? {};
        return [id, unlessEmpty({ place, icon, print_zero })];
      }),
    ),
    tokens: filled(keys.map((key) => [key, tokenFor(key, source)])),
    amountIcons: filled(
      Object.entries(source.trackers).flatMap(([id, { label = id, unit = label, icon }]) =>
        [label, unit].map((name): [string, string | undefined] => [
          name.toLowerCase(),
          icon && text.toLowerCase().includes(name.toLowerCase()) ? icon : undefined,
        ]),
      ),
    ),
  });
}
