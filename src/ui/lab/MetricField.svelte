<script lang="ts">
  import { GROUPS, type MetricInfo } from '../../lab/compare/catalog';
  import Field from './Field.svelte';

  let {
    label,
    metrics,
    value = $bindable(),
  }: { label: string; metrics: MetricInfo[]; value: string } = $props();
</script>

<Field {label}>
  {#snippet children(labelled)}
    <select {...labelled} bind:value>
      {#each Object.entries(GROUPS) as [group, title] (group)}
        {const within = $derived(metrics.filter((metric) => metric.group === group))}
        {#if within.length > 0}
          <optgroup label={title}>
            {#each within as metric (metric.id)}<option value={metric.id}>{metric.label}</option>{/each}
          </optgroup>
        {/if}
      {/each}
    </select>
  {/snippet}
</Field>
