<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { withoutUndefined } from '../../fx/json';
  import type { Definition } from '../../game/definition';
  import { GOAL_METRICS, type Goal } from '../../game/records';
  import { isAboutCards, isAboutDecks } from '../../lab/goals/checks';
  import { GOAL_TERMS } from '../../lab/goals/terms';
  import BoundFields from '../lab/BoundFields.svelte';
  import { playerChoices } from '../lab/play-form.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import Button from '../widgets/Button.svelte';
  import RemoveButton from '../widgets/RemoveButton.svelte';

  const EVERY_COUNT = 0;

  interface Props {
    definition: Definition;
    goals: Goal[];
    /** What it means for a goal to name no player count. */
    anyCount?: string;
    onchange: (goals: Goal[], mergeKey?: string) => void;
  }

  let { definition, goals, anyCount = 'Any number', onchange }: Props = $props();

  const choices = $derived(
    GOAL_METRICS.filter(
      (metric) =>
        !isAboutDecks({ metric }) ||
        definition.decks.length > 1 ||
        goals.some((goal) => goal.metric === metric),
    ).map((id) => ({ id, label: GOAL_TERMS[id].label })),
  );

  const blank = (metric: Goal['metric']): Goal => ({
    metric,
    min: undefined,
    max: isAboutCards({ metric }) ? 0 : undefined,
  });

  const change = (index: number, fields: Partial<Goal>): void =>
    onchange(
      goals.with(index, withoutUndefined({ ...goals[index], ...fields })),
      `goal ${index} ${Object.keys(fields).join()}`,
    );

  function add(): void {
    const metric =
      choices.find(({ id }) => id !== 'turns' && !goals.some((goal) => goal.metric === id))?.id ?? 'turns';
    onchange([...goals, withoutUndefined(blank(metric))]);
  }
</script>

<div class="stack">
  {#each goals as goal, index (index)}
    {const { unit, explanation } = $derived(GOAL_TERMS[goal.metric])}
    <div class="row" role="group" aria-label="Goal {index + 1}">
      <SelectField
        label="Goal"
        {explanation}
        {choices}
        bind:value={() => goal.metric, (metric) => change(index, blank(metric))}
      />
      <BoundFields bounds={goal} {unit} onchange={(bounds) => change(index, bounds)} />
      {#if definition.players.max > definition.players.min}
        <SelectField
          label="Players"
          choices={[{ id: EVERY_COUNT, label: anyCount }, ...playerChoices(definition)]}
          bind:value={
            () => goal.players ?? EVERY_COUNT, (players) => change(index, { players: players || undefined })
          }
        />
      {/if}
      <RemoveButton bin label="Delete goal {index + 1}" onclick={() => onchange(goals.toSpliced(index, 1))} />
    </div>
  {/each}
  <div><Button small data-once icon={Plus} onclick={add}>Add a goal</Button></div>
</div>

<style>
  .row {
    align-items: end;
    column-gap: var(--space-3);
  }
</style>
