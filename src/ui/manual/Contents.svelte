<script lang="ts">
  import { manualHref } from '../routes';
  import { GROUPS, type ManualPage } from './pages';

  let { current, onChoose }: { current?: ManualPage; onChoose: () => void } = $props();
</script>

{#each GROUPS as { label, pages } (label)}
  <p class="muted">{label}</p>
  <ul class="plain-list" aria-label={label}>
    {#each pages as page (page.id)}
      <li>
        <a href={manualHref(page.id)} aria-current={page === current ? 'page' : undefined} onclick={onChoose}>
          {page.title}
        </a>
        {#if page === current}
          <ul class="plain-list sections">
            {#each page.sections as { anchor, title } (anchor)}
              <li><a href={manualHref(page.id, anchor)} onclick={onChoose}>{title}</a></li>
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
    font-size: var(--text-xs);
    font-weight: 600;
  }

  a {
    display: flex;
    align-items: center;
    min-height: calc(var(--control) - var(--space-1));
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  a[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }

  .sections {
    margin: var(--space-1) 0 var(--space-1) var(--space-3);
    border-inline-start: 1px solid var(--line-strong);
    color: var(--muted);
    font-size: var(--text-sm);
  }
</style>
