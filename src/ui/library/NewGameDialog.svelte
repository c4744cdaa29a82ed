<script lang="ts">
  import { loadStarter, starters } from '../../files/shipped';
  import type { Draft } from '../../game/draft';
  import { startGameFrom } from '../game/actions';
  import { NEW_FROM_SHEET_HREF } from '../routes';
  import Dialog from '../widgets/Dialog.svelte';
  import { attempt } from '../widgets/toasts.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  /** Without `action_definitions`, a game would have the built-in verbs. */
  const blank = (): Draft => ({ format_version: 1, action_definitions: {} });

  let name = $state('');

  function start(make: () => Draft | Promise<Draft>, usualName = 'My game'): void {
    if (!open) return;
    open = false;
    void attempt(async () => startGameFrom(await make(), name.trim() || usualName, 'design'));
  }
</script>

<Dialog bind:open title="New game" wide>
  <label class="stack gap-1">Name <input bind:value={name} dir="auto" placeholder="My game" /></label>
  <h3>Answer a few questions</h3>
  {#if open}
    {#await import('./GameQuestions.svelte')}
      <div class="panel waiting muted">Loading…</div>
    {:then { default: GameQuestions }}
      <GameQuestions onmade={(draft) => start(() => draft)} />
    {:catch}
      <div class="panel">The questions could not be loaded. Check the connection, and reload the page.</div>
    {/await}
  {/if}
  <h3>Or start from</h3>
  <ul class="plain-list tiles gap-3" style:--least="20rem">
    <li>
      <button class="panel stack gap-1" data-once onclick={() => start(blank)}>
        <strong>Blank game</strong>
        <span class="muted text-sm">Nothing at all, with a checklist of what a game needs.</span>
      </button>
    </li>
    {#each starters as starter (starter.id)}
      <li>
        <button
          class="panel stack gap-1"
          data-once
          onclick={() => start(() => loadStarter(starter.id), starter.summary.label)}
        >
          <strong>{starter.summary.label}</strong>
          <span class="muted text-sm">{starter.summary.brief}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="muted">Are your cards in a spreadsheet? <a href={NEW_FROM_SHEET_HREF}>Start from a sheet</a>.</p>
</Dialog>

<style>
  label,
  button {
    width: 100%;
  }

  /* About as tall as the questions, so that the starters do not move under the pointer. */
  .waiting {
    min-height: 22rem;
  }

  p {
    padding-bottom: var(--space-5);
  }

  button {
    align-content: start;
    height: 100%;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
