import type { BalanceReport, BalanceSettings } from '../../lab/balance/report';
import { balanceCheckpoints } from '../../store/checkpoints';

/** By run: how many of its steps are stored. */
const storedSteps = new WeakMap<BalanceSettings, number>();

/** Keeps a search after each of its steps, so that it can be resumed, and forgets it once it is complete. */
export async function keepSearch(
  gameId: string,
  settings: BalanceSettings,
  report: BalanceReport,
): Promise<void> {
  const { checkpoint, progress, changes } = report;
  const steps = Object.keys(checkpoint?.steps ?? {}).length;
  try {
    if (!checkpoint) return await balanceCheckpoints.delete(gameId);
    if (steps <= (storedSteps.get(settings) ?? Object.keys(settings.resume?.steps ?? {}).length)) return;
    storedSteps.set(settings, steps);
    const kept = { ...settings, draft: undefined, resume: checkpoint };
    await balanceCheckpoints.save(gameId, { settings: kept, played: progress.played, changes });
  } catch {
    // The store announces its own trouble, and the search goes on without it.
  }
}
