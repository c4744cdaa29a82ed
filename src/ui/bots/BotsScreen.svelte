<script lang="ts">
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import NotFound from '../shell/NotFound.svelte';
  import PageNav from '../widgets/PageNav.svelte';
  import FactsScreen from './FactsScreen.svelte';
  import RoundRobinScreen from './RoundRobinScreen.svelte';
  import StrategiesScreen from './StrategiesScreen.svelte';
  import TrainScreen from './TrainScreen.svelte';

  const SCREENS = [
    { id: 'train', label: 'Train', view: TrainScreen },
    { id: 'strategies', label: 'Strategies', view: StrategiesScreen },
    { id: 'round-robin', label: 'Round-robin', view: RoundRobinScreen },
    { id: 'facts', label: 'What bots assume', view: FactsScreen },
  ];

  // Not spread: reading `compiled` is slow, and the strategy forms have no use for it.
  let tab: TabProps = $props();

  const screen = $derived(SCREENS.find(({ id }) => id === (tab.path[0] ?? 'train')));
</script>

<PageNav
  label="Bots"
  pages={SCREENS}
  current={screen?.id}
  hrefOf={(id) => gameHref(tab.game.id, 'bots', id)}
/>

<div class="stack gap-4">
  {#if screen}
    {#key tab.session}
      <screen.view game={tab.game} compiled={tab.compiled} session={tab.session} path={tab.path.slice(1)} />
    {/key}
  {:else}
    <NotFound title="Bots has no such screen" />
  {/if}
</div>
