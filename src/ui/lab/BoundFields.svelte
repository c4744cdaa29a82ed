<!-- A least and a greatest value. Shares are typed as percentages and kept from 0 to 1. -->
<script lang="ts">
  import type { Unit } from '../../lab/compare/catalog';
  import NumberField from './NumberField.svelte';

  type Bounds = Partial<Record<'min' | 'max', number>>;

  let { bounds, unit, onchange }: { bounds: Bounds; unit: Unit; onchange: (bounds: Bounds) => void } =
    $props();

  const ENDS = [
    ['min', 'At least'],
    ['max', 'At most'],
  ] as const;
  const SUFFIXES: Record<Unit, string> = { share: ' (%)', points: ' (pts)', number: '' };

  const scale = $derived(unit === 'number' ? 1 : 100);
  const tidy = (value: number): number => Number(value.toPrecision(12));
</script>

{#each ENDS as [end, label] (end)}
  <NumberField
    label={label + SUFFIXES[unit]}
    step="any"
    bind:value={
      () => (bounds[end] === undefined ? null : tidy(bounds[end] * scale)),
      (value) => onchange({ [end]: value === null ? undefined : tidy(value / scale) })
    }
  />
{/each}
