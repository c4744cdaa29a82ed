<script lang="ts">
  import { backsOf } from '../../../files/print/backs';
  import { entriesIn } from '../../../game/edits/entries';
  import { pathOf } from '../../../game/edits/keys';
  import { facesOf } from '../../../game/edits/wording';
  import { ATTRIBUTE_STYLE_FIELDS, CARD_STYLE } from '../../../game/format/card-style';
  import { SECTIONS } from '../../../game/format/sections';
  import Card from '../../card/Card.svelte';
  import { getEditor } from '../../forms/editor.svelte';
  import Fields from '../../forms/Fields.svelte';
  import Part from '../Part.svelte';

  const SAMPLES = 3;

  const editor = getEditor();
  const cards = $derived(entriesIn(editor.draft, SECTIONS.cards));
  const samples = $derived(cards.filter((_, index) => index % Math.ceil(cards.length / SAMPLES) === 0));
  const faces = $derived(
    facesOf(
      editor.draft,
      editor.labels,
      samples.map(({ id }) => id),
    ),
  );
  const backs = $derived(backsOf(editor.draft));
  const attributes = $derived(entriesIn(editor.draft, SECTIONS.attributes));
</script>

<Part
  title="Look & backs"
  about="A card or a type can have its own layout and size, and a deck or a zone its own back. Left automatic, a card with a suit and a rank is a playing card."
  at={['card_style']}
>
  <div class="row samples">
    {#each faces.values() as face (face.id)}<Card {face} />{/each}
    {#each backs.all as back, index (index)}<Card face={null} {back} />{/each}
  </div>
  <div class="panel"><Fields at={['card_style']} fields={CARD_STYLE.fields} /></div>
</Part>
{#if attributes.length > 0}
  <Part
    title="Where attributes are printed"
    about="One that is blank is left off a card, and so is one that is 0, apart from a cost."
  >
    {#each attributes as { id, label, keys } (id)}
      <div class="panel stack" role="group" aria-label={label} data-path={pathOf(keys)}>
        <h3><bdi>{label}</bdi></h3>
        <Fields at={keys} fields={ATTRIBUTE_STYLE_FIELDS} />
      </div>
    {/each}
  </Part>
{/if}

<style>
  .samples {
    align-items: start;
    gap: var(--space-3);
  }
</style>
