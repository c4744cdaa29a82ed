<!-- A recorded game's curve: the one that its report drew, or else one worked out here. -->
<script lang="ts">
  import { trainedOf } from '../../bots/registry';
  import { listOf } from '../../fx/english';
  import type { Chart } from '../../lab/document/chart';
  import { messageOf } from '../../sim/errors';
  import type { Chances } from '../../workers/table-chances';
  import Figure from '../charts/Figure.svelte';
  import type { Recording } from './recording';
  import { nameOf } from './wording';

  interface Props {
    recording: Recording;
    height: number;
    /** The turns played so far, where a rule is drawn. */
    at?: number;
    onpick?: (turns: number) => void;
  }

  let { recording, height, at, onpick }: Props = $props();

  const given = $derived(recording.misfit ? undefined : recording.sitting.curve);
  const chances = $derived.by((): Chances | Promise<Chances> => {
    if (given)
      return [given, given.map((value) => 1 - value)].map((values, seat) => ({ players: [seat], values }));
    const { replay, thread } = recording;
    return thread.ask((bots) => bots.chances(replay));
  });
  const source = $derived.by(() => {
    if (given) return 'as the report drew it';
    return trainedOf(recording.game.definition)?.network
      ? 'as the trained bot judges it, knowing what the player to move knows'
      : 'learned from who went on to win from similar positions when Baseline played itself';
  });

  const chartOf = (sides: Chances): Chart => ({
    kind: 'chart',
    mark: 'lines',
    title: 'Chance of winning, by turn',
    explanation: `At the start and after each turn, ${source}.`,
    xLabel: 'Turn',
    formatX: (turn) => (turn ? String(turn + recording.timeline.skipped) : 'Start'),
    format: (chance) => `${Math.round(100 * chance)}%`,
    yScale: [0, 1],
    marked: at,
    height,
    series: sides.map(({ players, values }) => {
      const names = players.map((player) => nameOf(recording.seating, player));
      const label = listOf(names, 'and');
      return { label, group: { label, style: players[0] }, points: values.map((y, x) => ({ x, y })) };
    }),
  });
</script>

{#await chances}
  <p class="muted centre" style:height="{height + 60}px">Working out the chances…</p>
{:then sides}
  <Figure figure={chartOf(sides)} onpick={onpick && ((x) => onpick(Math.max(0, Math.round(x))))} />
{:catch error}
  <p class="muted centre">The chances could not be worked out: {messageOf(error)}</p>
{/await}
