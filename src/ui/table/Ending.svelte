<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { GameState } from '../../engine/contract';
  import { seriesColour } from '../charts/series';
  import Button from '../widgets/Button.svelte';
  import { counted } from '../widgets/words';
  import Chances from './Chances.svelte';
  import type { Recording } from './recording';
  import { nameOf, reasonOf, verdictOf } from './wording';

  interface Props {
    recording: Recording;
    state: GameState;
    onclose: () => void;
    children: Snippet;
  }

  let { recording, state, onclose, children }: Props = $props();

  const { game, company } = $derived(recording);
  const { result, turn } = $derived(state);
  const sign = $derived(game.definition.scoring.lowest_wins ? -1 : 1);
  const scores = $derived(company.names.map((_, player) => sign * (result.scores?.[player] ?? 0)));
</script>

<div class="shade">
  <section class="floating stack" aria-label="Result" tabindex="-1" {@attach (section) => section.focus()}>
    <div>
      <h2>{verdictOf(game, company, result)}</h2>
      <p class="muted">{reasonOf(game, result)} · {counted(turn, 'turn')}</p>
    </div>
    {#if scores.some((score) => score !== 0)}
      <dl class="row" aria-label="Scores">
        {#each scores as score, player (player)}
          <div style:--seat={seriesColour(player)}>
            <dt>{nameOf(company, player)}</dt>
            <dd class="numeric">{score}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    <Chances {recording} height={140} />
    <div class="row">{@render children()}</div>
    <span class="close">
      <Button variant="quiet" icon={X} aria-label="Look at the table" onclick={onclose} />
    </span>
  </section>
</div>

<style>
  .shade {
    position: absolute;
    z-index: 7;
    inset: 0;
    display: grid;
    place-items: center;
    padding: var(--space-3);
    background: rgb(12 10 8 / 40%);
  }

  section {
    position: relative;
    width: min(35rem, 100%);
    gap: var(--space-4);
    padding: var(--space-5);
    animation: arrive 0.5s 0.3s backwards;
  }

  h2 {
    padding-inline-end: var(--space-6);
    font-size: var(--text-2xl);
  }

  dl div {
    flex: 1;
    padding: var(--space-1) var(--space-3);
    border-inline-start: 3px solid var(--seat);
    background: var(--sunken);
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.2;
  }

  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }

  @media (width < 64rem) {
    .shade {
      align-items: start;
    }
  }
</style>
