<script lang="ts">
  import { entriesOf, isObject } from '../../fx/json';
  import { named } from '../../game/build';
  import type { CompiledGame } from '../../game/compile';
  import type { Draft } from '../../game/draft';

  let { draft, compiled }: { draft: Draft; compiled: CompiledGame } = $props();

  // The file has the designer's order and the verbs that are off; a file with none gets the built-in ones.
  const entries = $derived(
    draft.action_definitions === undefined
      ? (compiled.definition?.verbs ?? []).map((verb): [string, unknown] => [verb.id, verb])
      : entriesOf(draft.action_definitions),
  );

  const verbs = $derived(
    entries.map(([id, verb]) => ({
      ...named(id, isObject(verb) && typeof verb.label === 'string' ? { label: verb.label } : {}),
      enabled: !isObject(verb) || verb.enabled !== false,
      summary: compiled.summaries[`action_definitions.${id}`],
    })),
  );
</script>

<section class="panel stack" aria-labelledby="verbs">
  <h2 id="verbs">What a player can do</h2>
  {#if verbs.length === 0}
    <p class="muted">There are no verbs to show yet.</p>
  {:else}
    <dl>
      {#each verbs as { id, label, summary, enabled } (id)}
        <div>
          <dt dir="auto">
            {label}
            {#if !enabled}<span class="chip">off</span>{/if}
          </dt>
          <dd class="muted" dir="auto">{summary}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</section>

<style>
  h2 {
    font-size: var(--text-lg);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.8fr);
    gap: var(--space-3);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  div:last-child {
    padding-bottom: 0;
  }

  dt {
    font-weight: 600;
  }
</style>
