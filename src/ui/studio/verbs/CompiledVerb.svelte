<script lang="ts">
  import { capitalize } from '../../../fx/english';
  import type { Entry } from '../../../game/edits/entries';
  import { compiledVerb } from '../../../game/edits/wording';
  import { blockOf } from '../../../game/format/blocks';
  import { OFFER_BLOCKS } from '../../../game/format/offers';
  import { fillSteps, wordOffer } from '../../../game/step-wording';
  import { STEP_BLOCKS } from '../../../game/steps';
  import { getEditor } from '../../forms/editor.svelte';

  let { verb }: { verb: Entry } = $props();

  const editor = getEditor();
  const context = $derived(editor.contextAt(verb.keys));
  const compiled = $derived(compiledVerb(editor.draft, editor.labels, verb.value));
</script>

{#if compiled}
  <div class="well text-sm">
    <p>
      Offer: <strong class="semibold">{blockOf(OFFER_BLOCKS, compiled.offer)?.label}</strong>
      <span class="muted">{capitalize(wordOffer(compiled.offer, context))}</span>
    </p>
    <ol>
      {#each compiled.steps as step, index (index)}
        <li>
          <strong class="semibold">{blockOf(STEP_BLOCKS, step)?.label}</strong>
          <span class="muted">{capitalize(fillSteps([step], context).text)}</span>
        </li>
      {/each}
    </ol>
    <details>
      <summary class="muted">As JSON</summary>
      <pre class="listing">{JSON.stringify(compiled, null, 2)}</pre>
    </details>
  </div>
{:else}
  <p class="muted">It compiles once its errors are mended.</p>
{/if}

<style>
  ol {
    margin: var(--space-1) 0;
    padding-inline-start: var(--space-5);
  }
</style>
