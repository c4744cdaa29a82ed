<!-- A recorded game's curve: the one that its report drew, or else one fitted to Baseline's games. -->
<script lang="ts">
  import { messageOf } from '../../sim/errors';
  import type { Chances } from '../../workers/table-chances';
  import Term from '../widgets/Term.svelte';
  import Curve from './Curve.svelte';
  import type { Recording } from './recording';

  interface Props {
    recording: Recording;
    height: number;
    at?: number;
    onpick?: (turns: number) => void;
  }

  let { recording, ...curve }: Props = $props();

  const given = $derived(recording.misfit ? undefined : recording.sitting.curve);
  const chances = $derived.by((): Chances | Promise<Chances> => {
    if (given)
      return [given, given.map((value) => 1 - value)].map((values, seat) => ({ players: [seat], values }));
    const { replay, thread } = recording;
    return thread.ask((bots) => bots.chances(replay));
  });
</script>

<div>
  <h3>
    <Term
      explanation={given
        ? 'As the report drew it, at the start and after each turn.'
        : 'At the start and after each turn, learned from who went on to win from similar positions when Baseline played itself.'}
    >
      Chance of winning
    </Term>
  </h3>
  {#await chances}
    <p class="muted" style:height="{curve.height + 18}px">Working it out…</p>
  {:then found}
    <Curve chances={found} company={recording.company} {...curve} />
  {:catch error}
    <p class="muted">It could not be worked out: {messageOf(error)}</p>
  {/await}
</div>

<style>
  h3 {
    font-size: var(--text-xs);
  }

  p {
    display: grid;
    place-items: center;
  }
</style>
