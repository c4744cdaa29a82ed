/* A card as one text that can be typed over. */
import { withoutUndefined, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { asObject, asText, getAt, setAt } from '../../game/edits/keys';
import { withText } from '../../game/text-checks';
import { withMeaning } from './cards';
import { provide } from './needs';
import { readText, type Meaning } from './reader';

const NOTHING: Meaning = { abilities: [], attributes: {}, keywords: {}, needs: [], wording: [] };

/** The card without the keywords and formulas that its generated text spells out. */
function withoutGenerated(card: JsonObject): JsonObject {
  const plain = Object.entries(asObject(card.attributes)).filter(([, value]) => typeof value !== 'object');
  return withoutUndefined({
    ...card,
    keywords: undefined,
    attributes: card.attributes && Object.fromEntries(plain),
  });
}

export interface Typing {
  /** The card prints these very words, and not the generated text. Words that are not read are always kept. */
  keepsWords: boolean;
  /** The reading that the designer chose among several. */
  meaning?: Meaning;
}

/** The game once a card's text has been typed over. Whatever is not read whole leaves its abilities alone, and marks it. */
export function typeText(
  draft: Draft,
  id: string,
  text: string,
  { keepsWords, meaning: chosen }: Typing,
): Draft {
  const card = asObject(getAt(draft, ['cards', id]));
  const hadWords = asText(card.text).trim() !== '';
  const reading = readText(draft, text, id);
  if (reading.status === 'blank' && hadWords)
    return setAt(
      draft,
      ['cards', id],
      withoutUndefined({ ...card, text: text.trim() || undefined, text_check: undefined }),
    );
  const meaning =
    chosen ??
    (reading.status === 'whole' ? reading.meaning : reading.status === 'blank' ? NOTHING : undefined);
  if (!meaning) return setAt(draft, ['cards', id], withText(card, text));
  const worded = {
    ...(hadWords ? card : withoutGenerated(card)),
    text: keepsWords && text.trim() ? text : undefined,
  };
  return provide(setAt(draft, ['cards', id], withMeaning(worded, meaning)), meaning.needs);
}
