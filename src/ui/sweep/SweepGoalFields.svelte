<script lang="ts">
  import type { Goal } from '../../game/records';
  import { GROUPS, type MetricInfo } from '../../lab/compare/catalog';
  import type { SweepGoal } from '../../lab/sweep/recommendation';
  import BoundFields from '../lab/BoundFields.svelte';
  import SelectField from '../lab/SelectField.svelte';

  interface Props {
    metrics: MetricInfo[];
    /** The game's own, which lend their bounds. */
    goals: Goal[];
    goal: SweepGoal | null;
    onchange: (goal: SweepGoal | null) => void;
  }

  let { metrics, goals, goal, onchange }: Props = $props();

  const NONE = '';

  const choices = $derived([
    { id: NONE, label: 'None' },
    ...metrics.map((metric) => ({ ...metric, group: GROUPS[metric.group] })),
  ]);
  const unit = $derived(metrics.find(({ id }) => id === goal?.metric)?.unit);

  function pick(metric: string): void {
    const own = metric === 'first_player_advantage' ? 'seat_gap' : metric;
    const { min, max } = goals.find((other) => other.metric === own) ?? {};
    onchange(metric === NONE ? null : { metric, min, max });
  }
</script>

<div class="fields">
  <SelectField
    label="Goal"
    explanation="Sweep recommends the smallest change that brings this figure into your range."
    {choices}
    bind:value={() => goal?.metric ?? NONE, pick}
  />
  {#if goal && unit}<BoundFields
      bounds={goal}
      {unit}
      onchange={(bounds) => goal && onchange({ ...goal, ...bounds })}
    />{/if}
</div>

<style>
  div {
    max-width: 100%;
  }
</style>
