<script lang="ts">
  import Notice from '../widgets/Notice.svelte';

  const AT_FIRST = 8;

  let { title, warnings }: { title: string; warnings: { text: string; name?: string; href?: string }[] } =
    $props();

  const listed = $derived([warnings.slice(0, AT_FIRST), warnings.slice(AT_FIRST)]);
</script>

{#snippet list(part: typeof warnings)}
  <ul>
    {#each part as { text, name, href }, index (index)}
      <li>
        {#if href}<a {href}><bdi>{name}</bdi></a>:{/if}
        {text}
      </li>
    {/each}
  </ul>
{/snippet}

{#if warnings.length > 0}
  <Notice tone="warn" {title}>
    {@render list(listed[0])}
    {#if listed[1].length > 0}
      <details><summary>{listed[1].length} more</summary>{@render list(listed[1])}</details>
    {/if}
  </Notice>
{/if}
