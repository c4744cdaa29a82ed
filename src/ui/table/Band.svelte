<!-- One strip of the table: zones side by side, with cards as large as fit, and stacks at its end. -->
<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { fitBand, fitFans, phoneFan, SPACING, type Size } from './band-fit';
  import { getBoard } from './board-context';
  import { gather, type ShownPlace, type Spot } from './scene';
  import Spaces from './Spaces.svelte';
  import SpotCard from './SpotCard.svelte';
  import Stack from './Stack.svelte';
  import { placeName } from './wording';

  /** Below this width, cards that are alike are drawn once. */
  const CROWDED = 96;
  const STACK: Size = { width: 62, height: 78 };
  const PHONE_STACK: Size = { width: 62, height: 68 };
  const STACK_GAP = 8;
  const PHONE_COLUMN = 84;
  /** The widths of fanned cards on a phone. */
  const PHONE_FAN = { hand: 68, shared: 56, minor: 44 };
  const PHONE_HAND: Size = { width: 104, height: 136 };
  /** In degrees, from the first card of a hand to the last. */
  const HAND_ARC = 12;

  /** Some of a zone's cards, drawn together. With no size they are strips with their names. */
  interface Piece {
    key: string;
    place: ShownPlace;
    spots: Spot[];
    labelled: boolean;
    size?: Size;
    rows?: number;
    /** They overlap, each this many pixels along from the last. */
    step?: number;
  }

  interface Props {
    open: ShownPlace[];
    stacks?: ShownPlace[];
    centred?: boolean;
    /** Another player's: on a phone, only what they have in play is drawn in full. */
    minor?: boolean;
  }

  let { open, stacks = [], centred = false, minor = false }: Props = $props();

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

  const gathered = (place: ShownPlace): ShownPlace =>
    place.look === 'piles' || place.spaces || place.melds ? place : { ...place, spots: gather(place.spots) };

  const room = $derived(
    width - (stacks.length > 0 ? stackColumns * (STACK.width + STACK_GAP) + SPACING.zone : 0),
  );

  function fit(places: ShownPlace[]): ReturnType<typeof fitBand> {
    const lines = Math.max(
      0,
      ...places.map(({ zone, spaces = [] }) => Math.ceil(spaces.length / (zone.row?.columns ?? Infinity))),
    );
    const counts = places.flatMap(({ spots, spaces, melds, zone }) => {
      if (melds) return melds.map(({ length }) => length);
      const piles = spaces?.map((space) => Math.max(1, space.spots.length)) ?? [spots.length];
      return zone.row?.columns ? piles.reduce((sum, pile) => sum + pile) : piles;
    });
    const hasCaptions = places.some(({ spaces, zone }) => spaces && !zone.row?.columns);
    return fitBand(
      { width: room, height: height - (hasCaptions ? SPACING.label : 0) },
      counts,
      lines || undefined,
    );
  }

  const isFannable = ({ look, spaces }: ShownPlace): boolean =>
    board.game.hasIndices && look !== 'piles' && !spaces;

  function laptopFans(): Piece[] | undefined {
    if (!open.every(isFannable)) return undefined;
    const pieces = open.flatMap(piecesOf);
    const counts = pieces.map(({ spots }) => spots.length);
    const spread = open.every(({ look, melds }) => look !== 'hand' && !melds);
    const fan = fitFans({ width: room, height }, counts, spread);
    return fan ? pieces.map((piece) => ({ ...piece, ...fan })) : undefined;
  }

  function laptopPieces(): Piece[] {
    const isCrowded = (fit(open)?.width ?? 0) < Math.min(CROWDED, fit([])?.width ?? CROWDED);
    const places = isCrowded ? open.map(gathered) : open;
    const size = fit(places) ?? undefined;
    return places.flatMap((place) => piecesOf(place).map((piece) => ({ ...piece, size, rows: size?.rows })));
  }

  /** The whole zone, or else each of its melds. */
  function piecesOf(place: ShownPlace): Piece[] {
    const { key, spots, melds = [spots] } = place;
    return melds.map((meld, at) => ({
      key: at === 0 ? key : `${key}/${at}`,
      place,
      spots: meld,
      labelled: true,
    }));
  }

  /** Each card is a piece of its own, so that one zone runs on where the last left off. */
  function phonePieces(): Piece[] {
    const columns = Math.max(3, Math.floor((width + SPACING.card) / PHONE_COLUMN));
    const card = Math.floor((width + SPACING.card) / columns - SPACING.card);
    const size = { width: card, height: Math.round(card * 1.36) };
    return open.flatMap((whole): Piece | Piece[] => {
      if (isFannable(whole)) {
        const kind = minor ? 'minor' : whole.look === 'hand' ? 'hand' : 'shared';
        return piecesOf(whole).map((piece) => ({
          ...piece,
          ...phoneFan(width, piece.spots.length, PHONE_FAN[kind]),
        }));
      }
      if (whole.look === 'hand' && !minor) return { ...piecesOf(gathered(whole))[0], size: PHONE_HAND };
      if (whole.melds) return piecesOf(whole);
      if (whole.spaces) {
        const isSmall = minor || whole.spots.length > 2 * columns;
        return {
          key: whole.key,
          place: whole,
          spots: whole.spots,
          labelled: true,
          size: isSmall ? undefined : size,
        };
      }
      const place = whole.spots.length > columns ? gathered(whole) : whole;
      const { key, spots, look } = place;
      const isAside = (look === 'display' && spots.length > 2) || (minor && !place.zone.in_play);
      if (isAside || spots.length === 0) return { key, place, spots: gather(spots), labelled: true };
      return spots.map((spot, at) => ({
        key: `${key}/${spot.key}`,
        place,
        spots: [spot],
        labelled: at === 0,
        size,
      }));
    });
  }

  const pieces = $derived(board.narrow ? phonePieces() : (laptopFans() ?? laptopPieces()));
  const isListed = $derived(!board.narrow && pieces.some(({ size }) => !size));
