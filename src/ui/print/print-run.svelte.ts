import { lotsOf, lotsSince, oneOfEach, playersPrinted, type Lot } from '../../files/print/copies';
import { compileGame, type CompiledGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { getVersion } from '../../store/versions';

export const ALL = 'all';
export const ONE_EACH = 'one each';

interface Game {
  draft: Draft;
  compiled: CompiledGame;
}

const usualPlayers = ({ definition }: CompiledGame): number => definition?.players.default ?? 2;

/** The cards that the designer has chosen to print or export. */
export class PrintRun {
  /** One of the two constants, or the id of a version. */
  selection = $state(ALL);
  earlier = $state.raw<Game>();
  earlierPlayers = $state(2);
  readonly compiled: CompiledGame = $derived.by(() => this.now().compiled);
  players: number = $derived(usualPlayers(this.compiled));

  readonly lots: Lot[] = $derived.by(() => {
    const needed = lotsOf(this.now().draft, this.compiled, this.players);
    if (!this.earlier) return this.selection === ONE_EACH ? oneOfEach(needed) : needed;
    const printed = lotsOf(this.earlier.draft, this.earlier.compiled, this.earlierPlayers);
    return lotsSince(needed, printed, this.now().withBacks);
  });

  constructor(private readonly now: () => Game & { withBacks: boolean }) {}

  async select(id: string): Promise<void> {
    const version = id === ALL || id === ONE_EACH ? undefined : await getVersion(id);
    this.selection = id;
    this.earlier = version && { draft: version.draft, compiled: compileGame(version.draft) };
    if (version) this.earlierPlayers = playersPrinted(version.notes) ?? usualPlayers(this.earlier!.compiled);
  }
}
