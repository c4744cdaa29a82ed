<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Problem } from '../../game/problems';

  /** Problems, said in place. */
  let { problems, most = 3 }: { problems: readonly Problem[]; most?: number } = $props();
</script>

{#each problems.slice(0, most) as { severity, message }, index (index)}
  {const Icon = $derived(severity === 'error' ? CircleAlert : TriangleAlert)}
  {const more = $derived(index === most - 1 ? problems.length - most : 0)}
  <p class={['with-icon hint gap-1', severity]}>
    <Icon size={13} role="img" aria-label={severity} />
    <span>{message}{more > 0 ? ` (and ${more} more)` : ''}</span>
  </p>
{/each}

<style>
  p :global(svg) {
    margin-top: 2px;
  }
</style>
