<script lang="ts">
  import { PATTERNS, type VerifyReport } from '../../lab/report';
  import { MIN_GAMES_FOR_VERDICT } from '../../lab/statistics';
  import { PATTERN_TERMS } from '../../lab/terms';
  import Badge from '../lab/Badge.svelte';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';

  let { report }: { report: VerifyReport } = $props();

  const checked = $derived(
    report.status === 'complete' && report.matchups.every(({ games }) => games >= MIN_GAMES_FOR_VERDICT),
  );
</script>

<Section title="Failure patterns">
  {#snippet lead()}Four common ways for a game to go wrong.{/snippet}
  <Columns>
    {#each PATTERNS as id (id)}
      {const { label, explanation } = $derived(PATTERN_TERMS[id])}
      {const found = $derived(report.patterns.filter((pattern) => pattern.id === id))}
      <div>
        <h3>
          {label}
          {#if found.length > 0}
            <Badge tone="bad" text="Found" />
          {:else if checked}
            <Badge tone="good" text="Not found" />
          {:else}
            <Badge tone="unclear" text="Not fully checked" />
          {/if}
        </h3>
        {#each found as { message }, index (index)}<p>{message}</p>{:else}<p class="muted">
            {explanation}
          </p>{/each}
      </div>
    {/each}
  </Columns>
</Section>

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
