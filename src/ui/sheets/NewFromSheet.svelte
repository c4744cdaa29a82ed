<script lang="ts">
  import type { Plan } from '../../files/sheets/plan';
  import { loadStarter, starters } from '../../files/shipped';
  import { labelFromId } from '../../fx/context';
  import type { Draft } from '../../game/draft';
  import { startGameFrom } from '../game/actions';
  import Page from '../shell/Page.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { takeWaitingSheet } from './waiting';
  import { SheetImport } from './sheet-import.svelte';
  import SheetReview from './SheetReview.svelte';

  const PLAINEST = 'simple';

  let starterId = $state(PLAINEST);
  let base = $state.raw<Draft>({});
  let name = $state('');

  const sheet = new SheetImport(() => base, true);
  const suggested = $derived(
    sheet.source instanceof File ? labelFromId(sheet.source.name.replace(/\.\w+$/, '')) : 'My game',
  );

  async function startFrom(id: string): Promise<void> {
    starterId = id;
    const { brief, notes, credit, ...starter } = await loadStarter(id);
    if (id !== starterId) return;
    // The simple game's cards are only examples, while other starters' rules depend on theirs.
    base = id === PLAINEST ? { ...starter, cards: {} } : starter;
    sheet.chosenZone = undefined;
  }

  const create = ({ draft }: Plan): Promise<void> => startGameFrom(draft, name.trim() || suggested);

  const waiting = takeWaitingSheet();
  void attempt(() => Promise.all([startFrom(PLAINEST), waiting && sheet.open(waiting)]));
</script>

<Page title="New game from a sheet">
  <div class="stack">
    <h1>New game from a sheet</h1>
    <p class="muted">To update a game that you have, open it and choose Import sheet there.</p>
    <SheetReview {sheet} action="Create the game" onApply={create}>
      <div class="panel row settings">
        <label class="row">Name <input bind:value={name} dir="auto" placeholder={suggested} /></label>
        <label class="row">
          Rules to start from
          <select bind:value={() => starterId, (id) => attempt(() => startFrom(id))}>
            {#each starters as { id, summary } (id)}<option value={id}>{summary.label}</option>{/each}
          </select>
        </label>
      </div>
    </SheetReview>
  </div>
</Page>

<style>
  .settings {
    column-gap: var(--space-5);
  }
</style>
