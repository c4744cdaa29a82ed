<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Search from '@lucide/svelte/icons/search';
  import type { Action } from '../../lab/document/document';
  import Button from '../widgets/Button.svelte';
  import { getSubject, hrefOf, perform } from './actions';

  const ICONS = {
    replay: Play,
    edit: Pencil,
    try: FlaskConical,
    accept: Check,
    sweep: ChartLine,
    run: Search,
    read: BookOpen,
    export: Download,
  };

  let { action }: { action: Action } = $props();

  const subject = getSubject();
  const Icon = $derived(ICONS[action.do]);
  const onclick = (): void => void perform(action, subject());
</script>

{#if action.do === 'replay' && action.detail !== undefined}
  <button class="tile-button" {onclick}>
    <Icon size={14} aria-hidden="true" />
    {#if action.detail}<strong class="semibold">{action.label}</strong>
      <span class="muted">{action.detail}</span>{:else}{action.label}{/if}
  </button>
{:else}
  <Button small icon={Icon} href={hrefOf(action, subject().game.id)} {onclick}>{action.label}</Button>
{/if}

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 var(--space-2);
    height: 100%;
  }

  span {
    grid-column: 2;
    font-size: var(--text-xs);
  }
</style>
