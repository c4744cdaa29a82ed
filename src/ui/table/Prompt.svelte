<!-- Says what the viewer is asked, and holds every offer that is not made by clicking a card. -->
<script lang="ts">
  import { isSameAction } from '../../engine/actions';
  import type { Action, GameState } from '../../engine/contract';
  import { capitalize, listOf } from '../../fx/english';
  import type { Verb } from '../../game/definition';
  import { getBoard } from './board-context';
  import { whyUnavailable } from '../../lab/reasons';
  import { actionLabel, choiceText, nameOf, placeName } from './wording';
  import Button from '../widgets/Button.svelte';
  import Popover from '../widgets/Popover.svelte';
  import BarLine from './BarLine.svelte';
  import SpotCard from './SpotCard.svelte';
  import Trackers from './Trackers.svelte';

  /** A choice among more numbers than this is a list. */
  const NUMBER_BUTTONS = 10;
  const TRAY_CARD = { width: 104, height: 142 };

  interface Props {
    acting: GameState;
    onact: (action: Action) => void;
    onrepeat: (verb: string) => void;
  }

  let { acting, onact, onrepeat }: Props = $props();

  const board = getBoard();
  const { game, seating, scene, hint } = $derived(board);
  const { pending, legalActions } = $derived(acting);
  let chosen = $state(0);

  const labelOf = (action: Action): string => actionLabel(game, seating, pending, action);
  const onCards = (verb: string): Action[] =>
    legalActions.filter(({ type, card }) => type === verb && card !== undefined);

  const numbers = $derived(scene.buttons.filter(({ number }) => number !== undefined));
  const isList = $derived(numbers.length > NUMBER_BUTTONS);
  const number = $derived(numbers.find((action) => action.number === chosen) ?? numbers[0]);
  const movesOn = ({ category, offer }: Verb): boolean => category === 'flow' && offer.kind === 'none';
  // What moves the game on comes last, where it stays put from turn to turn.
  const verbs = $derived(
    game.verbs
      .filter(({ offer }) => offer.kind === 'none' || offer.kind === 'player' || offer.kind === 'zone')
      .filter(({ id }) => !acting.concessions.some(({ type }) => type === id))
      .sort((a, b) => Number(movesOn(a)) - Number(movesOn(b))),
  );
  const routines = $derived(
    game.verbs.filter((verb) => {
      const cards = scene.places.flatMap((place) => place.cards);
      return (
        game.playsWholeHand(verb) &&
        cards.filter(({ actions }) => actions.some(({ type }) => type === verb.id)).length > 1
      );
    }),
  );

  const title = $derived.by(() => {
    if (pending) {
      const { label } = pending.raisedBy;
      const asked = pending.prompt ?? choiceText(game, seating, acting, pending);
      return asked.startsWith(`${label} `) ? asked : `${label}: ${asked}`;
    }
    const move =
      seating.you === undefined ? `${nameOf(seating, acting.currentPlayer)}, your move` : 'Your move';
    return game.phases.length > 1 && acting.phase ? `${move} · ${game.label('phases', acting.phase)}` : move;
  });
  const help = $derived.by(() => {
    if (hint) {
      const spot = scene.places
        .flatMap(({ cards }) => cards)
        .find(({ actions }) => actions.some((action) => isSameAction(action, hint)));
      const card =
        hint.card === undefined
          ? ''
          : ` (${hint.card ? game.label('cards', hint.card) : 'a face-down card'})`;
      return `Hint: ${actionLabel(game, seating, pending, hint, spot?.card)}${card}`;
    }
    if (pending) return pending.prompt ? choiceText(game, seating, acting, pending) : '';
    if (board.narrow) return '';
    const open = game.verbs.flatMap(({ id, label }) => {
      const places = onCards(id).map(({ zone = '', owner }) => placeName(game, seating, { zone, owner }));
      return places.length > 0 ? `${label} (${listOf([...new Set(places)], 'or')})` : [];
    });
    return open.length > 0 ? capitalize(`click a lit card: ${open.join(', ')}`) : '';
  });
</script>

{#snippet offer(action: Action, primary: boolean)}
  <Button
    class={['offered', { hinted: isSameAction(action, hint) }]}
    variant={primary ? 'primary' : 'default'}
    title={game.summaryOf(action.type) || undefined}
    data-once
    onclick={() => onact(action)}
  >
    {labelOf(action)}
  </Button>
{/snippet}

{#if scene.tray.length > 0}
  <div class="tray floating" role="group" aria-label="Cards to pick from">
    {#each scene.tray as spot, at (`${spot.where.zone} ${spot.where.owner} ${spot.key}`)}
      <figure>
        <figcaption class="muted truncated">
          {#if at === 0 || scene.tray[at - 1].where !== spot.where}{capitalize(
              placeName(game, seating, spot.where),
            )}{/if}
        </figcaption>
        <SpotCard {spot} size={TRAY_CARD} />
      </figure>
    {/each}
  </div>
{/if}

<BarLine {title} {help} tone={pending ? 'asking' : 'ready'}>
  {#snippet aside()}
    <!-- On a phone, one's own are out of sight while one looks at what they would buy. -->
    {#if board.narrow && !pending && !hint && !board.edit}<Trackers
        player={acting.currentPlayer}
        fleeting
      />{/if}
  {/snippet}
  {#if pending}
    {#if isList}
      <select aria-label="Number" bind:value={() => number.number ?? 0, (value) => (chosen = value)}>
        {#each numbers as action (action.number)}<option value={action.number}>{action.number}</option>{/each}
      </select>
      <Button class="offered" variant="primary" data-once onclick={() => onact(number)}>Choose</Button>
    {/if}
    {#each scene.buttons.filter((action) => !isList || !numbers.includes(action)) as action, index (index)}
      {@render offer(action, !action.decline || pending.picked.length > 0)}
    {/each}
  {:else}
    {#each routines as { id, label } (id)}
      <Button class="offered" variant="primary" data-once onclick={() => onrepeat(id)}>{label} all</Button>
    {/each}
    {#each verbs as verb (verb.id)}
      {#each scene.buttons.filter(({ type }) => type === verb.id) as action, index (index)}
        {@render offer(action, verb.category !== 'flow' || legalActions.length === 1)}
      {:else}
        {const reason = $derived(whyUnavailable(game, acting, verb)?.text)}
        <Popover openOnHover>
          {#snippet trigger(props)}
            <Button {...props} class="unavailable" aria-label="{verb.label}, unavailable: {reason}">
              {verb.label}
            </Button>
          {/snippet}
          <strong>{reason}.</strong>
          <p class="muted">{game.summaryOf(verb.id)}</p>
        </Popover>
      {/each}
    {/each}
  {/if}
</BarLine>

<style>
  .tray {
    position: absolute;
    z-index: 5;
    bottom: calc(100% + var(--space-2));
    left: 50%;
    translate: -50%;
    display: flex;
    width: max-content;
    gap: var(--space-2);
    max-width: calc(100% - var(--space-4));
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow-x: auto;
    border-color: var(--accent);
  }

  figcaption {
    width: 104px;
    height: 1.25rem;
    font-size: 0.6875rem;
  }
</style>
