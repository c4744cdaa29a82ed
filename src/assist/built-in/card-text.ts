import { own, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import { asObject, asText, getAt } from '../../game/edits/keys';
import { cardsToRead, withAbilities } from '../cards';
import { use } from '../suggestion';
import { STANDING_AURA } from './phrases';
import { readEffects, trackerNamed } from './sentences';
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
  [new RegExp(`^(?=${STANDING_AURA}\\.?$)`, 'iu'), () => ({ kind: 'passive' })],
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
      else if (parts[parts.length - 1].opening?.kind === 'passive')
        parts.push({ opening: PLAYED, words: [sentence] });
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

/** Takes out the lines that are only keywords of the game, such as "Guard, Poison 2 (reminder text)". */
function readKeywords({ survey }: Workshop, text: string): { keywords: JsonObject; rest: string } {
  const keywords: JsonObject = {};
  const rest = text.split(/\n+/).filter((line) => {
    const words = line
      .replace(/\(.*\)/, '')
      .split(/[,.]/)
      .filter((word) => word.trim());
    const found = words.flatMap((word) => {
      const [, name, amount] = /^(.*?)(?: (\d{1,6}))?$/s.exec(word.trim()) ?? [];
      const id = survey.find('keyword', name) ?? '';
      const [parameter] = Object.keys(own(survey.game.keywords, id)?.parameters ?? {});
      return id && (parameter || !amount) ? [[id, amount ? { [parameter]: Number(amount) } : {}]] : [];
    });
    if (found.length < words.length) return true;
    Object.assign(keywords, Object.fromEntries(found));
    return false;
  });
  return { keywords, rest: rest.join('\n') };
}

export function suggestAbilities(shop: Workshop, draft: Draft, redo: boolean): void {
  for (const { id, label, text } of cardsToRead(draft, redo)) {
    const { keywords, rest } = readKeywords(shop, text);
    const { abilities, approximations } = readCard(shop, rest);
    const had = asObject(getAt(draft, ['cards', id, 'keywords']));
    const added = Object.keys(keywords).filter((keyword) => !Object.hasOwn(had, keyword));
    const fields = {
      ...(abilities.length > 0 && withAbilities(draft, id, abilities)),
      ...(added.length > 0 && { keywords: { ...keywords, ...had } }),
    };
    if (Object.keys(fields).length > 0) shop.add({ kind: 'card', id, fields, reason: '', approximations });
    else if (rest) shop.note(`${label}: nothing in ${quoted(rest)} was understood.`);
  }
}
