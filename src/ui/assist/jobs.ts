import { SvelteMap } from 'svelte/reactivity';
import type { Task } from '../../assist/suggestion';
import type { Session } from '../game/session.svelte';
import type { AssistJob } from './job.svelte';

const jobsBySession = new WeakMap<Session, SvelteMap<string, AssistJob>>();

/** A game's jobs outlast their dialogs and screens, so that a slow model works in the background. */
export function jobsOf(session: Session): SvelteMap<string, AssistJob> {
  const jobs = jobsBySession.get(session) ?? new SvelteMap();
  jobsBySession.set(session, jobs);
  return jobs;
}

export const keyOf = (task: Task): string => (task.kind === 'verb' ? `verb ${task.id}` : task.kind);

export const TASK_LABELS: Record<Task['kind'], string> = {
  verb: 'Suggest setup',
  game: 'AI setup',
  cards: 'Text to abilities',
  strategy: 'Draft a strategy',
};
