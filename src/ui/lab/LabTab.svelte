<script lang="ts">
  import type { TabProps } from '../game/tabs';
  import NotFound from '../shell/NotFound.svelte';
  import ScreenFailure from '../shell/ScreenFailure.svelte';
  import Loading from '../widgets/Loading.svelte';
  import PageNav from '../widgets/PageNav.svelte';
  import { LAB_PAGES, labHref } from './pages';

  let { path, ...tab }: TabProps = $props();

  const page = $derived(LAB_PAGES.find(({ id }) => id === (path[0] ?? LAB_PAGES[0].id)));
  const loading = $derived(page?.load());
</script>

<PageNav label="Lab pages" pages={LAB_PAGES} current={page?.id} hrefOf={(id) => labHref(tab.game.id, id)} />

{#key page}
  {#await loading}
    <Loading />
  {:then loaded}
    {#if loaded}
      <loaded.default {...tab} path={path.slice(1)} />
    {:else}
      <NotFound title="The lab has no such page" />
    {/if}
  {:catch error}
    <ScreenFailure {error} gameId={tab.game.id} />
  {/await}
{/key}
