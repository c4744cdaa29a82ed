<!-- The table itself: the other players at the top, what is shared in the middle, the viewer at the bottom. -->
<script lang="ts">
  import type { Zone } from '../../game/definition';
  import Band from './Band.svelte';
  import { getBoard } from './board-context';
  import Plate from './Plate.svelte';
  import type { ShownPlace } from './scene';
  import Stack from './Stack.svelte';
  import Trackers from './Trackers.svelte';
  import Trick from './Trick.svelte';
  import { playerToPlay } from './to-play';
  import { nameOf } from './wording';

  /** With more shared cards than this, the middle is given the height of two rows. */
  const ONE_ROW = 9;
  /** A phone lays out no more of another's secret cards that the viewer knows; more are a pile to look through. */
  const PHONE_KNOWN = 2;

  const board = getBoard();
  const { viewer, game } = $derived(board);
  const { seen, places } = $derived(board.scene);
  const others = $derived(
    Array.from({ length: seen.setup.players - 1 }, (_, step) => (viewer + 1 + step) % seen.setup.players),
  );
  const tall = $derived(!board.narrow && others.length === 1);

  const isKnown = ({ cards }: ShownPlace): boolean => cards.every(({ card }) => card.design !== null);

  /** A shared stack whose top card matters is drawn at full size. */
  const isProminent = ({ zone }: ShownPlace): boolean =>
    zone.scope === 'shared' &&
    (zone.visibility === 'top' || (zone.visibility === 'all' && board.game.verbsIn(zone).length > 0));

  function isOpen(place: ShownPlace): boolean {
    if (place.look === 'stack') return isProminent(place);
    if (place.spaces || place.zone.visibility !== 'owner' || place.where.owner === viewer) return true;
    const isTooLong = board.narrow && seen.memory === null && place.cards.length > PHONE_KNOWN;
    return place.cards.length > 0 && isKnown(place) && !isTooLong;
  }

  /** Secret cards that are only put by for a moment go beside the hand, and need no row of their own. */
  function isLaidOut(zone: Zone): boolean {
    const look = game.lookOf(zone);
    return look === 'display' ? zone.visibility !== 'owner' : !['hand', 'stack', 'trick'].includes(look);
  }

  function split(owner: number | undefined): { open: ShownPlace[]; stacks: ShownPlace[] } {
    const shown = places.filter(
      ({ where, zone, cards, look }) =>
        where.owner === owner && look !== 'trick' && (cards.length > 0 || board.game.keepsItsPlace(zone)),
    );
    return { open: shown.filter(isOpen), stacks: shown.filter((place) => !isOpen(place)) };
  }

  const shared = $derived(split(undefined));
  const own = $derived(split(viewer));
  const hand = $derived(own.open.filter(({ look }) => look === 'hand'));
  const laid = $derived(own.open.filter(({ look }) => look !== 'hand'));

  // Heights follow from the game and not from the moment, so that nothing jumps about in play.
  const ownZones = $derived(places.filter(({ where }) => where.owner === viewer).map(({ zone }) => zone));
  const hasHand = $derived(ownZones.some((zone) => game.lookOf(zone) === 'hand'));
  const laysCards = $derived(ownZones.some(isLaidOut));
  // A grid needs the height of its lines.
  const depth = $derived(
    places.some(({ where, zone }) => where.owner === viewer && zone.row?.columns !== undefined) ? 1.9 : 1,
  );
  const isCrowded = $derived(laysCards && !tall && !board.narrow);
  const sharedSpots = $derived(
    shared.open.reduce((sum, { look, spots }) => sum + (look === 'piles' ? spots.length : 0), 0),
  );
  const sharesCards = $derived(shared.open.some(({ look }) => look !== 'display'));
  const hasTrackers = $derived(board.game.trackers.some(({ scope }) => scope === 'shared'));
  const ownRows = $derived([laysCards && 0.85 * depth, hasHand && 1.1].filter((share) => share !== false));
</script>

