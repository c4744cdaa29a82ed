<script lang="ts">
  import type { Entry } from '../../../game/edits/entries';
  import { asList, asObject } from '../../../game/edits/keys';
  import { describeStep } from '../../../game/edits/step-english';
  import { compiledVerb } from '../../../game/edits/wording';
  import { OFFER_BLOCKS } from '../../../game/format/offers';
  import { STEP_BLOCKS } from '../../../game/steps';
  import { getEditor } from '../../forms/editor.svelte';

  let { verb }: { verb: Entry } = $props();

  const editor = getEditor();
  const context = $derived(editor.contextAt(verb.keys));
  const compiled = $derived(compiledVerb(editor.draft, editor.labels, verb.value));

  /** The lists of steps inside a step, each with what leads into it. */
  function branchesOf(step: unknown): [lead: string, steps: unknown[]][] {
    const { then, else: otherwise, steps, options } = asObject(step);
    const branches: [string, unknown][] = [
      ['', then ?? steps],
      ['Otherwise:', otherwise],
      ...asList(options).map((option): [string, unknown] => [
        `${String(asObject(option).label)}:`,
        asObject(option).steps,
      ]),
    ];
    return branches.flatMap(([lead, inner]) => (asList(inner).length > 0 ? [[lead, asList(inner)]] : []));
  }
</script>

{#snippet list(steps: unknown[])}
  <ol>
    {#each steps as step, index (index)}
      {const { title, summary } = $derived(describeStep(STEP_BLOCKS, step, context))}
      <li>
        <strong>{title}</strong>
        <span class="muted">{summary}</span>
        {#each branchesOf(step) as [lead, inner], branch (branch)}
          {#if lead}<p>{lead}</p>{/if}
          {@render list(inner)}
        {/each}
      </li>
    {/each}
  </ol>
{/snippet}

{#if compiled}
  {const offer = $derived(describeStep(OFFER_BLOCKS, compiled.offer, context))}
  <div class="compiled">
    <p>Offer: <strong>{offer.title}</strong> <span class="muted">{offer.summary}</span></p>
    {@render list(asList(compiled.steps))}
    <details>
      <summary class="muted">As JSON</summary>
      <pre>{JSON.stringify(compiled, null, 2)}</pre>
    </details>
  </div>
{:else}
  <p class="muted">It compiles once its errors are mended.</p>
{/if}

<style>
  .compiled {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-sm);
  }

  strong {
    font-weight: 600;
  }

  ol {
    margin: var(--space-1) 0;
    padding-inline-start: var(--space-5);
  }

  pre {
    margin: var(--space-1) 0 0;
    font: var(--text-xs) / 1.4 var(--font-mono);
    white-space: pre-wrap;
  }
</style>
