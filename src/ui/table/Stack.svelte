<!-- A zone put away small: its top card and its count. It opens to show what the viewer may know of it. -->
<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { counted } from '../widgets/words';
  import type { Size } from './band-fit';
  import { getBoard } from './board-context';
  import { cardLook } from './card-look';
  import Count from './Count.svelte';
  import type { ShownPlace } from './scene';
  import SizedCard from './SizedCard.svelte';
  import { placeName } from './wording';

  /** With no size it is a name and a count. */
  let { place, size }: { place: ShownPlace; size?: Size } = $props();

  const board = getBoard();
  const { cards, zone } = $derived(place);
  const top = $derived(zone.visibility === 'nobody' || place.look === 'hand' ? undefined : cards.at(0));
  const face = $derived(top ? cardLook(board.game, board.scene.seen, top.card).face : null);
  const back = $derived(board.game.backOf(place.where));
  const offered = $derived(!board.scene.seen.pending && cards.some(({ actions }) => actions.length > 0));
  const known = $derived(
    face || zone.visibility === 'top' ? 0 : cards.filter(({ ids }) => ids.length > 0).length,
  );
  // A phone has room only for the stacks whose top card is part of the game.
  const slim = $derived(!size || (board.narrow && (zone.scope === 'player' || zone.out_of_game || !face)));
  const name = $derived(capitalize(placeName(board.game, board.seating, place.where)));
</script>

<button
  class={['plain-button', { offered, slim }]}
  style:width={slim ? undefined : `${size?.width}px`}
  aria-label="{name}, {counted(cards.length, 'card')}{known ? `, ${known} known` : ''}"
  title={name}
  onclick={() => board.inspect(place)}
  onpointerenter={({ pointerType }) => top && face && pointerType === 'mouse' && board.preview(top)}
  onpointerleave={() => board.preview(null)}
>
  {#if slim}
    <span data-place={place.key}>
      {zone.label} <b class="numeric">{cards.length}</b>{known ? ` (${known} seen)` : ''}
    </span>
  {:else if size}
    <span class="label truncated">{zone.label}</span>
    <div
      class={['top', { empty: cards.length === 0, several: cards.length > 1, fan: place.look === 'hand' }]}
      style:height="{size.height}px"
      style:--back={back.color}
      data-place={place.key}
    >
      {#if cards.length > 0}<SizedCard {face} {back} {size} />{/if}
      <Count text={cards.length} />
      {#if known > 0 && known < cards.length}<span class="known">{known} seen</span>{/if}
    </div>
  {/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }

  .slim {
    align-self: end;
    align-content: center;
    min-height: calc(var(--control) - 0.75rem);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-xs);
  }

  b {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--sunken);
  }

  .label {
    height: 18px;
    margin-inline: -3px;
    color: var(--muted);
    font-size: 0.625rem;
    letter-spacing: -0.02em;
    line-height: 15px;
  }

  .top {
    position: relative;
    border-radius: 7px;
  }

  .empty {
    border: 1px dashed var(--line-strong);
  }

  .several {
    box-shadow: 2px 2px 0 var(--line-strong);
  }

  .fan.several::before {
    position: absolute;
    inset: 0;
    border-radius: 7px;
    background: var(--back, #a5603c);
    content: '';
    rotate: -9deg;
  }

  .offered .top,
  .offered.slim {
    box-shadow: 0 0 0 2px var(--offer);
  }

  .known {
    position: absolute;
    top: 30%;
    left: 50%;
    padding: 0 0.35em;
    border-radius: 1em;
    font-size: 0.6875rem;
    background: var(--surface);
    color: var(--text);
    white-space: nowrap;
    translate: -50%;
  }
</style>
