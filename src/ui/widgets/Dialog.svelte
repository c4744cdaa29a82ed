<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    /** Bind this, or else show the dialog conditionally and give `onclose`. */
    open?: boolean;
    onclose?: () => void;
    title: string;
    /** For long content: wider and taller, with the actions always in view. */
    wide?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let {
    open = $bindable(true),
    onclose = () => (open = false),
    title,
    wide,
    children,
    actions,
  }: Props = $props();
</script>

<Dialog.Root bind:open={() => open, (isOpen) => isOpen || onclose()}>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="overlay" onclick={() => onclose()}></div>{/snippet}
    </Dialog.Overlay>
    <!--
      The scroll lock restores the body's style attribute, which the content security policy forbids.
      The overlay closes on a click, not on a press, so that a double click on the opener leaves it open.
    -->
    <Dialog.Content preventScroll={false} interactOutsideBehavior="ignore">
      {#snippet child({ props })}
        <div {...props} class={['floating dialog stack gap-4', { wide }]}>
          <Dialog.Title>
            {#snippet child({ props })}<h2 {...props}>{title}</h2>{/snippet}
          </Dialog.Title>
          {@render children()}
          {#if actions}<div class="row actions">{@render actions()}</div>{/if}
          <div class="close">
            <Button variant="quiet" icon={X} aria-label="Close" onclick={() => onclose()} />
          </div>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .overlay {
    position: fixed;
    z-index: 20;
    inset: 0;
    background: rgb(12 10 8 / 50%);
  }

  .dialog {
    position: fixed;
    top: 10dvh;
    left: 50%;
    width: min(36rem, 100vw - var(--space-5));
    max-height: 80dvh;
    padding: var(--space-5);
    overflow: auto;
    overscroll-behavior: contain;
    translate: -50%;
  }

  h2 {
    padding-inline-end: var(--space-6);
  }

  .actions {
    justify-content: end;
  }

  .wide {
    top: 4dvh;
    width: min(54rem, 100vw - var(--space-3));
    max-height: 92dvh;
    padding: var(--space-5) var(--gutter) 0;
    scroll-padding-bottom: 5rem;
  }

  .wide .actions {
    position: sticky;
    bottom: 0;
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
  }
</style>
