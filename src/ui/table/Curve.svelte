<!-- Each side's chance of winning, turn by turn. With `onpick`, a click goes to that turn. -->
<script lang="ts">
  import { listOf } from '../../fx/english';
  import { table } from '../../lab/document/table';
  import type { Chances } from '../../workers/table-chances';
  import { seriesColour, seriesDash } from '../charts/series';
  import DataTable from '../report/DataTable.svelte';
  import Button from '../widgets/Button.svelte';
  import Popover from '../widgets/Popover.svelte';
  import { nameOf, type Company } from './wording';

  const TITLE = 'Chance of winning, by turn';
  const MARGIN = { left: 32, right: 6, top: 7, bottom: 17 };

  interface Props {
    chances: Chances;
    company: Company;
    height: number;
    /** The turns played so far, where a cursor is drawn. */
    at?: number;
    onpick?: (turns: number) => void;
  }

  let { chances, company, height, at, onpick }: Props = $props();

  let width = $state(0);

  const turns = $derived(Math.max(1, chances[0].values.length - 1));
  const span = $derived(width - MARGIN.left - MARGIN.right);
  const x = (turn: number): number => MARGIN.left + (span * turn) / turns;
  const y = (chance: number): number => MARGIN.top + (height - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const pointsOf = (values: number[]): string =>
    values.map((value, turn) => `${x(turn)},${y(value)}`).join(' ');
  const percentOf = (chance: number): string => `${Math.round(100 * chance)}%`;
  const sideName = (players: number[]): string =>
    chances.length === 1 && players.length > 1
      ? 'The team'
      : listOf(
          players.map((player) => nameOf(company, player)),
          'and',
        );

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const turn =
      ((event.clientX - event.currentTarget.getBoundingClientRect().x - MARGIN.left) / span) * turns;
    onpick?.(Math.max(0, Math.min(turns, Math.round(turn))));
  }
</script>

<figure bind:clientWidth={width}>
  <svg
    {height}
    class={{ pickable: onpick }}
    role="img"
    aria-label={TITLE}
    onpointerdown={pick}
    onpointermove={pick}
  >
    {#if span > 0}
      {#each [0, 0.5, 1] as chance (chance)}
        <line x1={x(0)} x2={x(turns)} y1={y(chance)} y2={y(chance)} />
        <text x={x(0) - 4} y={y(chance) + 3} text-anchor="end">{chance * 100}%</text>
      {/each}
      <text x={x(0)} y={height - 3}>Start</text>
      <text x={x(turns)} y={height - 3} text-anchor="end">Turn {turns}</text>
      {#if chances.length === 2}
        {#each [1, 0] as edge, side (side)}
          <polygon
            points="{x(0)},{y(1 - edge)} {pointsOf(chances[0].values)} {x(turns)},{y(1 - edge)}"
            style:fill={seriesColour(chances[side].players[0])}
          />
        {/each}
      {/if}
      {#each chances.length === 2 ? chances.slice(0, 1) : chances as { players, values } (players[0])}
        <polyline
          points={pointsOf(values)}
          stroke-dasharray={seriesDash(players[0]).join()}
          style:stroke={seriesColour(players[0])}
        />
      {/each}
      {#if at !== undefined}<line class="cursor" x1={x(at)} x2={x(at)} y1={y(1)} y2={y(0)} />{/if}
    {/if}
  </svg>
  <figcaption class="row">
    {#each chances as { players, values } (players[0])}
      <span style:--seat={seriesColour(players[0])}>
        {sideName(players)}
        {#if at !== undefined}<b class="numeric">
            {percentOf(values[Math.min(Math.floor(at), values.length - 1)])}
          </b>{/if}
      </span>
    {/each}
    <Popover>
      {#snippet trigger(props)}
        <Button {...props} small variant="quiet" aria-label="Table: {TITLE}">Table</Button>
      {/snippet}
      <DataTable
        table={table(
          TITLE,
          ['Turn', ...chances.map(({ players }) => sideName(players))],
          chances[0].values.map((_, turn) => [
            turn || 'Start',
            ...chances.map(({ values }) => percentOf(values[turn])),
          ]),
        )}
      />
    </Popover>
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    user-select: none;
  }

  .pickable {
    cursor: col-resize;
    touch-action: pan-y;
  }

  line {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--text);
    stroke-width: 1.5;
  }

  text {
    fill: var(--muted);
    font-size: 0.625rem;
  }

  polygon {
    opacity: 0.17;
  }

  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  figcaption {
    justify-content: center;
    gap: 0 var(--space-3);
    font-size: var(--text-xs);
  }

  span::before {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: var(--seat);
    content: '';
  }
</style>
