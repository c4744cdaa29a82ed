<script lang="ts">
  import { manualHref } from '../routes';
  import { GROUPS, type ManualPage } from './pages';

  let { current, onChoose }: { current?: ManualPage; onChoose: () => void } = $props();
</script>

{#each GROUPS as { label, pages } (label)}
  <p class="caption">{label}</p>
  <ul class="plain-list" aria-label={label}>
    {#each pages as page (page.id)}
      <li>
        <a
          class="side-link"
          href={manualHref(page.id)}
          aria-current={page === current ? 'page' : undefined}
          onclick={onChoose}
        >
          {page.title}
        </a>
        {#if page === current}
          <ul class="plain-list sections">
            {#each page.sections as { anchor, title } (anchor)}
              <li><a class="side-link" href={manualHref(page.id, anchor)} onclick={onChoose}>{title}</a></li>
            {/each}
          </ul>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  p {
    padding: var(--space-4) var(--space-2) var(--space-1);
  }

  a {
    min-height: calc(var(--control) - var(--space-1));
  }

  .sections {
    margin: var(--space-1) 0 var(--space-1) var(--space-3);
    border-inline-start: 1px solid var(--line-strong);
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
