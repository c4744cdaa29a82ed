<script lang="ts">
  interface Props {
    label: string;
    pages: { id: string; label: string }[];
    current: string | undefined;
    hrefOf: (id: string) => string;
  }

  /** The pages within one screen. */
  let { label, pages, current, hrefOf }: Props = $props();
</script>

<nav class="tabs" aria-label={label}>
  {#each pages as page (page.id)}
    <a href={hrefOf(page.id)} aria-current={page.id === current ? 'page' : undefined}>{page.label}</a>
  {/each}
</nav>

<style>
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
