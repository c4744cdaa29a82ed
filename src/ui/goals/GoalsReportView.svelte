<script lang="ts">
  import { FORMATS, PLAIN_TERMS } from '../../lab/compare/catalog';
  import { describeTarget, plural, range } from '../../lab/figures';
  import { goalFindings, goalsHeadline, type GoalsReport } from '../../lab/goals/goals';
  import { VERDICT_LABELS } from '../../lab/terms';
  import Badge from '../lab/Badge.svelte';
  import Section from '../lab/Section.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import { VERDICT_TONES } from '../lab/tones';
  import Term from '../widgets/Term.svelte';

  let { report }: { report: GoalsReport } = $props();
</script>

<Section title={goalsHeadline(report)}><Sentences sentences={goalFindings(report)} /></Section>

<Section title="By player count">
  {#snippet lead()}A goal passes when its whole 95% interval is inside it.{/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroll" role="group" aria-label="Goals by player count" tabindex="0">
    <table aria-label="Goals by player count">
      <thead>
        <tr>
          <th scope="col">Goal</th>
          {#each report.players as players (players)}<th scope="col">{plural(players, 'player')}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each report.goals as { metric, target, checks }, index (index)}
          {const { label, unit, explanation } = $derived(PLAIN_TERMS[metric])}
          <tr>
            <th scope="row">
              <Term {explanation}>{label}</Term>
              <p class="muted">{describeTarget(target, FORMATS[unit])}</p>
            </th>
            {#each report.players as players (players)}
              {const check = $derived(checks.find((other) => other.players === players))}
              <td>
                {#if check && check.value !== null}
                  <span class="numeric">{FORMATS[unit](check.value)}</span>
                  <Badge tone={VERDICT_TONES[check.verdict]} text={VERDICT_LABELS[check.verdict]} />
                  <p class="muted numeric">{range(check.interval, FORMATS[unit])}</p>
                {:else}
                  –
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Section>

<style>
  .scroll {
    overflow-x: auto;
  }

  th,
  td {
    white-space: nowrap;
  }

  th:first-child {
    padding-inline-start: 0;
  }

  p {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  span {
    margin-inline-end: var(--space-1);
  }
</style>
