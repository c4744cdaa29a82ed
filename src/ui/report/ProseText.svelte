<script lang="ts">
  import type { Prose } from '../../lab/document/document';
  import Term from '../widgets/Term.svelte';

  let { text }: { text: Prose } = $props();
</script>

{#each [text].flat() as part, index (index)}
  {#if typeof part === 'string'}{part}{:else}<Term explanation={part.explanation}>{part.label}</Term>{/if}
{/each}
