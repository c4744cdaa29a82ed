<script lang="ts">
  import type { VerifyReport } from '../../lab/report';
  import Badge from '../lab/Badge.svelte';
  import Columns from '../lab/Columns.svelte';
  import Sentences from '../lab/Sentences.svelte';

  let { report, setup }: { report: VerifyReport; setup: string } = $props();

  const { text, passed, failed, unclear } = $derived(report.headline);
  // The scope has a notice of its own.
  const sentences = $derived(report.summary.filter(({ about }) => about !== 'scope'));
  const concerns = $derived(sentences.filter(({ tone }) => tone === 'bad' || tone === 'unclear'));
  const strengths = $derived(sentences.filter(({ tone }) => tone === 'good'));
  const notes = $derived(sentences.filter(({ tone }) => tone === 'note'));
</script>

<section class="panel" aria-label="Answer" aria-busy={report.status === 'running'}>
  <h2>{text}</h2>
  <p class="counts">
    {#if report.status === 'running'}<span class="muted">So far:</span>{/if}
    {#if passed > 0}<Badge tone="good" text="{passed} met" />{/if}
    {#if failed > 0}<Badge tone="bad" text="{failed} missed" />{/if}
    {#if unclear > 0}<Badge tone="unclear" text="{unclear} unclear" />{/if}
    <span class="muted">{setup}</span>
  </p>
  <Columns>
    {#if concerns.length > 0}<Sentences sentences={concerns} />{/if}
    {#if strengths.length > 0}<Sentences sentences={strengths} />{/if}
  </Columns>
  {#if notes.length > 0}<div class="notes muted"><Sentences sentences={notes} /></div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    padding: clamp(var(--space-3), 3vw, var(--space-5));
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  .notes {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
</style>
