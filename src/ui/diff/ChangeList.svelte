<script lang="ts">
  import Badge from '../lab/Badge.svelte';
  import { fieldHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';

  const FIRST_SHOWN = 12;

  interface Props {
    gameId: string;
    changes: { path: string; summary: string; part?: unknown; exercised?: unknown }[];
    /** Whether all the games have been played, so that a rule not met so far never was. */
    settled?: boolean;
  }

  let { gameId, changes, settled }: Props = $props();

  let showsAll = $state(false);
</script>

<ul>
  {#each showsAll ? changes : changes.slice(0, FIRST_SHOWN) as { path, summary, part, exercised }, index (index)}
    <li>
      {summary}
      {#if part === 'bots'}<span class="chip">bots</span>{/if}
      {#if settled && exercised === false}<Badge tone="unclear" text="Never exercised" />{/if}
      <a href={fieldHref(gameId, path)} aria-label="Open {path}">Open</a>
    </li>
  {/each}
</ul>
{#if !showsAll && changes.length > FIRST_SHOWN}
  <div><Button small onclick={() => (showsAll = true)}>Show all {changes.length} changes</Button></div>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding-inline-start: 1.1em;
    overflow-wrap: anywhere;
  }

  a {
    font-size: var(--text-xs);
  }
</style>
