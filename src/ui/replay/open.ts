import { nameOfBot } from '../../bots/registry';
import { versionOf, type Move, type Replay } from '../../files/replay';
import { compileGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import type { ReportedGame } from '../../lab/document/document';
import { openTableThread } from '../../workers/table-thread';
import { navigate } from '../router.svelte';
import { replayHref, startSitting } from '../table/sittings';
import { attempt } from '../widgets/toasts.svelte';

async function playAgain(draft: Draft, { setup, seed, bots }: ReportedGame): Promise<Move[]> {
  const { definition } = compileGame(draft);
  if (!definition) throw new Error('This version of the game has errors, so it cannot be replayed.');
  const thread = openTableThread(definition, setup);
  return thread.ask((table) => table.playOut(seed, bots)).finally(thread.close);
}

/** Opens the replay screen on a game of `draft`, the version that the report measured. A failure is shown. */
export function openReplay(gameId: string, draft: Draft, reported: ReportedGame): Promise<boolean> {
  const game = { ...reported, setup: { ...reported.setup, players: reported.bots.length } };
  const { title, setup, seed, bots, winners, reason, curve } = game;
  return attempt(async () => {
    const replay: Replay = {
      game: versionOf(draft),
      setup,
      seed,
      seats: bots.map(nameOfBot),
      actions: (game.actions as Move[] | undefined) ?? (await playAgain(draft, game)),
      result: winners && reason !== undefined ? { winners, reason } : undefined,
    };
    startSitting('replay', gameId, { replay, draft, title, curve });
    navigate(replayHref(gameId));
  });
}
