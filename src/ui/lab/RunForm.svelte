<!-- The fields of a run, the button that starts or stops it, and beside that whatever `children` say of it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Square from '@lucide/svelte/icons/square';
  import type { Snippet } from 'svelte';
  import type { HTMLFormAttributes } from 'svelte/elements';
  import type { Definition } from '../../game/definition';
  import Button from '../widgets/Button.svelte';
  import type { Run } from './run.svelte';

  interface Props extends HTMLFormAttributes {
    definition: Definition;
    run: Pick<Run<object>, 'running' | 'cancel'> | undefined;
    /** On the button. */
    label: string;
    onstart: (definition: Definition) => void;
    /** Fields that are always in view, and those behind Settings. */
    mainFields?: Snippet<[Definition]>;
    fields: Snippet<[Definition]>;
  }

  let { definition, run, label, onstart, mainFields, fields, children, ...form }: Props = $props();

  let settingsOpen = $state(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!run?.running) onstart(definition);
  }

  function cancel(event: MouseEvent): void {
    if (!run?.running) return;
    event.preventDefault();
    run.cancel();
  }
</script>

<form
  {...form}
  class={['stack gap-4', { pinned: run?.running && !settingsOpen && !mainFields }]}
  onsubmit={submit}
  oninvalidcapture={() => (settingsOpen = true)}
>
  {#if mainFields}<div class="fields">{@render mainFields(definition)}</div>{/if}
  <div class="row">
    <!-- One button for both, so that the keyboard's focus survives the change. -->
    <Button
      variant={run?.running ? 'default' : 'primary'}
      type="submit"
      icon={run?.running ? Square : Play}
      onclick={cancel}
    >
      {label}
    </Button>
    <Button
      icon={SlidersHorizontal}
      aria-expanded={settingsOpen}
      onclick={() => (settingsOpen = !settingsOpen)}
    >
      Settings
    </Button>
    {@render children?.()}
  </div>
  <div class="fields panel" hidden={!settingsOpen}>{@render fields(definition)}</div>
</form>

<style>
  /* Progress and Cancel stay in view while the designer scrolls down to the charts. */
  @media (width >= 48rem) {
    .pinned {
      position: sticky;
      z-index: 5;
      top: var(--bar-height);
      margin-block: calc(-1 * var(--space-2));
      padding-block: var(--space-2);
      background: var(--bg);
    }
  }
</style>
