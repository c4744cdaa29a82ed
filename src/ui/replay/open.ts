import { nameOfBot, type BotSpec } from '../../bots/registry';
import type { Setup } from '../../engine/setup';
import { versionOf, type Move, type Replay } from '../../files/replay';
import { compileGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { openTableThread } from '../../workers/table-thread';
import { navigate } from '../router.svelte';
import { replayHref, startSitting } from '../table/sittings';
import { attempt } from '../widgets/toasts.svelte';

/** One game of a report. An `ExampleGame` has all but `title` and `setup`. */
export interface ReportedGame {
  /** Says which game this is, such as "Strong v Strong, game 3". */
  title: string;
  setup: Setup;
  /** The game's own seed, not the run's. */
  seed: number;
  /** By seat. */
  bots: BotSpec[];
  /** Left out, the bots play the seed again. */
  actions?: unknown[];
  /** What the report counted. The replay says so if it ends otherwise. */
  winners?: number[];
  reason?: string;
  /** The first player's chance at the start and after each turn. Left out, one is fitted. */
  curve?: number[];
}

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
