import { isObject, type JsonObject } from '../../fx/json';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { asObject } from '../../game/edits/keys';
import type { Problem } from '../../game/problems';

/** Each use of a preset within a part of a game, with its path. */
function usesIn(part: unknown, preset: string, path: string[] = []): { path: string; params: JsonObject }[] {
  if (typeof part !== 'object' || part === null) return [];
  const inner = Object.entries(part).flatMap(([key, held]) => usesIn(held, preset, [...path, key]));
  const isUse = isObject(part) && part.preset === preset;
  return isUse ? [{ path: path.join('.'), params: asObject(part.params) }, ...inner] : inner;
}

/** Deals that go wrong once a player is out for good. Trial games cannot tell, since such a game still ends. */
export function knockoutProblems(draft: Draft, { players }: Definition): Problem[] {
  const knocksOut = usesIn(draft, 'eliminate').some(({ params }) => params.until !== 'round');
  if (!knocksOut || players.max < 3) return [];
  return usesIn(draft, 'new_deal').flatMap(({ path, params }) =>
    [
      !params.include_eliminated &&
        'A player who is out of the game keeps their cards, so later deals lack them. If the rules shuffle all the cards, add include_eliminated: true.',
      !params.next_seat &&
        'Once a player is out of the game, the next player starts their rounds too. If the first turn should pass evenly among those still in, give next_seat a shared tracker.',
    ].flatMap((message): Problem[] => (message ? [{ severity: 'warning', path, message }] : [])),
  );
}
