<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { getEditor } from '../forms/editor.svelte';
  import Notes from '../forms/Notes.svelte';
  import Paged from '../widgets/Paged.svelte';
  import { counted } from '../widgets/words';
  import PlaceLink from './PlaceLink.svelte';

  const { checker } = getEditor();

  const { problems, findings, trials, ruleTests, stage, failure } = $derived(checker);
  const passing = $derived(ruleTests.filter(({ failures }) => failures.length === 0).length);
  const errors = $derived(problems.filter(({ severity }) => severity === 'error').length);
  const warnings = $derived(problems.length - errors);
  const unfinished = $derived(trials?.results.filter(({ finished }) => !finished).length ?? 0);
  const headline = $derived.by(() => {
    const counts = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')];
    if (problems.length > 0) return counts.filter(Boolean).join(', ');
    if (trials?.failure) return 'The trial games failed';
    return unfinished > 0 ? `${counted(unfinished, 'trial game')} did not finish` : '';
  });

  const played = $derived.by(() => {
    if (!findings) return '';
    if (!findings.playable) return 'Trial games start once there are no errors.';
    if (!trials) return 'Playing a few trial games…';
    if (trials.failure) return `The trial games were stopped: ${trials.failure}.`;
    const turns = trials.results.filter(({ finished }) => finished).map((result) => result.turns);
    const [least, longest] = [Math.min(...turns), Math.max(...turns)];
    const length =
      turns.length === 0
        ? ''
        : `, in ${least === longest ? counted(least, 'turn') : `${least}–${longest} turns`}`;
    // A game that Baseline bots leave unfinished has a warning of its own.
    const why =
      unfinished > 0 && problems.length === 0 ? ' Random play reached the turn limit in the rest.' : '';
    return `${turns.length} of ${counted(trials.results.length, 'trial game')} reached an ending${length}.${why}`;
  });
</script>

<section class="panel" aria-label="Problems" aria-busy={stage === 'checking'}>
  <p class={['headline', { clear: findings && !headline && !failure }]} role="status">
    {#if failure}
      The checker stopped: {failure}. The next edit tries again.
    {:else if headline}
      {headline}
    {:else if findings}
      <CircleCheck size={16} aria-hidden="true" /> No problems
    {:else}
      Checking…
    {/if}
  </p>
  <p class="hint">{played}</p>
  {#if ruleTests.length > 0}
    <p class="hint">Rule tests that pass: {passing} of {ruleTests.length}.</p>
  {/if}
  {#if problems.length > 0}
    <Paged items={problems} first={25}>
      {#snippet item(problem)}
        <li class="stack">
          <PlaceLink class="stretched-link" path={problem.path} /><Notes problems={[problem]} />
        </li>
      {/snippet}
    </Paged>
  {/if}
</section>

<style>
  section {
    padding: var(--space-3);
    overflow-y: auto;
  }

  .headline {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-weight: 600;
  }

  .clear {
    color: var(--good);
  }

  li {
    position: relative;
    gap: 2px;
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  li > :global(a) {
    color: inherit;
    font-weight: 500;
    text-decoration-color: var(--line-strong);
  }

  li:hover > :global(a) {
    color: var(--accent);
  }

  @media (width < 70rem) {
    section {
      max-height: 10rem;
      padding-block: var(--space-2);
    }
  }
</style>
