import type { Draft } from '../draft';

const MOST_STEPS = 200;

export interface Step {
  /** What the edit did, as in "Undo: delete the zone Hand". */
  label: string;
  draft: Draft;
}

export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** Notes an edit that was made on `before`. One that `continues` the last shares its step. */
export function withStep({ past }: History, label: string, before: Draft, continues: boolean): History {
  return { past: continues ? past : [...past.slice(1 - MOST_STEPS), { label, draft: before }], future: [] };
}

/** Takes one step into the past or the future, from the draft `now`. */
export function travel(
  history: History,
  towards: keyof History,
  now: Draft,
): { history: History; draft: Draft } | undefined {
  const step = history[towards].at(-1);
  if (!step) return undefined;
  const ahead = history[towards].slice(0, -1);
  const behind = [...history[towards === 'past' ? 'future' : 'past'], { label: step.label, draft: now }];
  return {
    history: towards === 'past' ? { past: ahead, future: behind } : { past: behind, future: ahead },
    draft: step.draft,
  };
}