<div class={['felt', { narrow: board.narrow }]}>
  {#if others.length > 0}
    <div
      class={['others', { slight: !laysCards, many: others.length > 1 }]}
      style:flex-grow={board.narrow ? 0 : (laysCards ? 0.9 * depth : 0.6) + (isCrowded ? 0.45 : 0.1)}
    >
      {#each others as player (player)}
        {const { open, stacks } = $derived(split(player))}
        <section
          class={[
            'seat',
            {
              tall,
              crowded: isCrowded,
              out: seen.eliminated.includes(player),
              active: playerToPlay(seen) === player,
            },
          ]}
          aria-label={nameOf(board.seating, player)}
        >
          <Plate {player} {tall} />
          {#if !isCrowded}
            <Band {open} {stacks} centred={!laysCards && !board.narrow} minor />
          {:else}
            <div class="row gap-1">
              {#each stacks as place (place.key)}<Stack {place} />{/each}
            </div>
            <Band {open} />
          {/if}
        </section>
      {/each}
    </div>
  {/if}

  {#if game.trick}
    <section class="middle" aria-label="Shared" style:flex-grow={2}>
      <div><Trackers /></div>
      <Trick zone={game.trick} />
      <Band {...shared} />
    </section>
  {:else if places.some(({ where }) => where.owner === undefined) || hasTrackers}
    <section
      class={['shared', { tracked: hasTrackers }]}
      aria-label="Shared"
      style:flex-grow={sharedSpots > ONE_ROW || shared.open.some(({ zone }) => zone.row?.columns)
        ? 2.1
        : sharesCards || board.narrow
          ? 1.2
          : 0.7}
    >
      <Trackers />
      <Band {...shared} centred={!board.narrow} />
    </section>
  {/if}

  <section
    class={['seat', 'own', { tall: !board.narrow, active: playerToPlay(seen) === viewer }]}
    aria-label={nameOf(board.seating, viewer)}
    style:flex-grow={board.narrow ? 0 : ownRows.reduce((sum, share) => sum + share, 0) || 0.7}
    style:--rows={ownRows.map((share) => `minmax(0, ${share * 10}fr)`).join(' ') || 'minmax(0, 1fr)'}
  >
    <Plate player={viewer} tall={!board.narrow} />
    <!-- On a phone the hand is in the board's bar, where it stays in view. -->
    {#if laysCards || !hasHand || board.narrow}<Band open={laid} stacks={own.stacks} />{/if}
    {#if hasHand && !board.narrow}<Band
        open={laysCards ? hand : own.open}
        stacks={laysCards ? [] : own.stacks}
      />{/if}
  </section>
</div>

<style>
  .felt {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 6px var(--space-2);
    background: var(--felt);
  }

  .felt:not(.narrow) > * {
    flex-basis: 0;
    min-height: 6rem;
  }

  .others {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }

  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px var(--space-4);
    padding: 3px var(--space-3) 7px;
    border: 1px solid transparent;
  }

  .seat {
    border-color: var(--line);
    border-radius: var(--radius-lg);
    background: var(--bg);
  }

  .crowded {
    grid-template-rows: auto auto minmax(0, 1fr);
  }

  .active {
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--accent) 55%, var(--line));
    border-color: color-mix(in srgb, var(--accent) 55%, var(--line));
  }

  .out {
    border-style: dashed;
    background: none;
    filter: grayscale(1);
  }

  .tall,
  .shared.tracked {
    grid-template: var(--rows, minmax(0, 1fr)) / 10.5rem minmax(0, 1fr);
  }

  .tall > :global(:first-child) {
    grid-row: 1 / -1;
  }

  .shared {
    grid-template-rows: minmax(0, 1fr);
  }

  .felt:not(.narrow) .shared > :global(dl) {
    --tracker-flex: 1 1 auto;
    --tracker-direction: column-reverse;
    --tracker-padding: 2px 5px 4px;
    --tracker-size: var(--text-xl);
    align-self: center;
  }

  .narrow {
    padding-inline: var(--space-1);
  }

  .narrow .others {
    grid-auto-flow: row;
  }

  .narrow .others.many {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--seat-width, 10rem)), 1fr));
  }

  .slight {
    --seat-width: 6.5rem;
  }

  .middle {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr) minmax(0, 1fr);
  }

  .middle > :first-child {
    align-self: center;
  }

  .felt.narrow .middle {
    --trick-height: 11.5rem;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    padding-block: 0;
  }

  .narrow .middle > :global(.trick) {
    grid-area: 1 / 1 / 2 / -1;
  }

  .narrow section {
    grid-template: none / minmax(0, 1fr);
    gap: var(--space-1);
    align-content: safe center;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }

  .narrow .seat {
    align-content: start;
  }
</style>
