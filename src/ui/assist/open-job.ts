import type { Task } from '../../assist/suggestion';
import { asText } from '../../game/edits/keys';
import type { Session } from '../game/session.svelte';
import { AssistJob } from './job.svelte';
import { jobsOf, keyOf } from './jobs';
import { settings } from './settings.svelte';

export { default as AssistDialog } from './AssistDialog.svelte';

/** The built-in rules cost nothing and send nothing, so they alone run without being asked. */
export function openJob(session: Session, task: Task): AssistJob {
  const jobs = jobsOf(session);
  const job = jobs.get(keyOf(task)) ?? new AssistJob(task);
  jobs.set(keyOf(task), job);
  if (job.isPending) return job;
  if (task.kind === 'game') job.offerBrief(asText(session.draft.brief));
  if (settings.source === 'built_in' && !job.lacksDescription) job.useRules(session.draft);
  else if (job.result) job.clear();
  return job;
}
