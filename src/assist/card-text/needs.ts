import { sameJson } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { editSpelledOut } from '../../game/edits/implied';
import { asList, getAt, setAt, type Keys } from '../../game/edits/keys';
import { presetIdOf, use } from '../../game/edits/presets';

/** Something that the game must gain before a card can do what it says. */
export interface Need {
  /** It follows "Adds": "the zone Scrap heap". */
  says: string;
  keys: Keys;
  value: unknown;
  /** The value is added to the formula that is there. */
  isTerm?: boolean;
}

function withTerm(formula: unknown, term: unknown): unknown {
  if (!formula) return term;
  const isSum =
    presetIdOf(formula) === 'combine' && (getAt(formula, ['authored', 'params', 'op']) ?? '+') === '+';
  const terms = isSum ? asList(getAt(formula, ['authored', 'params', 'values'])) : [formula];
  return terms.some((other) => sameJson(other, term))
    ? formula
    : use('combine', { values: [...terms, term] });
}

/** What the game has already is left as it is. */
export function provide(draft: Draft, needs: readonly Need[]): Draft {
  const give = (game: Draft, { keys, value, isTerm }: Need): Draft =>
    setAt(game, keys, isTerm ? withTerm(getAt(game, keys), value) : (getAt(game, keys) ?? value));
  return needs.length > 0 ? editSpelledOut(draft, (game) => needs.reduce(give, game)) : draft;
}
