import type { Context } from '../fx/context';
import { capitalize, firstFew } from '../fx/english';
import { own, withoutUndefined } from '../fx/json';
import type { Compiled } from './build';
import { styleOf, type CardStyle } from './card-style';
import type { CardSource, GameSource } from './format/sections';
import { COST, cornerAttribute } from './labels';
import type { Bundle, KeywordUse } from './parts/bundles';

/** All that is printed on a card. Every field is plain text, never markup. */
export interface CardFace {
  /** Why the card does not, or may not, do what it says. */
  untrue?: string;
  id: string;
  label: string;
  /** The attribute in the corner; a formula is given in English. */
  cost: string | null;
  /** The id of that attribute, unless it is `cost`. */
  costAttribute?: string;
  /** `#rrggbb`: the card's own, or else that of a tag, a keyword or its type. */
  color: string | null;
  /** Labels of its type, and then of its own tags. */
  types: string[];
  /** How many there are: a number or a formula in English; empty for a card with no starting zone. */
  copies: string;
  /** Attributes other than cost that are plain numbers or text. */
  stats: { id: string; label: string; value: string }[];
  /** One paragraph for each keyword, computed attribute and ability, unless the designer wrote the text. */
  text: string[];
  /** The content hash of its picture. */
  image?: string;
  style?: CardStyle;
}

interface Parts {
  id: string;
  card: CardSource;
  type?: Bundle;
  keywords: KeywordUse[];
  itself: Bundle;
  copies: string;
  attributes: [string, Compiled][];
  /** The tags that it has by its attributes. They colour it, and are printed as those attributes. */
  wordTags: string[];
}

const textsOf = (bundle: Bundle | undefined): string[] =>
  bundle?.abilities.map(({ text }) => text).filter(Boolean) ?? [];

function keywordText(keyword: KeywordUse): string {
  const reminder = textsOf(keyword).join(' ');
  return reminder ? `${keyword.label} (${reminder})` : keyword.label;
}

export function faceOf(parts: Parts, source: GameSource, { label }: Pick<Context, 'label'>): CardFace {
  const { id, card, type, keywords, itself, attributes, copies } = parts;
  const corner = cornerAttribute(source);
  const others = attributes.filter(([name]) => name !== corner);
  const computed = others.filter(([, { expr }]) => typeof expr === 'object');
  const generated = [
    ...keywords.map(keywordText),
    ...computed.map(([name, { text }]) => `${capitalize(label('attribute', name))}: ${text}.`),
    ...textsOf(type),
    ...textsOf(itself),
  ];
  const tags = card.tags.flat();
  const coloured = [
    itself,
    ...[...tags, ...parts.wordTags].map((tag) => own(source.tags, tag)),
    ...keywords,
    type,
  ];
  const face: CardFace = withoutUndefined({
    id,
    label: label('design', id),
    cost: attributes.find(([name]) => name === corner)?.[1].text ?? null,
    costAttribute: corner === COST ? undefined : corner,
    color: coloured.find((part) => part?.color)?.color ?? null,
    types: [...(card.type ? [label('card_type', card.type)] : []), ...tags.map((tag) => label('tag', tag))],
    copies,
    stats: others
      .filter((attribute) => !computed.includes(attribute))
      .map(([name, { text }]) => ({ id: name, label: capitalize(label('attribute', name)), value: text })),
    text: card.text === undefined ? generated : card.text.split('\n').filter(Boolean),
    image: card.image,
  });
  const style = styleOf(face, card, source);
  return style ? { ...face, style } : face;
}

/** What must be said above any verdict on a game whose cards do not all do what they say. */
export function untrueNotice(faces: readonly CardFace[]): string | undefined {
  const labels = faces.flatMap(({ label, untrue }) => (untrue ? label : []));
  const names = firstFew(labels);
  const cards =
    labels.length === 1
      ? '1 card does not do what it says'
      : `${labels.length} cards do not do what they say`;
  return labels.length > 0
    ? `${cards} (${names}), so these results are not about the game as it is written.`
    : undefined;
}
