<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { labelOf } from '../../../fx/context';
  import { own } from '../../../fx/json';
  import { asObject, pathOf } from '../../../game/edits/keys';
  import FairPrice from '../../audit/FairPrice.svelte';
  import Card from '../../card/Card.svelte';
  import FitNotes from '../../card/FitNotes.svelte';
  import { CARD_FIELDS } from '../../../game/format/cards';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import Fields from '../../forms/Fields.svelte';
  import Notes from '../../forms/Notes.svelte';
  import { navigate, replaceRoute } from '../../router.svelte';
  import TypedText from '../../texts/TypedText.svelte';
  import Button from '../../widgets/Button.svelte';
  import Menu from '../../widgets/Menu.svelte';
  import { entryMenu } from '../entry-menu';
  import EntryDialogs from '../EntryDialogs.svelte';
  import { studioHref } from '../links';
  import type { CardList } from './card-list.svelte';

  let { id, list }: { id: string; list: CardList } = $props();

  const FIELDS = { ...CARD_FIELDS, text: { ...CARD_FIELDS.text, noForm: true } };

  const editor = getEditor();
  let dialogs: EntryDialogs;

  const keys = $derived(['cards', id]);
  const card = $derived(own(list.cards, id));
  const entry = $derived({ id, keys, label: labelOf(id, card), value: asObject(card) });
  const face = $derived(editor.facesOf([id]).get(id));
  const index = $derived(list.ids.indexOf(id));
  const hrefOf = (other?: string): string =>
    studioHref(
      editor.session.id,
      'cards',
      ...(other === undefined ? [list.view || 'gallery'] : ['edit', other]),
    );
  const items = $derived(
    entryMenu(editor, SECTIONS.cards, entry, {
      dialogs: () => dialogs,
      onduplicate: (copy) => navigate(hrefOf(copy)),
    }),
  );
</script>

{#snippet neighbour(by: number, label: string, icon: typeof ChevronLeft)}
  {const other = $derived(index < 0 ? undefined : list.ids[index + by])}
  <Button
    variant="quiet"
    {icon}
    aria-label={label}
    title={label}
    disabled={!other}
    href={other && hrefOf(other)}
  />
{/snippet}

<section class="stack" aria-label="Card editor" data-path={pathOf(keys)}>
  <div class="inline gap-1">
    <Button variant="quiet" icon={ArrowLeft} href={hrefOf()} aria-label="All cards" title="All cards" />
    <h2 class="grow"><bdi>{entry.label}</bdi></h2>
    {#if card !== undefined}
      {@render neighbour(-1, 'Previous card', ChevronLeft)}
      {@render neighbour(1, 'Next card', ChevronRight)}
      <Menu label="Actions for this card" {items} />
    {/if}
  </div>
  {#if card === undefined}
    <p class="muted">The game has no such card now.</p>
  {:else}
    <Notes problems={editor.problemsAt(keys)} />
    <div class="editor stack gap-4">
      <div class="face">
        {#if face}<Card {face} /><FitNotes {face} />{/if}
        <FairPrice {id} />
      </div>
      <div class="panel stack"><TypedText {id} /><Fields at={keys} fields={FIELDS} /></div>
    </div>
  {/if}
</section>
<EntryDialogs
  bind:this={dialogs}
  section={SECTIONS.cards}
  onchange={(renamed) => replaceRoute(hrefOf(renamed))}
/>

<style>
  section {
    container-type: inline-size;
  }

  .editor {
    align-items: start;
  }

  .face {
    --card-medium: clamp(12.5rem, 26cqi, 17rem);
    justify-self: center;
  }

  @container (width > 40rem) {
    .editor {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .face {
      position: sticky;
      top: calc(var(--bar-height) + var(--space-5));
      order: 1;
    }
  }
</style>
