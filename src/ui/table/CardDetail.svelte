<!-- A card at reading size, with all that could be done with it, and why not where it cannot. -->
<script lang="ts">
  import type { Action } from '../../engine/contract';
  import Card from '../card/Card.svelte';
  import Button from '../widgets/Button.svelte';
  import { getBoard } from './board-context';
  import { cardLook } from './card-look';
  import type { Spot } from './scene';

  interface Props {
    spot: Spot;
    /** Left out, this is only to be read. */
    onact?: (action: Action) => void;
    editHref?: string;
  }

  let { spot, onact, editHref }: Props = $props();

  const board = getBoard();
  const { face, counters, notes } = $derived(cardLook(board.game, board.scene.seen, spot.card));
  const uses = $derived(board.usesOf(spot).filter(({ action }) => onact || !action));
  const cardId = $derived(spot.card.id);
  const trackers = $derived(board.game.trackers.filter(({ scope }) => scope === 'card'));
</script>

<div class="detail inline gap-3">
  {#key face}<Card
      {face}
      back={board.game.backOf(spot.where)}
      {counters}
      size={onact ? 'medium' : 'large'}
    />{/key}
  <div class="uses stack gap-2">
    {#if notes.length > 0}<p>{notes.join(' · ')}</p>{/if}
    {#each uses as { label, action, reason }, index (index)}
      {#if action}
        <Button variant="primary" class="offered" onclick={() => onact?.(action)}>{label}</Button>
      {:else}
        <p><strong>{label}</strong> <span class="muted">{reason}</span></p>
      {/if}
    {/each}
    {#if onact && board.edit && cardId !== null}
      {#each trackers as { id, label } (id)}
        <label class="row spread">
          {label}
          <input
            type="number"
            value={spot.card.trackers?.[id]}
            onchange={({ currentTarget: { valueAsNumber: value } }) =>
              Number.isFinite(value) && board.edit?.({ edit: 'tracker', tracker: id, value, cardId })}
          />
        </label>
      {/each}
    {/if}
    {#if editHref}<Button href={editHref}>Edit this card</Button>{/if}
  </div>
</div>

<style>
  .detail {
    flex-direction: var(--detail-direction, row);
  }

  .detail > :global(div.card.large) {
    --width: 14rem;
  }

  .uses {
    width: var(--uses-width, 10rem);
    font-size: var(--text-sm);
  }

  .uses:not(:has(*)) {
    display: none;
  }

  .uses > :global(.button.button) {
    height: auto;
    min-height: var(--control);
    white-space: normal;
  }

  p {
    line-height: 1.35;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  input {
    width: 4rem;
  }
</style>
