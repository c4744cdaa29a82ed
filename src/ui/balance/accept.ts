import { numberFieldAt, withValues } from '../../game/changes/numbers';
import { nameOf } from '../../lab/balance/variables';
import type { Action } from '../../lab/document/document';
import { lockAndRun } from '../experiments/experiment-run';
import type { Session } from '../game/session.svelte';
import { labHref } from '../lab/pages';
import { navigate } from '../router.svelte';

/** Makes the change, and shows its experiment under way. Throws if one of its numbers has been edited since. */
export function accept(session: Session, { change, proposal }: Action & { do: 'accept' }): Promise<void> {
  const { draft } = session;
  for (const { path, before } of change) {
    const field = numberFieldAt(draft, path);
    if (field.value !== before)
      throw new Error(
        `“${nameOf(field)}” is now ${field.value}, and was ${before} when this was proposed. Balance the game again.`,
      );
  }
  const after = withValues(
    draft,
    change.map(({ path, after: value }) => ({ path, value })),
  );
  return lockAndRun(session, { before: draft, after }, proposal, () =>
    navigate(labHref(session.id, 'experiments')),
  );
}
