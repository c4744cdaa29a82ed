<script lang="ts">
  import type { Component } from 'svelte';
  import LibraryScreen from '../library/LibraryScreen.svelte';
  import { router } from '../router.svelte';
  import Toasts from '../widgets/Toasts.svelte';
  import NotFound from './NotFound.svelte';
  import Page from './Page.svelte';
  import ScreenFailure from './ScreenFailure.svelte';

  const route = $derived(router.route);
  const place = $derived(route.screen);
</script>

{#snippet failed(error: unknown, retry?: () => void)}
  <Page title="Something went wrong">
    <ScreenFailure {error} {retry} gameId={route.screen === 'game' ? route.id : undefined} />
  </Page>
{/snippet}

{#snippet lazy<Props extends object>(load: () => Promise<{ default: Component<Props> }>, props: Props)}
  {#await load()}
    <Page busy />
  {:then { default: Screen }}
    <Screen {...props} />
  {:catch error}
    {@render failed(error)}
  {/await}
{/snippet}

{#key place}
  <svelte:boundary {failed}>
    {#if route.screen === 'library'}
      <LibraryScreen />
    {:else if route.screen === 'game'}
      {@render lazy(() => import('../game/GameScreen.svelte'), {
        id: route.id,
        tabId: route.tab,
        path: route.path,
      })}
    {:else if route.screen === 'new from sheet'}
      {@render lazy(() => import('../sheets/NewFromSheet.svelte'), { step: route.step })}
    {:else if route.screen === 'new from rules'}
      {@render lazy(() => import('../rulebook/NewFromRules.svelte'), {})}
    {:else if route.screen === 'manual'}
      {@render lazy(() => import('../manual/ManualScreen.svelte'), { id: route.page, anchor: route.anchor })}
    {:else}
      <Page title="Not found"><NotFound title="There is no such page" /></Page>
    {/if}
  </svelte:boundary>
{/key}

<Toasts />
