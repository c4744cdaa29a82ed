<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Snippet } from 'svelte';
  import BackupButton from '../backup/BackupButton.svelte';
  import UpdateButton from '../offline/UpdateButton.svelte';
  import { LIBRARY_HREF, manualHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import ThemeMenu from './ThemeMenu.svelte';

  let { onSkip, children }: { onSkip: () => void; children?: Snippet } = $props();
</script>

<header class={['unprinted', { filled: children }]}>
  <!-- Not a link: the address's fragment belongs to the router. -->
  <span class="skip"><Button onclick={onSkip}>Skip to content</Button></span>
  <a class="inline" href={LIBRARY_HREF} title="Library" aria-label="Verb Forge library">
    <img src="./icon.svg" alt="" width="26" height="26" />
    <span>Verb Forge</span>
  </a>
  {@render children?.()}
  <div class="theme row">
    <UpdateButton />
    {#if children}<BackupButton />{/if}
    {#if children}<Button
        variant="quiet"
        icon={BookOpen}
        href={manualHref()}
        aria-label="Manual"
        title="Manual"
      />
    {:else}<Button variant="quiet" icon={BookOpen} href={manualHref()}>Manual</Button>{/if}
    <ThemeMenu />
  </div>
</header>

<style>
  header {
    position: sticky;
    z-index: 10;
    top: 0;
    display: flex;
    align-items: center;
    column-gap: var(--space-2);
    padding: 0 var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  a {
    flex: none;
    height: var(--bar-height);
    outline-offset: -2px;
    color: inherit;
    font: 600 var(--text-lg) var(--font-display);
    text-decoration: none;
  }

  .theme {
    flex: none;
  }

  header:not(.filled) .theme {
    margin-inline-start: auto;
  }

  .skip {
    position: absolute;
  }

  .skip:not(:focus-within) {
    clip-path: inset(50%);
  }

  @media (width < 64rem) {
    header {
      position: relative;
      flex-wrap: wrap;
    }
  }

  @media (width < 34rem) {
    .filled a span {
      display: none;
    }
  }
</style>
