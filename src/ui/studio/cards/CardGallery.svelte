<script lang="ts">
  import { untrack } from 'svelte';
  import { labelOf } from '../../../fx/context';
  import { asObject, asText } from '../../../game/edits/keys';
  import Card from '../../card/Card.svelte';
  import { getEditor } from '../../forms/editor.svelte';
  import { counted } from '../../widgets/words';
  import { studioHref } from '../links';
  import type { CardList } from './card-list.svelte';
  import { rowsInView } from './window';

  /** In pixels. */
  const [NARROWEST, GAP, CAPTION] = [144, 12, 24];

  let { list }: { list: CardList } = $props();

  const editor = getEditor();
  let width = $state(0);
  let height = $state(0);
  let scrolled = $state(0);

  const columns = $derived(Math.max(2, Math.floor(width / (NARROWEST + GAP))));
  const cardWidth = $derived(Math.floor(width / columns) - GAP);
  const rowHeight = $derived(Math.ceil((cardWidth * 88) / 63) + CAPTION + GAP);
  const rows = $derived(Math.ceil(list.ids.length / columns));
  const { first, end } = $derived(
    width > 0 ? rowsInView(scrolled, height, rowHeight, rows, 1) : { first: 0, end: 0 },
  );
  const drawn = $derived(list.ids.slice(first * columns, end * columns));
  const faces = $derived(editor.facesOf(drawn));

  function comeBack(box: HTMLElement): void {
    if (width > 0) box.scrollTop = untrack(() => list.scrolled.gallery);
  }

  function captionOf(id: string, copies = ''): string {
    const zone = asText(asObject(list.cards[id]).zone);
    if (!zone) return 'From decks or effects';
    return `${/^\d+$/.test(copies) ? `×${copies}` : 'ƒx'} in ${editor.labels.zone.get(zone) ?? zone}`;
  }
</script>

<div
  class="gallery"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (list.scrolled.gallery = scrolled = currentTarget.scrollTop)}
  {@attach comeBack}
>
  <ul
    class="plain-list"
    style:height="{width > 0 ? rows * rowHeight : 0}px"
    style:padding-top="{first * rowHeight}px"
    style:grid-template-columns="repeat({columns}, 1fr)"
    style:grid-auto-rows="{rowHeight}px"
    style:--card-medium="{cardWidth}px"
  >
    {#each drawn as id (id)}
      {const face = $derived(faces.get(id))}
      {const problems = $derived(editor.problemsUnder(['cards', id]))}
      <li>
        <Card face={face ?? null} />
        <p class={['hint truncated', problems[0]?.severity]}>
          {problems.length > 0 ? counted(problems.length, 'problem') : captionOf(id, face?.copies)}
        </p>
        <a
          href={studioHref(editor.session.id, 'cards', 'edit', id)}
          aria-label={`Edit ${labelOf(id, list.cards[id])}`}
        ></a>
      </li>
    {/each}
  </ul>
  {#if list.ids.length === 0}
    <p class="muted">
      {list.total > 0 ? 'No card matches.' : 'No cards yet. Add one above, or paste a list into the grid.'}
    </p>
  {/if}
</div>

<style>
  .gallery {
    height: max(24rem, 100dvh - 13.5rem);
    margin: 0 -6px calc(-1 * var(--space-6));
    overflow: hidden scroll;
    overflow-anchor: none;
  }

  ul {
    display: grid;
  }

  li {
    position: relative;
    min-width: 0;
    padding: 4px 6px;
  }

  li p {
    margin-top: var(--space-1);
    text-align: center;
  }

  a {
    position: absolute;
    inset: 0 2px 6px;
    border-radius: var(--radius-lg);
    outline-offset: -2px;
  }

  a:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
