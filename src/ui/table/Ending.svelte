<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { GameState } from '../../engine/contract';
  import Button from '../widgets/Button.svelte';
  import { counted } from '../widgets/words';
  import Chances from './Chances.svelte';
  import type { Recording } from './recording';
  import ScoreSheet from './ScoreSheet.svelte';
  import { reasonOf, verdictOf } from './wording';

  interface Props {
    recording: Recording;
    state: GameState;
    onclose: () => void;
    children: Snippet;
  }

  let { recording, state, onclose, children }: Props = $props();

  const { game, seating } = $derived(recording);
  const { result, turn } = $derived(state);
</script>

<div class="shade centre">
  <section class="floating stack" aria-label="Result" tabindex="-1" {@attach (section) => section.focus()}>
    <div>
      <h2>{verdictOf(game, seating, result)}</h2>
      <p class="muted">{reasonOf(game, result)} · {counted(turn, 'turn')}</p>
    </div>
    <ScoreSheet {recording} {state} />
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-3);
    background: rgb(12 10 8 / 40%);
  }

  section {
    position: relative;
    width: min(35rem, 100%);
    max-height: 100%;
    overflow-y: auto;
    padding: var(--space-5);
    animation: arrive 0.5s 0.3s backwards;
  }

  h2 {
    padding-inline-end: var(--space-6);
    font-size: var(--text-2xl);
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
      position: fixed;
      z-index: 40;
    }

    section {
      padding: var(--space-4);
    }
  }
</style>
