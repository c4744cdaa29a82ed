<script lang="ts">
  import type { GameSummary } from '../../files/shipped';
  import { gameMenu } from '../game/actions';
  import FirstSteps from '../game/FirstSteps.svelte';
  import { gameHref } from '../routes';
  import Menu from '../widgets/Menu.svelte';
  import { counted, playersText, timeAgo } from '../widgets/words';
  import Cover from './Cover.svelte';

  /** Only an own game has `updatedAt`. */
  let { id, summary, updatedAt }: { id: string; summary: GameSummary; updatedAt?: number } = $props();

  const label = $derived(summary.label);
</script>

<li>
  <Cover {label} />
  <div class="about">
    <h3 dir="auto"><a class="stretched-link" href={gameHref(id)}>{label}</a></h3>
    <p class="muted text-xs">
      {playersText(summary.players)} · {counted(summary.designs, 'card design')}{summary.cooperative
        ? ' · co-op'
        : ''}
    </p>
    {#if updatedAt !== undefined}<p class="muted text-xs">Changed {timeAgo(updatedAt)}</p>{/if}
    <p class="brief" dir="auto">{summary.brief}</p>
  </div>
  <div class="actions inline">
    <FirstSteps {id} {summary} named />
    <span></span>
    <Menu label={`Actions for ${label}`} items={gameMenu(id, label, updatedAt === undefined)} />
  </div>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  li:hover {
    --fan: 13deg;
    border-color: var(--line-strong);
  }

  .about {
    padding: var(--space-3) var(--space-4);
  }

  h3 {
    font: 600 var(--text-lg) / 1.35 var(--font-display);
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  .brief {
    display: -webkit-box;
    margin-top: var(--space-2);
    overflow: hidden;
    font-size: var(--text-sm);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .actions {
    position: relative;
    padding: 0 var(--space-2) var(--space-4) var(--space-4);
  }

  .actions span {
    flex: 1;
  }
</style>