</script>

<div
  class={['band inline', { narrow: board.narrow, centred }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    <div class={['zones', { listed: isListed }]}>
      {#each pieces as { key, place, spots, labelled, size, step, rows = 1 } (key)}
        {const { zone, cards, look } = $derived(place)}
        {const among = $derived(cards.some(({ actions }) => actions.length > 0))}
        <div
          class={{ strips: !size }}
          role="group"
          aria-label={capitalize(placeName(board.game, board.seating, place.where))}
        >
          {#if labelled}
            <button class="label plain-button truncated" onclick={() => board.inspect(place)}>
              {zone.label}{#if look !== 'piles' && !place.melds && cards.length > 1}<span>
                  {cards.length}
                </span>{/if}
            </button>
          {/if}
          {#if place.spaces}
            <Spaces {place} {size} {rows} {among} />
          {:else}
            <div
              class={['cards', { fan: step, scrolls: !step && look === 'hand' && size }]}
              style:--overhang="{step && size && spots.length > 0 ? Math.max(0, size.width - step) : 0}px"
              data-place={place.key}
              style:--columns={Math.max(1, Math.ceil(spots.length / rows))}
            >
              {#each spots as spot, at (spot.key)}
                {const tilt = $derived(
                  step && look === 'hand' && !board.narrow
                    ? ((at + 0.5) / spots.length - 0.5) * Math.min(HAND_ARC, 2 * spots.length)
                    : 0,
                )}
                <SpotCard {spot} {size} {step} {tilt} {among} pile={look === 'piles'} />
              {:else}
                <div
                  class="vacant"
                  style:width="{size?.width ?? 48}px"
                  style:height="{size?.height ?? 20}px"
                ></div>
              {/each}
            </div>
          {/if}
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

  .listed {
    flex-wrap: wrap;
    align-self: stretch;
    align-content: safe center;
    justify-content: start;
    gap: 0 var(--space-3);
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .label {
    display: block;
    width: 0;
    min-width: calc(100% + 12px);
    height: 18px;
    padding: 0 2px;
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 15px;
    text-align: start;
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

  .band .cards.fan {
    display: flex;
    gap: 4px 0;
    padding-block-start: 3px;
    padding-inline-end: var(--overhang);
  }

  .narrow .zones > div {
    max-width: 100%;
  }

  .narrow .cards.scrolls {
    flex-wrap: nowrap;
    margin: -6px;
    margin-top: -3px;
    padding: 6px 8px 8px;
    overflow-x: auto;
  }

  .band .strips .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .band .strips .label {
    width: auto;
    min-width: 0;
  }
</style>
