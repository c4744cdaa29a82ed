import { own } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import { TOKEN, tokenKey, type AttributeStyle, type CardStyle } from '../../game/card-style';
import { COST } from '../../game/labels';
import type { Paragraph, Piece } from './text';

/** An attribute as it is printed. */
export interface Badge {
  id: string;
  label: string;
  value: string;
  place: NonNullable<AttributeStyle['place']>;
  pieces: Paragraph;
  isCost: boolean;
}

/** A longer value reads better in the text than in a badge, and so do the badges beyond this many. */
const LONGEST_VALUE = 24;
const MOST_BADGES = 8;

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** "+2 Coins" gets the tracker's icon before its name. */
function withAmountIcons(text: string, icons: CardStyle['amountIcons']): Paragraph {
  if (!icons) return [text];
  const names = Object.keys(icons).sort((a, b) => b.length - a.length);
  const amount = new RegExp(`(?<=\\d) (${names.map(escaped).join('|')})(?!\\p{L})`, 'iu');
  return text.split(amount).flatMap((part, index): Paragraph => {
    const icon = index % 2 === 1 && own(icons, part.toLowerCase());
    return icon ? ['\u00a0', { icon }, part] : [index % 2 === 1 ? ` ${part}` : part];
  });
}

const keepingAmountsWhole = (piece: Piece): Piece =>
  typeof piece === 'string' ? piece.replace(/(?<=\+\d+) (?=\p{L})/gu, '\u00a0') : piece;

/** A token that names nothing stays as it was typed. */
export function piecesOf(text: string, { tokens = {}, amountIcons }: CardStyle = {}): Paragraph {
  return text.split(TOKEN).flatMap((part, index): Paragraph => {
    if (index % 2 === 0) return withAmountIcons(part, amountIcons).map(keepingAmountsWhole);
    const token = own(tokens, tokenKey(part));
    return [token?.icon ? { icon: token.icon } : (token?.word ?? `{${part}}`)];
  });
}

/** The text with each token as its word, for whoever cannot see the icons. */
export const inWords = (text: string, { tokens = {} }: CardStyle = {}): string =>
  text.replace(TOKEN, (typed, name: string) => own(tokens, tokenKey(name))?.word ?? typed);

/** The attributes that print. One that is blank does not, nor one that is 0, unless it is the cost. */
export function badgesOf({ cost, costAttribute = COST, stats, style }: CardFace): Badge[] {
  const all = cost === null ? stats : [{ id: costAttribute, label: 'Cost', value: cost }, ...stats];
  let placed = 0;
  return all.flatMap(({ id, label, value }): Badge[] => {
    const isCost = id === costAttribute;
    const { place: chosen, icon, print_zero = isCost } = own(style?.attributes ?? {}, id) ?? {};
    const isEmpty = ['', 'false'].includes(value.trim()) || (Number(value) === 0 && !print_zero);
    if (isEmpty || chosen === 'nowhere') return [];
    const fitsBadge = value.length <= LONGEST_VALUE && placed < MOST_BADGES;
    const place = chosen ?? (isCost ? 'top_right' : fitsBadge ? 'bottom' : 'text');
    if (place === 'bottom') placed++;
    const name: Paragraph = icon ? [{ icon }] : isCost && place !== 'text' ? [] : [label];
    const gap = place === 'text' && !icon ? ': ' : name.length > 0 ? ' ' : '';
    const pieces = value === 'true' ? name : [...name, gap, ...piecesOf(value, style)];
    return [{ id, label, value, place, pieces, isCost }];
  });
}

export const paragraphsOf = ({ text, style }: CardFace, badges: Badge[]): Paragraph[] => [
  ...text.map((line) => piecesOf(line, style)),
  ...badges.filter(({ place }) => place === 'text').map(({ pieces }) => pieces),
];

export const typeLineOf = ({ types, style }: CardFace): Paragraph =>
  types.flatMap((label, index): Paragraph => {
    const icon = own(style?.tagIcons ?? {}, label);
    return [index > 0 ? ' · ' : '', ...(icon ? [{ icon }, '\u00a0'] : []), label];
  });

/** All that a card says but its name, a line for each part. */
export const linesOf = (face: CardFace): string[] =>
  [
    ...badgesOf(face).map(({ label, value }) => (value === 'true' ? label : `${label} ${value}`)),
    face.types.join(', '),
    ...face.text,
  ]
    .filter(Boolean)
    .map((line) => inWords(line, face.style));

/** The names in braces that stand for nothing. */
export const unknownTokens = (face: CardFace): string[] =>
  [inWords(face.label, face.style), ...linesOf(face)].flatMap((line) => line.match(TOKEN) ?? []);
