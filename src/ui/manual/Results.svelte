<script lang="ts">
  import { manualHref } from '../routes';
  import Loading from '../widgets/Loading.svelte';
  import { counted } from '../widgets/words';
  import { loadPassages, search } from './search';

  let { query, onChoose }: { query: string; onChoose: () => void } = $props();

  const loading = loadPassages();
</script>

{#await loading}
  <Loading />
{:then passages}
  {const found = $derived(search(passages, query))}
  <h1>Search</h1>
  <p role="status" class="muted">{counted(found.length, 'section')} with “{query}”</p>
  <ul class="plain-list stack">
    {#each found as { page, anchor, heading, text } (`${page.id}/${anchor}`)}
      <li class="panel">
        <a class="semibold" href={manualHref(page.id, anchor)} onclick={onChoose}>
          {heading === page.title ? heading : `${page.title} › ${heading}`}
        </a>
        {#if text !== heading}<p>{text}</p>{/if}
      </li>
    {/each}
  </ul>
{:catch}
  <p role="alert">The manual could not be loaded. Reload the page to try again.</p>
{/await}
