<script lang="ts">
  import { labelOf } from '../../fx/context';
  import { entriesOf } from '../../fx/json';
  import type { Draft } from '../../game/draft';
  import { asObject, asText } from '../../game/edits/keys';
  import { generatedText } from '../../game/edits/wording';
  import { labelsOf } from '../../game/labels';
  import { textFault } from '../../game/text-checks';
  import CardRows from './CardRows.svelte';

  /** The designer's words beside what each card was built to do. */
  let { draft, hrefOf }: { draft: Draft; hrefOf: (card: string) => string } = $props();

  const labels = $derived(labelsOf(draft));
  const rows = $derived(
    entriesOf(draft.cards).flatMap(([id, entry]) => {
      const card = asObject(entry);
      const text = asText(card.text).trim();
      return text && !textFault(card) ? { id, label: labelOf(id, card), text } : [];
    }),
  );
</script>

{#if rows.length > 0}
  <section class="panel stack" aria-label="Built">
    <h3>Built <span class="hint">Your words, and what the card now does</span></h3>
    <CardRows {rows} {hrefOf}>
      {#snippet row({ id, text })}
        <bdi class="muted">{text}</bdi>
        <bdi>{generatedText(draft, labels, id) || 'Nothing: it is flavour.'}</bdi>
      {/snippet}
    </CardRows>
  </section>
{/if}
