<script lang="ts">
  import Grid from '@lucide/svelte/icons/table-2';
  import Gallery from '@lucide/svelte/icons/layout-grid';
  import Spade from '@lucide/svelte/icons/spade';
  import TextIcon from '@lucide/svelte/icons/spell-check';
  import { asObject } from '../../../game/edits/keys';
  import AssistButton from '../../assist/AssistButton.svelte';
  import AddByName from '../../forms/AddByName.svelte';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import { navigate } from '../../router.svelte';
  import SheetButtons from '../../sheets/SheetButtons.svelte';
  import Texts from '../../texts/Texts.svelte';
  import Button from '../../widgets/Button.svelte';
  import { counted } from '../../widgets/words';
  import { studioHref } from '../links';
  import Part from '../Part.svelte';
  import { CardList } from './card-list.svelte';
  import CardEditor from './CardEditor.svelte';
  import CardGallery from './CardGallery.svelte';
  import CardGrid from './CardGrid.svelte';
  import StandardDeckDialog from './StandardDeckDialog.svelte';
  import PictureDrop from './PictureDrop.svelte';

  const VIEWS = [
    { id: 'gallery', label: 'Gallery', icon: Gallery },
    { id: 'grid', label: 'Grid', icon: Grid },
    { id: 'texts', label: 'Texts', icon: TextIcon },
  ];

  let { path }: { path: string[] } = $props();

  const editor = getEditor();
  const list = new CardList(editor);
  let addingDeck = $state(false);
  const [view = 'gallery', edited] = $derived(path);

  $effect(() => {
    if (view !== 'edit') list.view = view;
  });

  /** A new card starts where the last one does, since cards are usually made in runs. */
  function onadd(label: string): void {
    const { zone } = asObject(Object.values(list.cards).at(-1));
    const id = editor.add(SECTIONS.cards, label, zone === undefined ? { label } : { label, zone });
    if (!id) return;
    list.query = '';
    if (view !== 'grid') navigate(studioHref(editor.session.id, 'cards', 'edit', id));
  }
</script>

{#if view === 'edit' && edited !== undefined}
  {#key edited}<CardEditor id={edited} {list} />{/key}
{:else}
  <Part title="Cards" at={['cards']}>
    {#snippet actions()}
      <AssistButton session={editor.session} task={{ kind: 'cards' }} />
      <Button icon={Spade} onclick={() => (addingDeck = true)}>Standard deck</Button>
      <PictureDrop />
      <SheetButtons gameId={editor.session.id} draft={editor.session.draft} />
    {/snippet}
    <div class="row">
      <nav class="row gap-1" aria-label="Views of the cards">
        {#each VIEWS as { id, label, icon } (id)}
          <Button
            {icon}
            variant={id === view ? 'default' : 'quiet'}
            aria-current={id === view ? 'page' : undefined}
            href={studioHref(editor.session.id, 'cards', id)}
          >
            {label}
          </Button>
        {/each}
      </nav>
      <input
        type="search"
        disabled={view === 'texts'}
        aria-label="Filter cards"
        placeholder="Filter"
        title="By name, type, zone or text"
        bind:value={list.query}
      />
      <span class="muted count" role="status">
        {list.ids.length < list.total ? `${list.ids.length} of ` : ''}{counted(list.total, 'design')}
      </span>
      <AddByName noun="card" {onadd} />
    </div>
    {#if view === 'grid'}<CardGrid {list} />{:else if view === 'texts'}
      <Texts
        problems={editor.problemsUnder(['cards'])}
        draft={editor.draft}
        onedit={(label, edit) => editor.edit(label, edit)}
        hrefOf={(id) => studioHref(editor.session.id, 'cards', 'edit', id)}
      />
    {:else}<CardGallery {list} />{/if}
  </Part>
  {#if addingDeck}<StandardDeckDialog onclose={() => (addingDeck = false)} />{/if}
{/if}

<style>
  .count {
    flex: 1;
    white-space: nowrap;
  }

  input {
    width: 8rem;
    flex: 0 1 9rem;
    min-width: 0;
  }
</style>
