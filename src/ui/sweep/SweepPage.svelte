<script lang="ts">
  import { TRAINED } from '../../bots/registry';
  import { listNumbers, type NumberField as GameNumber } from '../../game/changes/numbers';
  import type { Definition } from '../../game/definition';
  import { listMetrics, type MetricInfo } from '../../lab/compare/catalog';
  import { lineUpsFor } from '../../lab/compare/line-ups';
  import type { SweepGoal } from '../../lab/sweep/recommendation';
  import { planSweep, valuesBetween } from '../../lab/sweep/plan';
  import { sweepDocument } from '../../lab/sweep/document';
  import type { SweepSettings } from '../../lab/sweep/sweep';
  import type { TabProps } from '../game/tabs';
  import { compareFormOf } from '../lab/compare-form.svelte';
  import CompareFields from '../lab/CompareFields.svelte';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import NumberPicker from '../lab/NumberPicker.svelte';
  import { LAB_TAB } from '../lab/pages';
  import { formOf } from '../lab/play-form.svelte';
  import { recordsOf } from '../lab/records';
  import { sweepFormOf, type GivenRange } from './sweep-form';
  import SweepGoalFields from './SweepGoalFields.svelte';

  const intro = {
    title: 'What should this number be?',
    lead: 'Pick a cost, a hand size or a starting value. Sweep plays the game at each value on the same deals, and charts any figure against it. Give it a goal, and it recommends a value. The value that you choose becomes an experiment.',
  };

  const NO_NUMBER = 'This game spells out no number that could be varied.';

  let tab: TabProps = $props();

  const compare = $derived(compareFormOf(tab.game.id, 'sweep', TRAINED));
  const chosen = $derived(sweepFormOf(tab.game.id));
  const { path } = $derived(chosen);

  const form = $derived(formOf(tab.game.id));
  const numbers = $derived(listNumbers(tab.game.draft));
  const field = $derived(
    numbers.find((other) => other.path === path) ?? numbers.find(({ value }) => value > 1) ?? numbers.at(0),
  );

  const given = $derived(field?.path === path ? chosen.given : {});

  /** Two steps to each side of the present value, and never across zero. */
  function rangeAround({ value }: GameNumber): Record<'from' | 'to' | 'step', number> {
    const step = Math.abs(value) >= 40 ? 5 * Math.round(Math.abs(value) / 40) : Math.abs(value) >= 16 ? 2 : 1;
    const below = value < 0 ? 2 : Math.min(2, Math.floor(value / step));
    return { from: value - below * step, to: value + (4 - below) * step, step };
  }

  /** They depend on the player count and on the line-up, but not on which bot it is. */
  function metricsOf(definition: Definition): MetricInfo[] {
    const { players, bots } = compare.settings(definition, form);
    const lineUps = lineUpsFor([definition], { players, bots: bots && bots.map(() => 'baseline') });
    return listMetrics([definition], lineUps);
  }

  /** A goal whose figure these settings do not measure is set aside. */
  function goalOf(definition: Definition): SweepGoal | null {
    const { goal } = chosen;
    return goal && metricsOf(definition).some(({ id }) => id === goal.metric) ? { ...goal } : null;
  }

  function settingsOf(definition: Definition): SweepSettings {
    if (!field) throw new Error(NO_NUMBER);
    const usual = rangeAround(field);
    const values = valuesBetween(given.from ?? usual.from, given.to ?? usual.to, given.step ?? usual.step);
    const goal = goalOf(definition) ?? undefined;
    return { ...compare.settings(definition, form), goal, ...planSweep(tab.game.draft, field.path, values) };
  }

  /** A range belongs to one number, so giving it also settles which. */
  function give(to: string, key: keyof GivenRange, value: number | null): void {
    chosen.given = { ...given, [key]: value };
    chosen.path = to;
  }

  function pick(picked: string): void {
    chosen.path = picked;
    chosen.given = {};
  }
</script>

<LabScreen {...tab} kind="sweep" under={LAB_TAB} action="Sweep" {intro} describe={sweepDocument} {settingsOf}>
  {#snippet mainFields(definition)}
    {#if field}
      <NumberPicker {numbers} {field} onpick={pick} />
      {#each [['from', 'From'], ['to', 'To'], ['step', 'Step']] as const as [key, label] (key)}
        <NumberField
          {label}
          step="any"
          placeholder={String(rangeAround(field)[key])}
          bind:value={() => given[key] ?? null, (value) => give(field.path, key, value)}
        />
      {/each}
      <SweepGoalFields
        metrics={metricsOf(definition)}
        goals={recordsOf(tab.game.draft, 'goals').records}
        goal={goalOf(definition)}
        onchange={(goal) => (chosen.goal = goal)}
      />
    {:else}
      <p class="muted">{NO_NUMBER}</p>
    {/if}
  {/snippet}

  {#snippet fields(definition)}<CompareFields {compare} {form} {definition} />{/snippet}
</LabScreen>
