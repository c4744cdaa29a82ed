<script lang="ts">
  import { wordFor } from '../../game/labels';
  import { getBoard } from './board-context';
  import Tally from './Tally.svelte';

  /** Without a player, the shared ones. `fleeting` keeps to those that last one turn. */
  let { player, fleeting = false }: { player?: number; fleeting?: boolean } = $props();

  const board = getBoard();
  const rows = $derived.by(() => {
    const { trackers, turnPlayer } = board.scene.seen;
    return board.game.trackers
      .filter(({ scope }) => scope === (player === undefined ? 'shared' : 'player'))
      .filter(({ reset }) => !fleeting || reset === 'turn')
      .map(({ id, label, reset, visibility, words }) => {
        const values = trackers[id];
        const value = Array.isArray(values) ? values[player ?? 0] : values;
        const idle = reset === 'turn' && player !== undefined && player !== turnPlayer;
        const word = value === null ? undefined : wordFor({ words }, value);
        return { id, label, value, word, idle, isBookkeeping: value === null && visibility === 'nobody' };
      })
      .filter(({ isBookkeeping }) => !isBookkeeping);
  });
</script>

{#if rows.length > 0}
  <dl>
    {#each rows as { id, label, value, word, idle } (id)}
      <div class={{ idle }}>
        <dt>{label}</dt>
        <dd class="numeric">
          {#if value === null}
            <span title="Hidden from you">?</span>
          {:else if board.edit}
            <input
              type="number"
              aria-label="{player === undefined ? '' : `${board.seating.names[player]}’s `}{label}"
              {value}
              onchange={({ currentTarget: input }) => {
                const wanted = input.valueAsNumber;
                // What the tracker's limits leave unchanged must not stay in the field.
                input.value = String(value);
                if (Number.isFinite(wanted))
                  board.edit?.({ edit: 'tracker', tracker: id, value: wanted, player });
              }}
            />
          {:else if word}
            {word}
          {:else}
            <Tally {value} quiet={idle} />
          {/if}
        </dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  div {
    display: flex;
    flex: var(--tracker-flex, none);
    flex-direction: var(--tracker-direction, row-reverse);
    align-items: center;
    gap: 0 0.35em;
    padding: var(--tracker-padding, 0 var(--space-2));
    border-radius: var(--radius);
    background: var(--sunken);
  }

  dt {
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 1.3;
    text-align: center;
  }

  dd {
    font-size: var(--tracker-size, var(--text-md));
    font-weight: 700;
    line-height: 1.4;
  }

  .idle dd {
    color: var(--muted);
    font-weight: 400;
  }

  input {
    width: 2.6rem;
    min-height: 0;
    padding: 0 0 0 3px;
    font-size: var(--text-md);
  }
</style>
