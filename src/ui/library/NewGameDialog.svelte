<script lang="ts">
  import { loadStarter, starters, type ShippedGame } from '../../files/shipped';
  import { startGameFrom } from '../game/actions';
  import { NEW_FROM_SHEET_HREF } from '../routes';
  import Dialog from '../widgets/Dialog.svelte';
  import { attempt } from '../widgets/toasts.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  let name = $state('');

  async function start({ id, summary }: ShippedGame): Promise<void> {
    if (!open) return;
    open = false;
    await startGameFrom(await loadStarter(id), name.trim() || summary.label, 'design');
  }
</script>

<Dialog bind:open title="New game" wide>
  <label>Name <input bind:value={name} dir="auto" placeholder="My game" /></label>
  <h3>Start from</h3>
  <ul class="plain-list">
    {#each starters as starter (starter.id)}
      <li>
        <button class="panel" data-once onclick={() => attempt(() => start(starter))}>
          <strong>{starter.summary.label}</strong>
          <span class="muted">{starter.summary.brief}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="muted">Are your cards in a spreadsheet? <a href={NEW_FROM_SHEET_HREF}>Start from a sheet</a>.</p>
</Dialog>

<style>
  label,
  button {
    display: grid;
    gap: var(--space-1);
    width: 100%;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }

  span {
    font-size: var(--text-sm);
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
