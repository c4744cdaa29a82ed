<script lang="ts">
  import Menu from '../widgets/Menu.svelte';
  import { keepInView } from '../widgets/scrolling';
  import { gameMenu } from './actions';
  import type { OpenGame } from './open-game';
  import { screenHref, TABS, type Tab } from './tabs';

  let { game, isDraft, openTab }: { game: OpenGame; isDraft: boolean; openTab: Tab | undefined } = $props();

  const label = $derived(game.summary.label);
</script>

<div class="name inline">
  <span class="slash" aria-hidden="true">/</span>
  <h1 class="truncated" dir="auto" title={label}>{label}</h1>
  {#if isDraft}<span class="chip warning" title="It has errors, so it cannot be played yet">Draft</span>{/if}
</div>
<nav aria-label="Screens of this game">
  {#each TABS as tab (tab)}
    {const current = $derived(tab === openTab)}
    <a
      href={screenHref(game.id, tab.screens[0])}
      aria-current={current ? 'page' : undefined}
      {@attach current && keepInView}
    >
      {tab.label}
    </a>
  {/each}
</nav>
<Menu label={`Actions for ${label}`} items={gameMenu(game.id, label, game.shipped)} />

<style>
  .name {
    min-width: 0;
    max-width: 20rem;
  }

  .slash {
    color: var(--line-strong);
    font-size: var(--text-lg);
  }

  h1 {
    font-size: var(--text-lg);
    letter-spacing: 0;
    line-height: normal;
  }

  .chip {
    flex: none;
  }

  nav {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    margin-inline-start: var(--space-4);
    overflow-x: auto;
    scrollbar-width: none;
  }

  a {
    display: flex;
    align-items: center;
    height: var(--bar-height);
    padding: 0 var(--space-3);
    outline-offset: -2px;
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
  }

  a:hover,
  a[aria-current] {
    color: var(--text);
    box-shadow: inset 0 -2px var(--line-strong);
  }

  a[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
  }

  @media (width < 64rem) {
    .name {
      flex: 1 1 0;
      max-width: none;
    }

    nav {
      flex: 1 0 100%;
      order: 1;
      margin-inline: calc(-1 * var(--space-3));
    }

    a {
      height: 2.625rem;
    }
  }
</style>
