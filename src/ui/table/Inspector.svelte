<script lang="ts">
  import { capitalize } from '../../fx/english';
  import Dialog from '../widgets/Dialog.svelte';
  import { counted } from '../widgets/words';
  import { getBoard } from './board-context';
  import { gather, type ShownPlace } from './scene';
  import SpotCard from './SpotCard.svelte';
  import { placeName } from './wording';

  const SIZE = { width: 120, height: 164 };
  /** In a longer pile, cards that are alike are drawn once. */
  const IN_ORDER = 16;

  let { place, onclose }: { place: ShownPlace; onclose: () => void } = $props();

  const board = getBoard();
  const { cards, zone, look } = $derived(place);
  // What lies under the top card was once seen, but the rules do not let anyone leaf through it.
  const isClosed = $derived(zone.visibility === 'top' && board.scene.seen.memory === null);
  const known = $derived(
    cards.filter(
      ({ card, actions }, at) => actions.length > 0 || (card.design !== null && !(isClosed && at > 0)),
    ),
  );
  const inOrder = $derived(look !== 'piles' && known.length <= IN_ORDER);
  const hidden = $derived(cards.length - known.length);
</script>

<Dialog title={capitalize(placeName(board.game, board.seating, place.where))} {onclose}>
  <p class="muted">
    {counted(cards.length, 'card')}{inOrder && look === 'stack' && known.length > 1 ? ', top first' : ''}.
    {#if hidden > 0}
      {hidden === cards.length ? 'You may not look at them.' : `You may not look at ${hidden} of them.`}
    {/if}
  </p>
  {#if known.length > 0}
    <div class="row">
      {#each inOrder ? known : gather(known) as spot (spot.key)}<SpotCard {spot} size={SIZE} />{/each}
    </div>
  {/if}
</Dialog>

<style>
  .row {
    --offer: var(--good);
  }
</style>
