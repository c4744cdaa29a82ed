<script lang="ts">
  import { statementsText } from '../../assist/rulebook/statements';
  import { compileGame } from '../../game/compile';
  import { asText } from '../../game/edits/keys';
  import { summarizeRules } from '../../game/rules-summary';
  import CardGallery from '../overview/CardGallery.svelte';
  import type { Attempt } from './drafting.svelte';

  /** All that a proposed game holds, in the words that Verb Forge has for it, beside the designer's own. */
  let { attempt, rules }: { attempt: Attempt; rules: string } = $props();

  const { draft, trials } = $derived(attempt.examination);
  const { faces, approximations } = $derived(compileGame(draft));
  const { sections } = $derived(summarizeRules(draft, []));
</script>

<div class="review">
  <div class="stack">
    <section class="stack" aria-labelledby="approximations">
      <h2 id="approximations">Where it departs from your rules</h2>
      {#if approximations.length > 0}
        <ul>
          {#each approximations as { message }, index (index)}<li dir="auto">{message}</li>{/each}
        </ul>
      {:else}
        <p class="muted">The model lists nothing that it left out, changed or assumed.</p>
      {/if}
    </section>
    <section class="stack" aria-labelledby="as-built">
      <h2 id="as-built">The game as it is built</h2>
      {#if draft.brief}<p dir="auto">{asText(draft.brief)}</p>{/if}
      {#each sections as { title, ordered, lines } (title)}
        <div>
          <h3>{title}</h3>
          <svelte:element this={ordered ? 'ol' : 'ul'}>
            {#each lines as { term, text }, index (index)}
              <li>
                {#if term}<strong><bdi>{term}</bdi>.</strong>{/if}
                {text}
              </li>
            {/each}
          </svelte:element>
        </div>
      {/each}
    </section>
    {#if trials}
      <details>
        <summary>How a trial game began</summary>
        <pre>{trials.opening}</pre>
      </details>
    {/if}
    <details>
      <summary>Every value, as the model wrote it</summary>
      <pre class="listing">{statementsText(attempt.statements)}</pre>
    </details>
  </div>
  {#if rules.trim()}
    <section class="panel stack rules" aria-labelledby="your-rules">
      <h2 id="your-rules">Your rules</h2>
      <pre dir="auto">{rules}</pre>
    </section>
  {/if}
</div>
<CardGallery {faces} />

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: var(--space-5);
    margin-block: var(--space-4);
    overflow-wrap: anywhere;
  }

  ul,
  ol {
    margin: var(--space-1) 0 0;
    padding-inline-start: var(--space-5);
  }

  pre:not(.listing) {
    margin: var(--space-1) 0 0;
    font: inherit;
    font-size: var(--text-sm);
    white-space: pre-wrap;
  }

  @media (width < 56rem) {
    .review {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
