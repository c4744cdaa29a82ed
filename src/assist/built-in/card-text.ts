import type { JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import { asText } from '../../game/edits/keys';
import { cardsToRead, withAbilities } from '../cards';
import { use } from '../suggestion';
import { readEffects, trackerNamed } from './phrases';
import { idsIn } from './survey';
import { NUMBER, numberOf, quoted, sentencesOf } from './words';
import type { Workshop } from './workshop';

/** An ability but for its effects; `first` goes before them. */
type Opening = JsonObject & { first?: JsonObject[] };
type Opener = (words: string[], shop: Workshop) => Opening | undefined;

const PLAYED: Opening = { kind: 'played' };
const activated = (id: string, label: string, more: JsonObject = {}): Opening => ({
  id,
  label,
  kind: 'activated',
  ...more,
});

/** The words that say when an ability works. */
const OPENINGS: [RegExp, Opener][] = [
  [
    /^(?:when (?:played|you play this(?: card)?|this enters play)|on play|play|battlecry)[:,] */i,
    () => PLAYED,
  ],
  [/^(scrap|sacrifice)(?: this(?: card)?)?: */i, ([word]) => activated('scrap', word, { shorthand: true })],
  [
    /^ally(?: ability)?: */i,
    (_, { survey }) => {
      const tags = idsIn(survey.all, ['mark_allies'], 'tag').slice(0, 1);
      return tags.length > 0
        ? activated('ally', 'Ally', { shorthand: true, requires: use('has_tag', { tags }) })
        : undefined;
    },
  ],
  [/^(?:once (?:per|each|a) turn|each turn|action|activate)[:,] */i, () => activated('use', 'Use')],
  [
    /^(?:tap|exhaust)(?: this(?: card)?)?: */i,
    () => {
      const requires = use('not', { condition: use('has_tag', { tags: ['exhausted'] }) });
      return activated('exhaust', 'Exhaust', { shorthand: true, requires, first: [use('exhaust')] });
    },
  ],
  [
    new RegExp(`^(?:pay|spend) (${NUMBER}) ([\\p{L} ]+?)(?:: *| to )`, 'iu'),
    ([count, name], shop) => {
      const tracker = trackerNamed(shop, name);
      const costs = [{ tracker, amount: numberOf(count) }];
      return tracker ? activated('pay', 'Use', { costs }) : undefined;
    },
  ],
  [
    /^at the (start|beginning|end) of (?:each of )?your turns?[:,] */i,
    ([when]) => ({
      kind: 'triggered',
      on: { event: /end/i.test(when) ? 'turn_end' : 'turn_start', by: 'player' },
    }),
  ],
  [
    /^when(?:ever)? you play an(?:other)? ([\p{L} ]+?)(?: card)?[:,] *|^when(?:ever)? you play a ([\p{L} ]+?)(?: card)?[:,] */iu,
    ([other, kind = other], { survey }) => {
      const tag = survey.find('tag', kind);
      const on = { event: 'play', by: 'player', ...(tag && { filter: { tags: [tag] } }) };
      return tag || /^card$/i.test(kind) ? { kind: 'triggered', on } : undefined;
    },
  ],
  [
    /^(?:when this(?: card)? (?:dies|is destroyed)|on death|deathrattle)[:,] */i,
    (_, shop) => ({
      kind: 'triggered',
      self: true,
      on: { event: 'move', from: [shop.need('play').id], to: [shop.need('discard').id] },
    }),
  ],
];

/** A sentence that sets a condition governs those after it on its line. */
const GOVERNS = /^(?:if|when|whenever|while|unless|at the|after|before|until|as long)\b|^[^.]{1,30}:/i;

interface Part {
  /** Undefined when the words that say when it works were not understood. */
  opening?: Opening;
  words: string[];
}

function partsOf(shop: Workshop, text: string): Part[] {
  return text.split(/\n+/).flatMap((line) => {
    const parts: Part[] = [{ opening: PLAYED, words: [] }];
    for (const sentence of sentencesOf(line)) {
      const [pattern, open] = OPENINGS.find(([start]) => start.test(sentence)) ?? [];
      const opening = open?.(pattern?.exec(sentence)?.slice(1) ?? [], shop);
      if (pattern && opening) parts.push({ opening, words: [sentence.replace(pattern, '')] });
      else if (GOVERNS.test(sentence) && !/^(if you do|choose one)\b/i.test(sentence))
        parts.push({ words: [sentence] });
      else parts[parts.length - 1].words.push(sentence);
    }
    return parts;
  });
}

function readCard(shop: Workshop, text: string): { abilities: JsonObject[]; approximations: string[] } {
  const played: JsonObject[] = [];
  const others: JsonObject[] = [];
  const approximations: string[] = [];
  for (const { opening, words } of partsOf(shop, text)) {
    const { effects, unread, guesses } = opening
      ? readEffects(shop, words.join(' '))
      : { effects: [], unread: words, guesses: [] };
    approximations.push(
      ...guesses,
      ...unread.map((sentence) => `${quoted(sentence)} was not understood, and is left out.`),
    );
    if (!opening || effects.length === 0) continue;
    const { first = [], ...ability } = opening;
    if (ability.id)
      ability.id = freeId(asText(ability.id), 'ability', (id) => others.some((other) => other.id === id));
    if (opening === PLAYED) played.push(...effects);
    else others.push({ ...ability, effects: [...first, ...effects] });
  }
  return {
    abilities: [...(played.length > 0 ? [{ ...PLAYED, effects: played }] : []), ...others],
    approximations,
  };
}

export function suggestAbilities(shop: Workshop, draft: Draft, redo: boolean): void {
  for (const { id, label, text } of cardsToRead(draft, redo)) {
    const { abilities, approximations } = readCard(shop, text);
    if (abilities.length === 0) shop.note(`${label}: nothing in ${quoted(text)} was understood.`);
    else
      shop.add({ kind: 'card', id, fields: withAbilities(draft, id, abilities), reason: '', approximations });
  }
}
