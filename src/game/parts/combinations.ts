import { COMBINATION_OPERATORS } from '../../fx/combination-operators';
import { joinPath } from '../../fx/json';
import { checkIds, named, placeAt, type Build } from '../build';
import type { Combination, Definition } from '../definition';
import { COMBINATION_FIELDS } from '../format/combinations';
import type { GameSource } from '../format/sections';
import { inRules } from '../format/visit';
import { compileFields } from './fields';

const MOST_SETS = 8;
const MOST_COMBINATIONS = 100;

function mistakeIn(
  combination: Combination,
  { cards }: GameSource,
): [field: string, message: string] | undefined {
  const { shape, min, max, sizes, total, rank } = combination;
  if (shape === 'groups' && (sizes.length === 0 || sizes.length > MOST_SETS))
    return ['sizes', `Say how many cards each set has, for 1 to ${MOST_SETS} sets.`];
  if (sizes.some((size) => typeof size === 'number' && size < 1))
    return ['sizes', 'A set has at least one card.'];
  if (shape === 'sum' && total === undefined) return ['total', 'Say what the cards add up to.'];
  if (shape !== 'groups' && typeof min === 'number' && typeof max === 'number' && min > max)
    return ['max', `This combination has at least ${min} cards but at most ${max}.`];
  const isWord = Object.values(cards).some(({ attributes }) => typeof attributes[rank] === 'string');
  if (isWord && (shape === 'run' || shape === 'sum'))
    return ['rank', `A ${shape} goes by a number, but some cards have a word there.`];
  if (inRules({ combinations: [combination] }).operations.some(({ name }) => name in COMBINATION_OPERATORS))
    return ['', 'A combination cannot be described by combinations.'];
  return undefined;
}

/** A game without any has no such key, which keeps the hash of its rules. */
export function compileCombinations(build: Build, source: GameSource): Pick<Definition, 'combinations'> {
  const { combinations = [] } = source;
  checkIds(build, combinations, 'combinations');
  if (combinations.length > MOST_COMBINATIONS)
    build.error('combinations', `A game can have at most ${MOST_COMBINATIONS} combinations.`);
  const compiled = combinations.flatMap((entry, index) => {
    const path = `combinations.${index}`;
    const { suit, ...rest } = entry;
    const read = COMBINATION_FIELDS.suit.when(entry) ? entry : rest;
    const { values } = compileFields(COMBINATION_FIELDS, read, placeAt(build, path));
    const combination = { ...named(entry.id, entry), ...values, suit };
    const [field, message] = mistakeIn(combination, source) ?? [];
    if (message) build.error(field ? joinPath(path, field) : path, message);
    return combination;
  });
  return compiled.length > 0 ? { combinations: compiled } : {};
}
