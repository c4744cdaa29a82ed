<script lang="ts">
  import type { VerbSummary } from '../../game/compile';

  let { verbs }: { verbs: VerbSummary[] } = $props();
</script>

<section class="panel stack" aria-labelledby="verbs">
  <h2 class="text-lg" id="verbs">What a player can do</h2>
  {#if verbs.length === 0}
    <p class="muted">This game has no verbs yet.</p>
  {:else}
    <dl class="ruled-list flush">
      {#each verbs as { id, label, summary, enabled } (id)}
        <div>
          <dt class="semibold" dir="auto">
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
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.8fr);
    gap: var(--space-3);
    font-size: var(--text-sm);
  }
</style>
