<script lang="ts">
  import type { TabProps } from '../game/tabs';
  import NotFound from '../shell/NotFound.svelte';
  import ScreenFailure from '../shell/ScreenFailure.svelte';
  import Loading from '../widgets/Loading.svelte';
  import { LAB_PAGES, labHref } from './pages';

  let { path, ...tab }: TabProps = $props();

  const page = $derived(LAB_PAGES.find(({ id }) => id === (path[0] ?? LAB_PAGES[0].id)));
  const loading = $derived(page?.load());
</script>

<nav aria-label="Lab pages">
  {#each LAB_PAGES as { id, label } (id)}
    <a href={labHref(tab.game.id, id)} aria-current={id === page?.id ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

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

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    width: fit-content;
    margin-bottom: var(--space-4);
    padding: 3px;
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }

  a {
    display: flex;
    align-items: center;
    height: calc(var(--control) - 4px);
    padding: 0 var(--space-3);
    border-radius: calc(var(--radius) + 1px);
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--text);
  }

  a[aria-current] {
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
