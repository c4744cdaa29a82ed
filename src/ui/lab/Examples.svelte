<script lang="ts" generics="Example extends ExampleGame">
  import Play from '@lucide/svelte/icons/play';
  import { plural } from '../../lab/figures';
  import { botLabel, labelIn, type GameNames } from '../../lab/probe/findings';
  import type { ExampleGame } from '../../lab/report';
  import { seatLabel } from '../../lab/terms';
  import Section from './Section.svelte';

  interface Props {
    examples: Example[];
    names: GameNames;
    onopen: (example: Example) => void;
  }

  let { examples, names, onopen }: Props = $props();

  function outcome({ winners }: ExampleGame): string {
    if (winners.length === 0) return 'Nobody won';
    if (names.sides === 'cooperative') return 'The players won';
    return winners.length === 1
      ? `${seatLabel(winners[0])} won`
      : `Seats ${winners.map((seat) => seat + 1).join(', ')} won`;
  }
</script>

{#if examples.length > 0}
  <Section title="Example games">
    {#snippet lead()}Open one to watch it move by move, or to take over a seat.{/snippet}
    <ul class="plain-list">
      {#each examples as example, index (index)}
        <li>
          <button class="tile-button" onclick={() => onopen(example)}>
            <Play size={14} aria-hidden="true" />
            <strong>
              {example.bots.map((bot) => botLabel(names, bot)).join(names.sides === 'rivals' ? ' v ' : ', ')},
              game
              {example.game + 1}
            </strong>
            <span class="muted">
              {outcome(example)} · {labelIn(names.endings, example.reason)} · {plural(example.turns, 'turn')}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 var(--space-2);
    width: 100%;
    height: 100%;
  }

  strong {
    font-weight: 600;
  }

  span {
    grid-column: 2;
    font-size: var(--text-xs);
  }
</style>
