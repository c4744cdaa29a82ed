<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import NotFound from '../shell/NotFound.svelte';
  import Page from '../shell/Page.svelte';
  import ScreenFailure from '../shell/ScreenFailure.svelte';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Article from './Article.svelte';
  import Contents from './Contents.svelte';
  import { PAGES } from './pages';
  import Results from './Results.svelte';

  let { id, anchor }: { id: string; anchor: string } = $props();

  let query = $state('');
  /** On a narrow screen. A wide one always shows them. */
  let showsContents = $state(false);

  const page = $derived(id ? PAGES.find((candidate) => candidate.id === id) : PAGES[0]);
  const loading = $derived(page?.load());

  function showPage(): void {
    query = '';
    showsContents = false;
  }
</script>

<svelte:window onhashchange={showPage} />

<Page title={`${page?.title ?? 'Not found'} · Manual`}>
  <div class="layout stack">
    <nav class="unprinted" aria-label="Manual">
      <div class="row">
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search the manual"
          bind:value={query}
        />
        <span class="toggle">
          <Button icon={List} aria-expanded={showsContents} onclick={() => (showsContents = !showsContents)}>
            Contents
          </Button>
        </span>
      </div>
      <div class={{ folded: !showsContents }}><Contents current={page} onChoose={showPage} /></div>
    </nav>
    <div class="stack">
      {#if query.trim()}
        <Results query={query.trim()} onChoose={showPage} />
      {:else if loading}
        {#key page}
          {#await loading}
            <Loading />
          {:then html}
            <Article {html} {anchor} />
          {:catch error}
            <ScreenFailure {error} />
          {/await}
        {/key}
      {:else}
        <NotFound title="The manual has no such page" />
      {/if}
    </div>
  </div>
</Page>

<style>
  .layout {
    align-items: start;
    gap: var(--space-5) var(--space-7);
  }

  input {
    flex: 1 1 0;
    min-width: 0;
    outline-offset: -1px;
  }

  @media (width < 64rem) {
    .folded {
      display: none;
    }
  }

  @media (width >= 64rem) {
    .layout {
      grid-template-columns: 15rem minmax(0, 1fr);
    }

    nav {
      position: sticky;
      top: calc(var(--bar-height) + var(--space-5));
      max-height: calc(100vh - var(--bar-height) - var(--space-6));
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .toggle {
      display: none;
    }
  }

  @media print {
    .layout {
      display: block;
    }
  }
</style>
