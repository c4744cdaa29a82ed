<!-- Asks before a revert overwrites what the designer has changed since the experiment. -->
<script lang="ts">
  import { listNumbers } from '../../game/changes/numbers';
  import { inWords } from '../../game/changes/version';
  import type { Draft } from '../../game/draft';
  import { describePlace } from '../../game/edits/wording';
  import type { LaterChange, OnLaterChange } from '../../game/experiment-log';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    open: boolean;
    id: number;
    draft: Draft;
    changes: LaterChange[];
    onrevert: (onLaterChange: OnLaterChange) => void;
  }

  let { open = $bindable(), id, draft, changes, onrevert }: Props = $props();

  const canOverwrite = $derived(changes.some(({ isGone }) => !isGone));

  const numbers = $derived(listNumbers(draft));

  function nameOf(path: string): string {
    const number = numbers.find((other) => other.path === path);
    return number ? `${number.group} › ${number.label}` : describePlace(draft, path);
  }

  function answer(choice: OnLaterChange): void {
    open = false;
    onrevert(choice);
  }
</script>

<Dialog bind:open title="Revert experiment {id}?">
  <p>
    You have changed some of its fields since. The rest are put back either way, and nothing else is touched.
  </p>
  <ul class="plain-list stack" aria-label="Changed since">
    {#each changes as { path, before, after, now, isGone } (path)}
      <li class="breakable">
        <strong dir="auto">{nameOf(path)}</strong>
        <p class="muted" dir="auto">
          {#if isGone}
            It is no longer in the game, so it cannot be put back.
          {:else}
            Before the experiment: {inWords(before, draft)}. In it: {inWords(after, draft)}. Now: {inWords(
              now,
              draft,
            )}.
          {/if}
        </p>
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <Button variant="quiet" onclick={() => (open = false)}>Cancel</Button>
    <Button data-once onclick={() => answer('keep')}>Keep my later changes</Button>
    {#if canOverwrite}
      <Button data-once onclick={() => answer('overwrite')}>Put these back too</Button>
    {/if}
  {/snippet}
</Dialog>
