import type { KernelArena } from '../../sim/kernel-arena';
import type { AuditExample } from './report';

/** Games are kept as numbers while they are played; the few that become examples are played again in words. */
export function toExample(
  arena: KernelArena,
  { title, seed, bot }: { title: string; seed: number; bot: string },
  played: readonly number[],
): AuditExample {
  const match = arena.createPosition();
  const listed: number[] = [];
  match.start(seed);
  const actions = played.map((action) => {
    match.listActions(listed);
    const described = match.describe(action);
    match.apply(action);
    return described;
  });
  const { winners, reason } = match.outcome();
  const { setup } = arena.kernel;
  return {
    title,
    setup,
    seed,
    bots: arena.sides.map(() => bot),
    actions,
    winners,
    reason,
    turns: match.turn(),
  };
}
