<script lang="ts">
  import { GROUPS, type MetricInfo } from '../../lab/compare/catalog';
  import SelectField from './SelectField.svelte';

  let {
    label,
    metrics,
    value = $bindable(),
  }: { label: string; metrics: MetricInfo[]; value: string } = $props();

  const choices = $derived(metrics.map((metric) => ({ ...metric, group: GROUPS[metric.group] })));
</script>

<SelectField {label} {choices} bind:value />
