<script lang="ts">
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

{#key place}
  <svelte:boundary {failed}>
    {#if route.screen === 'library'}
      <LibraryScreen />
    {:else if route.screen === 'game'}
      {#await import('../game/GameScreen.svelte')}
        <Page busy />
      {:then { default: GameScreen }}
        <GameScreen id={route.id} tabId={route.tab} path={route.path} />
      {:catch error}
        {@render failed(error)}
      {/await}
    {:else if route.screen === 'new from sheet'}
      {#await import('../sheets/NewFromSheet.svelte')}
        <Page busy />
      {:then { default: NewFromSheet }}
        <NewFromSheet step={route.step} />
      {:catch error}
        {@render failed(error)}
      {/await}
    {:else if route.screen === 'new from rules'}
      {#await import('../rulebook/NewFromRules.svelte')}
        <Page busy />
      {:then { default: NewFromRules }}
        <NewFromRules />
      {:catch error}
        {@render failed(error)}
      {/await}
    {:else if route.screen === 'manual'}
      {#await import('../manual/ManualScreen.svelte')}
        <Page busy />
      {:then { default: ManualScreen }}
        <ManualScreen id={route.page} anchor={route.anchor} />
      {:catch error}
        {@render failed(error)}
      {/await}
    {:else}
      <Page title="Not found"><NotFound title="There is no such page" /></Page>
    {/if}
  </svelte:boundary>
{/key}

<Toasts />
