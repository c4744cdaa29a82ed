<!-- One strip of the table: zones side by side, with cards as large as fit, and stacks at its end. -->
<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { fitBand, SPACING, type Size } from './band-fit';
  import { getBoard } from './board-context';
  import { gather, type Place } from './scene';
  import SpotCard from './SpotCard.svelte';
  import Stack from './Stack.svelte';
  import { placeName } from './wording';

  /** Below this width, cards that are alike are drawn once. */
  const CROWDED = 96;
  const STACK: Size = { width: 62, height: 78 };
  const PHONE_STACK: Size = { width: 52, height: 62 };
  const STACK_GAP = 8;
  const PHONE_COLUMN = 80;

  let {
    open,
    stacks = [],
    centred = false,
  }: { open: Place[]; stacks?: Place[]; centred?: boolean } = $props();

  const board = getBoard();
  let width = $state(0);
  let height = $state(0);

  const stackRows = $derived(
    Math.max(1, Math.floor((height + 4) / (STACK.height * 0.85 + SPACING.label + 4))),
  );
  const stackColumns = $derived(stacks.length <= 3 ? stacks.length : Math.ceil(stacks.length / stackRows));
  const stackSize = $derived.by((): Size => {
    const rows = Math.ceil(stacks.length / stackColumns);
    const room = (height + 4) / rows - SPACING.label - 4;
    return board.narrow
      ? PHONE_STACK
      : { ...STACK, height: Math.max(48, Math.min(STACK.height, Math.floor(room))) };
  });

  function fit(places: Place[]): Size & { rows: number } {
    const room = width - (stacks.length > 0 ? stackColumns * (STACK.width + STACK_GAP) + SPACING.zone : 0);
    return fitBand(
      { width: room, height },
      places.map(({ spots }) => spots.length),
    );
  }

  const phoneSize = $derived.by(() => {
    const columns = Math.max(3, Math.floor((width + SPACING.card) / (PHONE_COLUMN + SPACING.card - 4)));
    const card = Math.floor((width + SPACING.card) / columns - SPACING.card);
    return { width: card, height: Math.round(card * 1.36), rows: 1 };
  });
  const places = $derived.by(() => {
    const isCrowded = (place: Place): boolean =>
      board.narrow ? place.spots.length > 4 : fit(open).width < Math.min(CROWDED, fit([]).width);
    return open.map((place) =>
      place.look !== 'piles' && isCrowded(place) ? { ...place, spots: gather(place.spots) } : place,
    );
  });
  // On a phone each card is a piece of its own, so that one zone runs on where the last left off.
  const pieces = $derived(
    places.flatMap((place) =>
      board.narrow && place.spots.length > 0
        ? place.spots.map((spot, at) => ({
            key: `${place.key}/${spot.key}`,
            place,
            spots: [spot],
            labelled: at === 0,
          }))
        : [{ key: place.key, place, spots: place.spots, labelled: true }],
    ),
  );
  const size = $derived(board.narrow ? phoneSize : fit(places));
  const overflows = $derived(
    places.reduce(
      (sum, { spots }) => sum + Math.ceil(spots.length / size.rows) * (size.width + SPACING.card),
      0,
    ) >
      width - stackColumns * (STACK.width + STACK_GAP) + SPACING.card,
  );
</script>

<div class={['band', { narrow: board.narrow, centred }]} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <div class={['zones', { overflows }]}>
      {#each pieces as { key, place, spots, labelled } (key)}
        {const { zone, cards, look } = $derived(place)}
        {const columns = $derived(Math.max(1, Math.ceil(spots.length / size.rows)))}
        {const among = $derived(cards.some(({ actions }) => actions.length > 0))}
        <div role="group" aria-label={capitalize(placeName(board.game, board.company, place.where))}>
          {#if labelled}
            <button class="label" onclick={() => board.inspect(place)}>
              {zone.label}{#if look !== 'piles' && cards.length > 1}<span>{cards.length}</span>{/if}
            </button>
          {/if}
          <div class="cards" data-place={place.key} style:--columns={columns}>
            {#each spots as spot (spot.key)}
              <SpotCard
                {spot}
                {size}
                {among}
                pile={look === 'piles' || (look === 'stack' && spot.count > 1)}
              />
            {:else}
              <div class="vacant" style:width="{size.width}px" style:height="{size.height}px"></div>
            {/each}
          </div>
        </div>
      {/each}
    </div>
    {#if stacks.length > 0}
      <div class="stacks" style:--columns={stackColumns}>
        {#each stacks as place (place.key)}<Stack {place} size={stackSize} />{/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .band {
    display: flex;
    align-items: center;
    gap: 16px;
    min-width: 0;
  }

  /* The cards follow the band's size, so they must not set it. */
  .band:not(.narrow) {
    contain: size;
  }

  .centred {
    justify-content: center;
  }

  .centred .zones {
    flex: 0 1 auto;
  }

  .zones {
    display: flex;
    flex: 1;
    justify-content: safe center;
    gap: 16px;
    min-width: 0;
  }

  .band:not(.narrow) .overflows {
    padding: 0 4px 4px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }

  .label {
    display: block;
    width: 0;
    min-width: calc(100% + 12px);
    height: 18px;
    padding: 0 2px;
    overflow: hidden;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 15px;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }

  .label span {
    margin-inline-start: 0.5em;
    font-weight: 600;
  }

  .cards,
  .stacks {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    justify-content: start;
    gap: 8px;
  }

  .stacks {
    gap: 4px 8px;
  }

  .vacant {
    border: 1px dashed var(--line-strong);
    border-radius: 9px;
  }

  .narrow {
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2);
  }

  .narrow :is(.zones, .cards, .stacks) {
    display: flex;
    flex: 0 1 auto;
    flex-wrap: wrap;
    align-items: end;
    justify-content: start;
    gap: 8px;
  }

  .narrow .zones:empty {
    display: none;
  }

  .narrow .label {
    min-width: 100%;
  }

  .narrow .vacant {
    max-height: 1.5rem;
  }
</style>
