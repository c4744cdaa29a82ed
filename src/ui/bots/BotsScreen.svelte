<script lang="ts">
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import NotFound from '../shell/NotFound.svelte';
  import RoundRobinScreen from './RoundRobinScreen.svelte';
  import StrategiesScreen from './StrategiesScreen.svelte';
  import TrainScreen from './TrainScreen.svelte';

  const SCREENS = [
    { id: 'train', label: 'Train', view: TrainScreen },
    { id: 'strategies', label: 'Strategies', view: StrategiesScreen },
    { id: 'round-robin', label: 'Round-robin', view: RoundRobinScreen },
  ];

  // Not spread: reading `compiled` is slow, and the strategy forms have no use for it.
  let tab: TabProps = $props();

  const screen = $derived(SCREENS.find(({ id }) => id === (tab.path[0] ?? 'train')));
</script>

<div class="screen">
  <nav aria-label="Bots">
    {#each SCREENS as { id, label } (id)}
      <a href={gameHref(tab.game.id, 'bots', id)} aria-current={id === screen?.id && 'page'}>{label}</a>
    {/each}
  </nav>
  {#if screen}
    {#key tab.session}
      <screen.view game={tab.game} compiled={tab.compiled} session={tab.session} path={tab.path.slice(1)} />
    {/key}
  {:else}
    <NotFound title="Bots has no such screen" />
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  a {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  a[aria-current='page'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
