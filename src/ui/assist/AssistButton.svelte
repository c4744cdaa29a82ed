<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Task } from '../../assist/suggestion';
  import type { Keys } from '../../game/edits/keys';
  import type { Session } from '../game/session.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import type { AssistJob } from './job.svelte';
  import { jobsOf, keyOf, TASK_LABELS } from './jobs';
  import type { AssistDialog } from './open-job';

  interface Props {
    session: Session;
    task: Task;
    small?: boolean;
    /** Gets the keys of each entry that was written. */
    onaccepted?: (written: Keys[]) => void;
  }

  let { session, task, small, onaccepted }: Props = $props();

  let opened = $state.raw<{ Dialog: typeof AssistDialog; job: AssistJob }>();
  let open = $state(false);

  // Apart, since a derived value does not follow state that it has itself made.
  const jobs = $derived(jobsOf(session));
  const job = $derived(jobs.get(keyOf(task)));
  const status = $derived(
    job?.waiting ? 'working…' : job?.isPending ? 'ready to review' : job?.failure && !open ? 'failed' : '',
  );

  async function show(): Promise<void> {
    const { AssistDialog: Dialog, openJob } = await import('./open-job');
    opened = { Dialog, job: openJob(session, task) };
    open = true;
  }
</script>

<Button icon={Sparkles} {small} onclick={() => attempt(show)}>
  {TASK_LABELS[task.kind]}
  {#if status}<span class="chip">{status}</span>{/if}
</Button>
{#if opened}
  <opened.Dialog bind:open {session} job={opened.job} {onaccepted} />
{/if}
