<!-- The frame that the table and the replay screen share. It draws a scene, and knows no rules. -->
<script lang="ts">
  import { Popover } from 'bits-ui';
  import { tick, untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Action, GameState } from '../../engine/contract';
  import type { Edit } from '../../engine/tools';
  import Announcements from './Announcements.svelte';
  import Band from './Band.svelte';
  import { setBoard, type BoardContext } from './board-context';
  import CardDetail from './CardDetail.svelte';
  import Felt from './Felt.svelte';
  import { measure, type Positions } from './flights';
  import Inspector from './Inspector.svelte';
  import Log from './Log.svelte';
  import Motion from './Motion.svelte';
  import News from './News.svelte';
  import { placeKey, sceneOf, type Spot } from './scene';
  import type { TableGame } from './table-game';
  import { usesOf } from './uses';
  import { actionLabel, type Seating } from './wording';

  interface Props {
    game: TableGame;
    seating: Seating;
    seen: GameState;
    /** Who sits at the bottom. */
    viewer: number;
    /** The true state, while it is the viewer's move. It is asked what is legal, and never drawn. */
    acting?: GameState | null;
    /** Says what has happened under the table, even where the log is in view. */
    tellsNews?: boolean;
    hint?: Action | null;
    onact?: (action: Action) => void;
    onedit?: (edit: Edit) => void;
    editHref?: (design: string) => string;
    /** Under the table, over the log, and over the table. */
    bar: Snippet;
    side: Snippet;
    overlay?: Snippet;
  }

  let { game, seating, seen, viewer, acting = null, hint = null, ...more }: Props = $props();
  const { tellsNews, onact, onedit, editHref, bar, side, overlay } = $derived(more);

  const narrow = new MediaQuery('width < 64rem');
  const scene = $derived(sceneOf(game, seen, acting, viewer));

  let root = $state<HTMLElement>();
  let inspected = $state<string>();
  let menu = $state.raw<{ spot: Spot; anchor: HTMLElement }>();
  let pointed = $state.raw<Spot | null>(null);
  let usesKeyboard = false;
  let positions: Positions | undefined;

  /** The same card in the present scene, if it still lies there. */
  function current(spot: Spot | null | undefined): Spot | undefined {
    const place = spot && scene.places.find(({ key }) => key === placeKey(spot.where));
    return place ? [...place.spots, ...place.cards].find(({ key }) => key === spot.key) : undefined;
  }

  const shown = $derived(current(menu?.spot));
  const previewed = $derived(current(pointed));
  const hand = $derived(scene.places.filter(({ look, where }) => look === 'hand' && where.owner === viewer));
  const place = $derived(scene.places.find(({ key }) => key === inspected));

  function act(action: Action): void {
    menu = inspected = undefined;
    onact?.(action);
  }

  const board: BoardContext = setBoard({
    get game() {
      return game;
    },
    get seating() {
      return seating;
    },
    get scene() {
      return scene;
    },
    get viewer() {
      return viewer;
    },
    get narrow() {
      return narrow.current;
    },
    get hint() {
      return hint;
    },
    get edit() {
      return onedit;
    },
    act,
    usesOf: (spot) => (acting ? usesOf(game, seating, acting, spot) : []),
    directAction({ actions, card }) {
      const [action] = actions;
      // Giving a card up deserves a second look.
      if (actions.length !== 1 || game.verb(action.type)?.category === 'remove') return undefined;
      return { action, label: actionLabel(game, seating, seen.pending, action, card) };
    },
    press(spot, event) {
      // A finger cannot hover, so its first tap is for reading.
      const isReading = (event as PointerEvent).pointerType === 'touch';
      const action = isReading ? undefined : board.directAction(spot)?.action;
      if (action) act(action);
      else board.show(spot, event.currentTarget as HTMLElement);
    },
    show: (spot, anchor) => (menu = { spot, anchor }),
    preview: (spot) => queueMicrotask(() => (pointed = spot)),
    inspect: ({ key }) => (inspected = key),
  });

  // A card that is played takes the keyboard's focus away with it, and one that is used up strands it.
  $effect(() => {
    if (!acting || !usesKeyboard) return;
    void tick().then(() => {
      const isAdrift = document.activeElement?.matches('body, .spot:not(.offered)');
      if (isAdrift) root?.querySelector<HTMLElement>('.offered')?.focus();
    });
  });

  // On a phone, what can be done may lie below the fold.
  $effect(() => {
    if (!acting || !narrow.current) return;
    const frame = requestAnimationFrame(() => {
      const cards = [...(root?.querySelectorAll('.spot.offered') ?? [])];
      if (root?.querySelector('.hand .offered')) return;
      const fold = root?.lastElementChild?.getBoundingClientRect().top ?? innerHeight;
      const isInView = ({ top, bottom }: DOMRect): boolean => top >= 0 && bottom <= fold;
      if (!cards.some((card) => isInView(card.getBoundingClientRect())))
        cards
          .at(-1)
          ?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion.current ? 'auto' : 'smooth' });
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect.pre(() => {
    void scene;
    positions = untrack(() => (root && !prefersReducedMotion.current ? measure(root) : undefined));
  });
</script>

<svelte:window onkeydown={() => (usesKeyboard = true)} onpointerdown={() => (usesKeyboard = false)} />

<div class={['board', { narrow: narrow.current }]}>
  <div class="play" bind:this={root}>
    <div class="table">
      <Felt />
      {#if !narrow.current}<Announcements />{/if}
    </div>
    <div class="bar">
      {#if narrow.current}<div class="over"><Announcements /></div>{/if}
      {#if tellsNews || (narrow.current && onact)}<News />{/if}
      {#if narrow.current && hand.length > 0}<div class="hand"><Band open={hand} /></div>{/if}
      {@render bar()}
    </div>
  </div>
  {@render overlay?.()}
  <aside aria-label="Game">
    <div class="stack gap-2 text-sm tools">{@render side()}</div>
    <Log />
    {#if previewed?.card.design && !shown && !narrow.current}
      <div class="preview" aria-hidden="true"><CardDetail spot={previewed} /></div>
    {/if}
  </aside>
</div>

<Motion {root} before={() => positions} />

{#if place}<Inspector {place} onclose={() => (inspected = undefined)} />{/if}

{#if menu && shown}
  {const { design } = $derived(shown.card)}
  <Popover.Root open onOpenChange={() => (menu = undefined)}>
    <Popover.Portal>
      <Popover.Content
        class="floating"
        role="dialog"
        aria-label={design ? game.label('cards', design) : 'Face-down card'}
        customAnchor={menu.anchor}
        side="top"
        sideOffset={6}
        collisionPadding={8}
      >
        <div class="menu">
          <CardDetail spot={shown} onact={act} editHref={design ? editHref?.(design) : undefined} />
        </div>
      </Popover.Content>
    </Popover.Portal>
  </Popover.Root>
{/if}

<style>
  :global(main:has(> .board)) {
    max-width: none !important;
    padding: 0 !important;
  }

  .board {
    --offer: light-dark(#087a46, #5fe0a6);
    --felt: color-mix(in srgb, var(--sunken) 90%, var(--good));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    height: calc(100dvh - var(--bar-height) - 1px);
    min-height: 34rem;
  }

  .play {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .table {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }

  .bar {
    position: relative;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    border-inline-start: 1px solid var(--line);
    background: var(--surface);
  }

  .tools {
    padding: var(--space-2) var(--space-3);
  }

  .preview {
    --detail-direction: column;
    --uses-width: 14rem;
    position: absolute;
    inset: 0 0 auto;
    max-height: 100%;
    padding: var(--space-3);
    overflow: hidden;
    background: var(--surface);
    box-shadow: 0 10px 14px -6px rgb(0 0 0 / 25%);
    pointer-events: none;
  }

  .menu {
    padding: var(--space-3);
  }

  /* A phone has no pointer to enlarge a card under, so this is where it is read. */
  @media (width < 30rem) {
    .menu {
      --detail-direction: column;
      --uses-width: 14rem;
      --card-medium: min(14rem, 32dvh);
    }
  }

  .narrow {
    --log-height: 22rem;
    grid-template: none / minmax(0, 1fr);
    height: auto;
    min-height: 0;
  }

  .narrow .play {
    grid-template-rows: 1fr auto;
    min-height: calc(100dvh - 2 * var(--bar-height) + 0.25rem);
  }

  .narrow .table {
    grid-template-rows: none;
  }

  .over {
    --announcements-inset: auto var(--space-3) var(--space-2);
    position: relative;
    font-size: var(--text-sm);
  }

  .hand {
    padding: 2px var(--space-2) 6px;
    background: var(--felt);
  }

  .narrow .bar {
    position: sticky;
    z-index: 5;
    bottom: 0;
    border-bottom: 1px solid var(--line);
  }

  .narrow aside {
    border: 0;
  }
</style>
