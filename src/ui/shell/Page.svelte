<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../router.svelte';
  import Loading from '../widgets/Loading.svelte';
  import StorageAlert from './StorageAlert.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    /** For the browser's tab and history. */
    title?: string;
    busy?: boolean;
    /** Fills the top bar between the logo and the theme menu. */
    bar?: Snippet;
    children?: Snippet;
  }

  let { title, busy = false, bar, children }: Props = $props();

  let main: HTMLElement;

  // A link that goes with its screen would leave the keyboard nowhere, and a screen reader silent.
  $effect(() => {
    if (router.route && router.hasMoved && document.activeElement === document.body)
      main.focus({ preventScroll: true });
  });
</script>

<svelte:head><title>{title ? `${title} · Verb Forge` : 'Verb Forge'}</title></svelte:head>

<TopBar onSkip={() => main.focus()} children={bar} />
<main bind:this={main} tabindex="-1">
  <StorageAlert />
  {#if busy}<Loading />{:else}{@render children?.()}{/if}
</main>

<style>
  main {
    max-width: calc(var(--page-width) + 2 * var(--gutter));
    margin: 0 auto;
    padding: var(--space-5) var(--gutter) var(--space-7);
    outline: none;
  }
</style>
