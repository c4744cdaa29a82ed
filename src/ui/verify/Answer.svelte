<script lang="ts">
  import type { VerifyReport } from '../../lab/report';
  import Badge from '../lab/Badge.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import NextSteps from './NextSteps.svelte';
  import { answers, QUESTIONS, shortAnswer } from './questions';

  let { gameId, report, setup }: { gameId: string; report: VerifyReport; setup: string } = $props();

  const running = $derived(report.status === 'running');
  // The scope has a notice of its own.
  const others = $derived(
    report.summary.filter(
      (sentence) => sentence.about !== 'scope' && !QUESTIONS.some((question) => answers(question, sentence)),
    ),
  );
  const warnings = $derived(others.filter(({ tone }) => tone !== 'note'));
  const notes = $derived(others.filter(({ tone }) => tone === 'note'));
</script>

<section class="panel" aria-label="Answer" aria-busy={running}>
  <h2>{running ? 'The answer so far' : report.headline.text}</h2>
  {#if setup}<p class="muted">{setup}</p>{/if}
  {#if warnings.length > 0}<Sentences sentences={warnings} />{/if}
  {#each QUESTIONS as question (question)}
    {const findings = $derived(report.summary.filter((sentence) => answers(question, sentence)))}
    {const answer = $derived(shortAnswer(findings, report.status === 'complete'))}
    <div class="question">
      <h3>
        {question.text}
        {#if answer}<Badge {...answer} />{/if}
      </h3>
      {#if findings.length > 0}
        <Sentences sentences={findings} />
      {:else}
        <p class="muted">{running ? question.method : 'Not measured.'}</p>
      {/if}
    </div>
  {/each}
  {#if notes.length > 0}<div class="notes muted"><Sentences sentences={notes} /></div>{/if}
  {#if report.status === 'complete'}<NextSteps {gameId} {report} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: clamp(var(--space-3), 3vw, var(--space-5));
  }

  .question,
  .notes {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .question {
    display: grid;
    align-items: start;
    gap: var(--space-2) var(--space-5);
  }

  h3 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .notes {
    font-size: var(--text-sm);
  }

  @media (width >= 48rem) {
    .question {
      grid-template-columns: 18rem minmax(0, 1fr);
    }
  }
</style>
