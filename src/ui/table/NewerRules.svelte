<!-- Offers to go on with the game in progress under the game as it now is, and says first what that would cost. -->
<script lang="ts">
  import { messageOf } from '../../sim/errors';
  import type { Sitting } from '../../store/tables';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import { Recording } from './recording';
  import type { Current } from './versions';

  interface Props {
    recording: Recording;
    current: Current;
    part: string;
    onstart: (sitting: Sitting) => void;
  }

  let { recording, current, part, onstart }: Props = $props();

  let obstacle = $state.raw<{ text: string; shortened?: Sitting }>();

  function adopt(): void {
    const { replay } = recording;
    try {
      const tried = new Recording({ replay, draft: current.draft }, current);
      const sitting = { replay: tried.replay, draft: current.draft };
      if (!tried.misfit) return onstart(sitting);
      const { move, message } = tried.misfit;
      const lost = counted(replay.actions.length - move + 1, 'move');
      const text = `Move ${move} of ${replay.actions.length} does not fit them. ${message} The game would go back ${lost}. The game as it stands now would be kept, so that you can return to it.`;
      obstacle = { text, shortened: sitting };
    } catch (error) {
      obstacle = { text: `This game cannot be set up under them. ${messageOf(error)}` };
    }
  }
</script>

<Notice title="The {part} have changed">
  <p>
    This game keeps those that it began with.
    {#if !current.compiled.definition}The new ones have errors.{/if}
  </p>
  {#if current.compiled.definition}
    <p class="offer"><Button small onclick={adopt}>Use the new {part}</Button></p>
  {/if}
</Notice>

{#if obstacle}
  {const { text, shortened } = $derived(obstacle)}
  <Dialog onclose={() => (obstacle = undefined)} title="This game does not fit the new {part}">
    <p>{text}</p>
    {#snippet actions()}
      <Button onclick={() => (obstacle = undefined)}>Keep the old {part}</Button>
      {#if shortened}
        <Button variant="primary" onclick={() => onstart(shortened)}>Go back and use the new {part}</Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .offer {
    margin-top: var(--space-2);
  }
</style>
