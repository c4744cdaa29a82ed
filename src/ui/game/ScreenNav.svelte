<!-- The screens of one tab, each with what it is for. A tab of one screen needs none. -->
<script lang="ts">
  import { screenHref, type Screen, type Tab } from './tabs';

  let { gameId, tab, current }: { gameId: string; tab: Tab; current: Screen } = $props();

  const id = $props.id();
  const screens = $derived(tab.screens.filter(({ hidden }) => !hidden));
</script>

{#if screens.length > 1}
  <nav class="tabs unprinted" aria-label="{tab.label} screens">
    {#each screens as screen, index (screen)}
      <div class={{ current: screen === current }}>
        <a
          class="stretched-link"
          href={screenHref(gameId, screen)}
          aria-current={screen === current ? 'page' : undefined}
          aria-describedby="{id}-{index}"
        >
          {screen.label}
        </a>
        <span class="text-xs" id="{id}-{index}">{screen.purpose}</span>
      </div>
    {/each}
  </nav>
{/if}

<style>
  div {
    position: relative;
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: calc(var(--radius) + 1px);
    color: var(--muted);
    line-height: 1.3;
  }

  .current {
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  a {
    color: var(--text);
    font-weight: 600;
    text-decoration: none;
  }

  a:hover,
  .current a {
    color: var(--accent);
  }

  @media (width < 40rem) {
    span {
      display: none;
    }
  }
</style>
