<script lang="ts">
  import { acceptedChanges, applyChanges, review } from '../../assist/proposal';
  import { keysOf } from '../../assist/suggestion';
  import { labelOf } from '../../fx/context';
  import { getAt, type Keys } from '../../game/edits/keys';
  import type { Session } from '../game/session.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { showToast } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import Ask from './Ask.svelte';
  import FailureNotice from './FailureNotice.svelte';
  import type { AssistJob } from './job.svelte';
  import { TASK_LABELS } from './jobs';
  import ProposalView from './ProposalView.svelte';

  interface Props {
    open: boolean;
    session: Session;
    job: AssistJob;
    onaccepted?: (written: Keys[]) => void;
  }

  let { open = $bindable(), session, job, onaccepted }: Props = $props();

  const title = $derived.by(() => {
    const { task } = job;
    if (task.kind === 'game') return 'Set up the game’s verbs';
    if (task.kind !== 'verb') return TASK_LABELS[task.kind];
    return `Suggest setup for “${labelOf(task.id, getAt(session.draft, ['action_definitions', task.id]))}”`;
  });

  // Both follow the draft, so a proposal is always checked against the game as it is now.
  const layOut = $derived(
    open && job.result ? review(job.result.suggestion, job.result.madeFor, session.draft) : undefined,
  );
  const proposal = $derived(layOut?.(job.choices));
  const accepted = $derived(proposal ? acceptedChanges(proposal) : []);

  function accept(): void {
    const changes = accepted;
    const what = counted(changes.length, 'suggestion');
    if (!session.edit(`accept ${what}`, (draft) => applyChanges(draft, changes))) return;
    job.pasted = '';
    discard();
    showToast(`Accepted ${what}. Undo takes ${changes.length === 1 ? 'it' : 'them all'} back.`);
    onaccepted?.(changes.map(keysOf));
  }

  function discard(): void {
    job.clear();
    open = false;
  }
</script>

<Dialog bind:open {title} wide>
  <Ask {job} draft={session.draft} />
  {#if job.failure}<FailureNotice failure={job.failure} after="Your game is unchanged." />{/if}
  {#if proposal && job.result}
    <ProposalView
      {proposal}
      author={job.result.author}
      isAnswer={job.isPending}
      onchoose={(path, isAccepted) => job.choices.set(path, isAccepted)}
    />
  {/if}
  {#snippet actions()}
    {#if proposal?.items.length}
      <span class="muted">Nothing is written until you accept.</span>
      <Button onclick={discard}>Discard</Button>
      <Button variant="primary" disabled={accepted.length === 0} onclick={accept}>
        Accept {accepted.length} of {proposal.items.length}
      </Button>
    {:else}
      <Button onclick={() => (open = false)}>{job.waiting ? 'Go on in the background' : 'Done'}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  span {
    margin-inline-end: auto;
    font-size: var(--text-sm);
  }

  @media (width < 36rem) {
    span {
      display: none;
    }
  }
</style>
