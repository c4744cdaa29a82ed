import { labelIn, type GameNames } from '../../lab/probe/findings';
import type { VerifySettings } from '../../lab/settings';

/** What a report was played with, where that is not the game's default; otherwise empty. */
export function describeSetup(
  { options = {}, decks }: Pick<VerifySettings, 'options' | 'decks'>,
  names: GameNames,
): string {
  const parts = Object.entries(options).map(
    ([id, value]) => `${labelIn(names.options, id)}: ${[value].flat().join(', ').replaceAll('_', ' ')}.`,
  );
  if (decks) parts.push(`Decks: ${decks.map((id) => labelIn(names.decks, id)).join(', ')}.`);
  return parts.join(' ');
}
