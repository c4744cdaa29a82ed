import type { JsonObject } from '../../fx/json';
import { EFFECT_PRESETS } from '../../game/catalog';
import { asObject, asText } from '../../game/edits/keys';
import { use } from '../suggestion';
import { PHRASES } from './phrases';
import { Text } from './text';
import { quoted, sentencesOf } from './words';
import type { Workshop } from './workshop';

export interface Reading {
  effects: JsonObject[];
  /** Sentences that were left out. */
  unread: string[];
  /** Where a sentence was read only roughly. */
  guesses: string[];
}

const LONGEST_SENTENCE = 300;
const MOST_JOINTS = 8;
const PATTERNS = PHRASES.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`, 'iu'), read] as const);
const JOINT = /,? (?:and then|and|then) |, | (?=\+\d)/gi;
const IF_YOU_DO = /, if you do,? /i;
const ALTERNATIVE = /,? or |; | \/ /gi;

/** Every way to cut a phrase in two at one of `joint`. */
const cuts = (phrase: string, joint: RegExp): [string, string][] =>
  [...phrase.matchAll(joint)]
    .slice(0, MOST_JOINTS)
    .map(({ index, 0: word }) => [phrase.slice(0, index), phrase.slice(index + word.length)]);

function readSimple(phrase: string, text: Text): JsonObject[] | undefined {
  const bare = phrase
    .trim()
    .replace(/^(?:then|and|also),? /i, '')
    .replace(/^you (?!may)/i, '');
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(bare);
    const effects = match && read(match.groups ?? {}, text);
    if (effects) return [effects].flat();
  }
  return undefined;
}

/** The phrase as a list of parts, each of which `isPart` takes. */
function split(phrase: string, joint: RegExp, isPart: (part: string) => boolean): string[] | undefined {
  if (isPart(phrase)) return [phrase];
  const [first, rest] = cuts(phrase, joint).find(([head]) => isPart(head)) ?? [];
  const others = rest === undefined ? undefined : split(rest, joint, isPart);
  return first !== undefined && others ? [first, ...others] : undefined;
}

/** "You may discard a card. If you do, …" needs a first part that can tell whether it was done. */
function readDependent(first: string, second: string, text: Text): JsonObject[] | undefined {
  const readBoth = (reader: Text): JsonObject[] | undefined => {
    const [effect, ...others] = readSimple(first.replace(/^you may /i, ''), reader) ?? [];
    const { preset, params } = asObject(effect?.authored);
    const then = readSentence(second, reader);
    if (!then || others.length > 0 || !EFFECT_PRESETS.get(asText(preset))?.slots.any_number) return undefined;
    return [
      use(asText(preset), { ...asObject(params), ...(/^you may /i.test(first) && { optional: true }), then }),
    ];
  };
  return readBoth(new Text(text.shop, true)) && readBoth(text);
}

/** Reads all of a sentence or none of it: half a rule would be a different rule. */
function readSentence(sentence: string, text: Text): JsonObject[] | undefined {
  const trial = new Text(text.shop, true);
  const stepsOf = (phrase: string): string[] | undefined =>
    split(phrase, JOINT, (part) => readSimple(part, trial) !== undefined);
  const read = (phrase: string): JsonObject[] =>
    (stepsOf(phrase) ?? []).flatMap((step) => readSimple(step, text) ?? []);
  const [first, ...rest] = sentence.split(IF_YOU_DO);
  if (rest.length > 0) return readDependent(first, rest.join(' and '), text);
  const [, may, body] = /^(you may )?(?:choose one ?[:—–-] ?)?(.*)$/is.exec(sentence) ?? [];
  const options = split(body, ALTERNATIVE, (part) => stepsOf(part) !== undefined);
  if (!options) return undefined;
  const effects =
    options.length === 1
      ? read(body)
      : [use('choose_one', { options: options.map((option) => ({ effects: read(option) })) })];
  return may ? [use('may', { effects })] : effects;
}

/** Turns plain phrases, such as "Draw 2 cards, then discard a card", into effects. */
export function readEffects(shop: Workshop, words: string): Reading {
  const reading: Reading = { effects: [], unread: [], guesses: [] };
  const joined = words.replace(/[.;]\s+(?=if you do\b)|; ?(?=or |\+)/gi, ', ');
  for (const sentence of sentencesOf(joined)) {
    const text = new Text(shop, false);
    const phrase = sentence.replace(/[.!;]+$/, '').replace(/\s+/g, ' ');
    const effects = phrase.length <= LONGEST_SENTENCE ? readSentence(phrase, text) : undefined;
    if (!effects) reading.unread.push(sentence);
    reading.effects.push(...(effects ?? []));
    reading.guesses.push(...text.guesses.map((guess) => `${quoted(sentence)} ${guess}.`));
  }
  return reading;
}

/** The tracker that a cost such as "2 Energy" is paid from. */
export const trackerNamed = (shop: Workshop, name: string): string | undefined =>
  new Text(shop, false).tracker(name);
