import { evaluateOnEmptyTable } from '../../fx/empty-table';
import type { Expr } from '../../fx/expr';
import type { Build } from '../build';
import { optionValue, type GameOption, type GameRules } from '../definition';
import { LIMITS, overLimit } from '../limits';

/** The number behind each option's default. */
export const usualOptions = (options: GameOption[]): Record<string, number> =>
  Object.fromEntries(options.map((option) => [option.id, optionValue(option)]));

function tryToEvaluate(expr: Expr, players: number, options: Record<string, number>): number {
  try {
    return Number(evaluateOnEmptyTable(expr, players, options));
  } catch {
    return NaN;
  }
}

/** Works out the copies at every player count, with the default options. */
export function checkCopies(build: Build, rules: GameRules): void {
  const options = usualOptions(rules.options);
  const perPlayer = new Set(rules.zones.filter(({ scope }) => scope === 'player').map(({ id }) => id));
  const faulty = new Set<string>();
  let most = 0;
  for (const players of build.playerCounts ?? []) {
    const count = (expr: Expr, path: string): number => {
      const copies = tryToEvaluate(expr, players, options);
      if (copies >= 0 && Number.isFinite(copies)) return Math.floor(copies);
      const when = typeof expr === 'object' ? ` with ${players} players` : '';
      if (!faulty.has(path))
        build.error(path, `The number of copies must be 0 or more, but it is ${copies}${when}.`);
      faulty.add(path);
      return 0;
    };
    let total = 0;
    for (const { id, copies, zone = '' } of rules.cards)
      total += count(copies, `cards.${id}.copies`) * (perPlayer.has(zone) ? players : 1);
    const largestDeck = rules.decks
      .map(({ id, cards }) =>
        cards.reduce((sum, { design, copies }) => sum + count(copies, `decks.${id}.cards.${design}`), 0),
      )
      .reduce((a, b) => Math.max(a, b), 0);
    most = Math.max(most, total + largestDeck * players);
  }
  if (most > LIMITS.physicalCards)
    build.error('cards', overLimit('cards', most, LIMITS.physicalCards, 'physical cards').message);
}
