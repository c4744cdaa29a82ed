import type { Draft } from '../../game/draft';
import { editable } from '../proposal';
import type { Request, Suggestion } from '../suggestion';
import { suggestAbilities } from './card-text';
import { suggestStrategy } from './strategy';
import { suggestSlots, suggestVerbs } from './verbs';
import { Workshop } from './workshop';

/** The source that needs no key and no network: rules that read the game. */
export function suggestByRules(game: Draft, { task, description }: Request): Suggestion {
  const draft = editable(game);
  const shop = new Workshop(draft, task.kind === 'game' && description.trim() ? description : undefined);
  if (task.kind === 'verb') suggestSlots(shop, task.id, description);
  else if (task.kind === 'game') suggestVerbs(shop);
  else if (task.kind === 'cards') suggestAbilities(shop, draft, task.redo ?? false);
  else suggestStrategy(shop, description);
  const { changes, notes } = shop.suggestion;
  const isPart = ({ kind }: { kind: string }): number => Number(kind === 'zone' || kind === 'tracker');
  return { changes: changes.toSorted((a, b) => isPart(b) - isPart(a)), notes };
}
