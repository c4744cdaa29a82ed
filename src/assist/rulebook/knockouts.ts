import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { pathOf } from '../../game/edits/keys';
import type { Problem } from '../../game/problems';
import { usesIn } from '../built-in/survey';

/** Deals that go wrong once a player is out for good. Trial games cannot tell, since such a game still ends. */
export function knockoutProblems(draft: Draft, { players }: Definition): Problem[] {
  const uses = usesIn(draft);
  const knocksOut = uses.some(({ preset, params }) => preset === 'eliminate' && params.until !== 'round');
  if (!knocksOut || players.max < 3) return [];
  const deals = uses.filter(({ preset }) => preset === 'new_deal');
  return deals.flatMap(({ keys, params }) =>
    [
      !params.include_eliminated &&
        'A player who is out of the game keeps their cards, so later deals lack them. If the rules shuffle all the cards, add include_eliminated: true.',
      !params.next_seat &&
        'Once a player is out of the game, the next player starts their rounds too. If the first turn should pass evenly among those still in, give next_seat a shared tracker.',
    ].flatMap((message): Problem[] =>
      message ? [{ severity: 'warning', path: pathOf([...keys, 'authored']), message }] : [],
    ),
  );
}
