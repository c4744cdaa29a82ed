import type { Draft } from '../draft';
import { authoredOnly } from './authored';
import { applyPatch, diff, type Patch } from './patch';

/** The oldest steps go first. The latest is kept whatever its size. */
export const HISTORY_LIMITS = { steps: 200, characters: 5_000_000 };

export interface Step {
  /** Unique to the edit, and the same whether it is done or undone. */
  id: string;
  /** What the edit did, as in "Undo: delete the zone Hand". */
  label: string;
  /** The `Patch` that takes the step. As JSON text, it has a known size and is quick to store. */
  patch: string;
}

/** Belongs to one draft. The last step of each list applies to that draft's authored half. */
export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

function take({ patch }: Step, draft: Draft): Draft {
  return applyPatch(authoredOnly(draft), JSON.parse(patch) as Patch);
}

function withinLimits(steps: readonly Step[]): readonly Step[] {
  let characters = 0;
  const tooOld = steps.findLastIndex(({ patch }) => (characters += patch.length) > HISTORY_LIMITS.characters);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-HISTORY_LIMITS.steps);
}

/** Notes an edit. One that `continues` the last takes that step's place, and undoes both. */
export function withStep(
  { past }: History,
  { id, label }: Pick<Step, 'id' | 'label'>,
  { before, after }: { before: Draft; after: Draft },
  continues = false,
): History {
  const last = continues ? past.at(-1) : undefined;
  const earlier = last ? past.slice(0, -1) : past;
  const patch = diff(authoredOnly(after), last ? take(last, before) : authoredOnly(before));
  return {
    past: patch ? withinLimits([...earlier, { id, label, patch: JSON.stringify(patch) }]) : earlier,
    future: [],
  };
}

/** Takes one step into the past or the future, from the draft `now`. */
export function travel(
  history: History,
  towards: keyof History,
  now: Draft,
): { history: History; draft: Draft } | undefined {
  const step = history[towards].at(-1);
  if (!step) return undefined;
  const draft = take(step, now);
  const back = { ...step, patch: JSON.stringify(diff(draft, authoredOnly(now)) ?? { parts: [] }) };
  const ahead = history[towards].slice(0, -1);
  const behind = withinLimits([...history[towards === 'past' ? 'future' : 'past'], back]);
  return {
    history: towards === 'past' ? { past: ahead, future: behind } : { past: behind, future: ahead },
    draft,
  };
}

/** A history in which a step that the reader already has is given by its id alone. */
export type AbridgedHistory = Record<keyof History, (Step | string)[]>;

/** For a reader who has one of `known`. */
export function abridge(history: History, known: History[]): AbridgedHistory {
  const shorten = (side: keyof History): (Step | string)[] =>
    history[side].map((step) => (known.every((other) => other[side].includes(step)) ? step.id : step));
  return { past: shorten('past'), future: shorten('future') };
}

/** A step that `known` lacks ends its list, since those beyond it would apply to the wrong draft. */
export function unabridge(abridged: AbridgedHistory, known: History): History {
  const fill = (side: keyof History): Step[] => {
    const steps = abridged[side].map((step) =>
      typeof step === 'string' ? known[side].find(({ id }) => id === step) : step,
    );
    return steps.slice(steps.lastIndexOf(undefined) + 1) as Step[];
  };
  return { past: fill('past'), future: fill('future') };
}

/** A stored history may have come in a backup file. One of the wrong shape counts as none. */
export function readHistory(stored: unknown): History {
  const { past, future } = Object(stored) as Partial<History>;
  const isStep = (step?: Step): boolean =>
    [step?.id, step?.label, step?.patch].every((field) => typeof field === 'string');
  const isWhole = [past, future].every((steps) => Array.isArray(steps) && steps.every(isStep));
  return isWhole ? (stored as History) : NO_HISTORY;
}
