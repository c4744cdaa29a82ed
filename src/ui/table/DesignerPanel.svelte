<script lang="ts">
  import Button from '../widgets/Button.svelte';
  import { getBoard } from './board-context';
  import { placeName } from './wording';
  import { capitalize } from '../../fx/english';

  interface Props {
    seesAll: boolean;
    editHref: (design: string) => string;
    onkeep: () => void;
  }

  let { seesAll = $bindable(), editHref, onkeep }: Props = $props();

  const board = getBoard();
  const designs = $derived([...board.game.faces.values()].sort((a, b) => a.label.localeCompare(b.label)));
  const { places } = $derived(board.scene);
  let chosenDesign = $state<string>();
  let chosenPlace = $state<string>();

  const design = $derived(chosenDesign ?? designs.at(0)?.id);
  const place = $derived(
    places.find(({ key }) => key === chosenPlace) ??
      places.find(({ look, where }) => look === 'hand' && where.owner === board.viewer) ??
      places.at(0),
  );
</script>

<section class="stack" aria-label="Designer’s mode">
  <label class="row"><input type="checkbox" bind:checked={seesAll} /> See all cards</label>
  {#if design && place}
    <div class="placing">
      <select aria-label="Card" bind:value={() => design, (id) => (chosenDesign = id)}>
        {#each designs as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
      <Button small href={editHref(design)}>Edit</Button>
      <select aria-label="Where" bind:value={() => place.key, (key) => (chosenPlace = key)}>
        {#each places as { key, where } (key)}
          <option value={key}>{capitalize(placeName(board.game, board.seating, where))}</option>
        {/each}
      </select>
      <Button
        small
        disabled={!board.edit}
        onclick={() => board.edit?.({ edit: 'card', design, to: place.where })}
      >
        Put there
      </Button>
    </div>
  {/if}
  <p class="muted">
    {board.edit
      ? 'Type over a tracker to set it. No rule hears of these changes.'
      : 'Cards and trackers can be changed at your move or while the bots are paused.'}
  </p>
  <Button small onclick={onkeep}>Keep this as a test…</Button>
</section>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--warn-soft);
    font-size: var(--text-sm);
  }

  .placing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
  }

  select {
    min-height: 0;
    padding-block: 0;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
