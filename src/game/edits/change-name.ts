import { labelOf, type IdKind } from '../../fx/context';
import { ID_KINDS } from '../../fx/fields';
import type { Draft } from '../draft';
import { SECTIONS } from '../format/sections';
import { labelsOf } from '../labels';
import { sectionAt } from './entries';
import { asObject, asText, getAt, setAt, type Keys } from './keys';
import { updateEach } from './lab-references';
import { mapWords } from './references';
import type { Retyped, Retyping } from './retyping';

/** Own wording often has these in lower case: "an enemy creature", "3 damage". */
const COMMON_NOUNS: readonly IdKind[] = ['zone', 'tracker', 'attribute', 'card_type', 'keyword', 'tag'];

/** Whether this is the field that names an entry of a section. */
export const isEntryName = (at: Keys): boolean =>
  at.at(-1) === 'label' && sectionAt(at)?.keys.length === at.length - 2;

/** "Credits" gives "Credit", and "Chips won" "Chip won". A name with no regular plural stays as it is. */
function singularOf(name: string): string {
  const plural = /(?<=\p{L}{2})(?:(ies)|(?<=x|ch|sh|ss)es|(?<![aious])s)(?!\p{L})/u;
  return name.replace(plural, (_ending, ies?: string) => (ies ? 'y' : ''));
}

const pluralOf = (name: string): string =>
  singularOf(name) !== name
    ? name
    : name.replace(/(?<![aeiou])y$/, 'ie').replace(/(x|ch|sh|s)$/, '$1e') + 's';

const lowered = (name: string): string =>
  name.replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());

/** Puts the designer's own sentences through `change`: card text, questions, notes and a trained bot's habits. */
function mapOwnWording(draft: Draft, change: (text: string) => string): Draft {
  const changed = mapWords(draft, (text, { type }, keys) => {
    const isWording = type === 'prose' || type === 'text';
    const isOther = isEntryName(keys) || ['unit', 'path', 'credit'].includes(String(keys.at(-1)));
    return isWording && !isOther && keys.join() !== 'label' ? change(text) : text;
  });
  return updateEach(changed, [...SECTIONS.strategies.keys, '*', 'trained', 'habits', '*'], (habit) =>
    typeof habit === 'string' ? change(habit) : habit,
  );
}

/** Finds any of the words, whole. The longest wins, so "Market" is not found in "Market deck" if that is a word too. */
function finderOf(words: readonly string[]): RegExp {
  const escaped = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
}

interface Reworded {
  draft: Draft;
  /** How many texts changed, and how many words in them. */
  count: number;
  mentions: number;
}

const texts = (count: number): string => `${count} written ${count === 1 ? 'text' : 'texts'}`;

/**
 * A new name for an entry. Generated text follows by itself; a tracker's singular name follows here, and
 * so does written text that spells the old name exactly. Where it may mean something else, the designer is asked.
 */
export function retypeName(draft: Draft, at: Keys): Retyping {
  const keys = at.slice(0, -1);
  const section = sectionAt(at);
  const entry = asObject(getAt(draft, keys));
  const id = section?.ordered ? asText(entry.id) : String(keys.at(-1));
  const old = labelOf(id, entry);
  const unit = section === SECTIONS.trackers ? asText(entry.unit) : '';
  const labels = labelsOf(draft);
  const isItself = (kind: IdKind, other: string): boolean =>
    other === id && (kind === section?.kind || (kind === 'tag' && keys[0] !== 'cards'));
  const otherNames = ID_KINDS.filter((kind) => kind !== 'ability')
    .flatMap((kind) => [...labels[kind]].flatMap(([other, label]) => (isItself(kind, other) ? [] : label)))
    .filter((name) => name.toLowerCase().includes(singularOf(old).toLowerCase()));
  // A card called "A" or "8" is not what "A player draws 8 cards" is about.
  const isMentionable = section?.kind !== undefined && /\p{L}.*\p{L}/u.test(old);
  const isAmbiguous = otherNames.includes(old);
  const isCommonNoun = section?.kind !== undefined && COMMON_NOUNS.includes(section.kind);

  /** Each old spelling, with its new one. */
  function spellings(name: string, inLowerCase: boolean): Map<string, string> {
    const isCounted = section === SECTIONS.trackers;
    const pairs = [
      [pluralOf(old), isCounted ? name : pluralOf(name)],
      [unit || old, singularOf(name)],
      [old, name],
    ];
    const all = [...(inLowerCase ? pairs.map((pair) => pair.map(lowered)) : []), ...pairs];
    return new Map(all.map(([from, to]) => [from, to]));
  }

  function reworded(named: Draft, changes: Map<string, string>): Reworded {
    const finder = finderOf([...changes.keys(), ...otherNames, ...otherNames.map(lowered)]);
    let [count, mentions] = [0, 0];
    const result = mapOwnWording(named, (text) => {
      const changed = text.replace(finder, (word) => {
        mentions += Number(changes.has(word));
        return changes.get(word) ?? word;
      });
      count += Number(changed !== text);
      return changed;
    });
    return { draft: result, count, mentions };
  }

  const isMentioned = isMentionable && reworded(draft, spellings('\0', isCommonNoun)).count > 0;

  return (text) => {
    const labelled = setAt(draft, at, text || undefined);
    const name = labelOf(id, { label: text });
    if (name === old) return { draft: labelled };
    const named = unit ? setAt(labelled, [...keys, 'unit'], singularOf(name)) : labelled;
    if (!isMentioned) return { draft: named };
    const none = { draft: named, count: 0, mentions: 0 };
    const sure = isAmbiguous ? none : reworded(named, spellings(name, false));
    const all = reworded(named, spellings(name, isCommonNoun));
    const outcome = (chosen: Reworded): Retyped => {
      const left = all.mentions > chosen.mentions;
      const notes = [
        chosen.count > 0 && `“${old}” became “${name}” in ${texts(chosen.count)} too.`,
        left &&
          `Some written text still says “${isAmbiguous || chosen.mentions < sure.mentions ? old : lowered(old)}”.`,
      ];
      const keep = { label: 'Keep the old wording', choose: () => outcome(none) };
      return {
        draft: chosen.draft,
        note: notes.filter(Boolean).join(' '),
        alternatives: [
          ...(left ? [{ label: 'Change that too', choose: () => outcome(all) }] : []),
          ...(chosen.count > 0 ? [keep] : []),
        ],
      };
    };
    return outcome(sure);
  };
}
