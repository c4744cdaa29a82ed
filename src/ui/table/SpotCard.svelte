<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { isSameAction } from '../../engine/actions';
  import type { Size } from './band-fit';
  import { getBoard } from './board-context';
  import { cardLook } from './card-look';
  import type { Spot } from './scene';
  import Count from './Count.svelte';
  import SizedCard from './SizedCard.svelte';
  import { nameOf } from './wording';

  interface Props {
    spot: Spot;
    /** With no size it is a strip with its name. */
    size?: Size;
    /** In a fan, the width that the next card leaves in view. That much is the button, so that its middle can be hit. */
    step?: number;
    /** In degrees. */
    tilt?: number;
    /** A pile shows its count even when that is one. */
    pile?: boolean;
    /** It lies among cards that can be used, and fades if it cannot. */
    among?: boolean;
  }

  let { spot, size, step, tilt = 0, pile = false, among = false }: Props = $props();

  const board = getBoard();
  const { face, counters, notes, clues, exhausted } = $derived(
    cardLook(board.game, board.scene.seen, spot.card, spot.where, (player) => nameOf(board.seating, player)),
  );
  const offered = $derived(spot.actions.length > 0);
  const direct = $derived(board.directAction(spot));
  const hinted = $derived(spot.actions.some((action) => isSameAction(action, board.hint)));
  const name = $derived(
    [
      `${direct ? `${direct.label}: ` : ''}${face?.label ?? 'Face-down card'}`,
      pile ? `${spot.count} left` : spot.count > 1 && `${spot.count} of them`,
      ...counters.map(({ label, value }) => `${value} ${label}`),
      ...notes,
      ...clues.map((clue) => `told: ${clue}`),
      spot.picked && 'picked',
      offered && !direct && 'can be used',
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button
  class={[
    'spot plain-button',
    {
      offered,
      passed: among && !offered && !spot.picked,
      hinted,
      exhausted: exhausted && size,
      strip: !size,
      fanned: step && size && step < size.width,
      picked: spot.picked,
      gone: spot.count === 0,
      several: spot.count > 1 && size,
    },
  ]}
  data-cards={spot.ids.join(' ') || undefined}
  data-once={(direct && spot.where.owner === undefined) || undefined}
  data-pile={pile ? spot.card.design : undefined}
  style:width={step && `${step}px`}
  style:--tilt={tilt}
  style:--tint={face?.color}
  aria-label={name}
  onclick={(event) => board.press(spot, event)}
  oncontextmenu={(event) => {
    event.preventDefault();
    board.show(spot, event.currentTarget);
  }}
  onpointerenter={({ pointerType }) => pointerType === 'mouse' && board.preview(spot)}
  onpointerleave={() => board.preview(null)}
  onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && board.preview(spot)}
  onblur={() => board.preview(null)}
>
  {#if size}
    <SizedCard {face} back={board.game.backOf(spot.where)} {size} {counters} />
    {#if notes.length > 0}<span class="notes truncated inverse">{notes.join(' · ')}</span>{/if}
    {#if clues.length > 0}
      <span class="clues">
        {#each clues as clue, index (index)}<i>{face ? `Told: ${clue}` : clue}</i>{/each}
      </span>
    {/if}
    {#if pile || spot.count > 1}<Count text="{pile ? '' : '×'}{spot.count}" />{/if}
    {#if spot.picked}<span class="tick"><Check size={18} strokeWidth={3} /></span>{/if}
    {#if offered}<span class="verb">{direct?.label ?? 'Use…'}</span>{/if}
  {:else}
    {face?.label ?? 'Face down'}
    {#if pile || spot.count > 1}<b>×{spot.count}</b>{/if}
    {#each [...counters.map(({ label, value }) => `${value} ${label}`), ...notes, ...clues] as note, index (index)}<small>
        {note}
      </small>{/each}
  {/if}
</button>

<style>
  .spot {
    position: relative;
    display: block;
    flex: none;
    border-radius: 9px;
    cursor: default;
    scroll-margin-block: 2rem 8rem;
    transition:
      translate 0.12s,
      rotate 0.2s;
  }

  .strip,
  .spot > :global(div) {
    border-radius: 7px;
    outline: var(--hint, revert);
    outline-offset: 3px;
    box-shadow: var(--ring);
    transition: box-shadow 0.12s;
  }

  .fanned > :global(div) {
    rotate: calc(var(--tilt) * 1deg);
    translate: 0 calc(var(--tilt) * var(--tilt) * 0.16px - var(--lift, 0px));
  }

  .fanned:is(.offered, .picked) {
    --lift: 4px;
  }

  .strip {
    --edge: var(--tint, var(--line-strong));
    min-height: calc(var(--control) - 0.75rem);
    padding: 0 0.45em;
    border: 1px solid var(--edge);
    border-inline-start-width: 5px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--edge) 12%, var(--surface));
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  small {
    margin-inline-start: 0.4em;
    font-style: italic;
  }

  .several {
    --ring: 2px 2px 0 var(--line-strong);
  }

  .offered {
    --ring:
      0 0 0 1px var(--surface), 0 0 0 3px var(--offer),
      0 0 9px 3px color-mix(in srgb, var(--offer) 60%, transparent);
    cursor: pointer;
  }

  .offered:is(:hover, :focus-visible) {
    translate: 0 -3px;
  }

  .passed {
    filter: saturate(0.45) opacity(0.72);
  }

  /* The card under it must not show through. */
  .passed.fanned {
    filter: saturate(0.6) brightness(0.82);
  }

  .hinted {
    --hint: 3px dashed var(--accent);
  }

  .picked {
    --ring: 0 0 0 3px var(--accent);
  }

  .exhausted {
    rotate: 3deg;
    filter: saturate(0.4);
  }

  .gone > :global(div) {
    opacity: 0.3;
    filter: grayscale(1);
  }

  span {
    position: absolute;
    z-index: 2;
    border-radius: 1em;
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 1.5;
    pointer-events: none;
  }

  .notes {
    top: -7px;
    right: -3px;
    max-width: calc(100% + 6px);
    padding: 0 0.45em;
    border: 1px solid var(--surface);
    font-size: 0.625rem;
    line-height: 1.3;
  }

  .clues {
    inset: 32% 3px auto;
    display: grid;
    justify-items: center;
    gap: 2px;
  }

  .clues i {
    padding: 0 0.45em;
    border: 1px solid var(--line-strong);
    border-radius: 0.7em;
    background: var(--surface);
    color: var(--text);
    font-style: normal;
    line-height: 1.3;
  }

  .tick {
    top: -6px;
    left: 50%;
    display: flex;
    padding: 3px;
    background: var(--accent);
    color: var(--on-accent);
    translate: -50%;
  }

  .verb {
    bottom: -7px;
    left: 50%;
    padding: 0 0.7em;
    background: var(--offer);
    color: var(--surface);
    white-space: nowrap;
    translate: -50%;
    visibility: hidden;
  }

  .spot:is(:hover, :focus-visible) .verb {
    visibility: visible;
  }
</style>
