<!-- Which cards leave, and how many of each. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { printedNote } from '../../files/print/copies';
  import type { CompiledGame } from '../../game/compile';
  import { live } from '../../store/live';
  import { listVersions } from '../../store/versions';
  import type { TabProps } from '../game/tabs';
  import { playerChoices } from '../lab/play-form.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import Copies from './Copies.svelte';
  import { ALL, ONE_EACH, type PrintRun } from './print-run.svelte';

  let { run, game, session }: { run: PrintRun } & Pick<TabProps, 'game' | 'session'> = $props();

  const versions = $derived(live(() => listVersions(game.id)));
  const selections = $derived([
    { id: ALL, label: 'All, with every copy' },
    { id: ONE_EACH, label: 'One of each design' },
    ...($versions ?? []).map(({ id, name }) => ({ id, label: `Only those changed since “${name}”` })),
  ]);
  const countsOf = (game?: CompiledGame) => (game?.definition ? playerChoices(game.definition) : []);
  const counts = $derived(countsOf(run.compiled));
  const earlierCounts = $derived(countsOf(run.earlier?.compiled));

  async function markAsPrinted(): Promise<void> {
    const when = new Date().toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
    const { name } = await session.saveVersion(`Printed ${when}`, printedNote(run.players));
    showToast(`Saved the version “${name}”, for ${counted(run.players, 'player')}.`);
  }
</script>

<div class="fields align-end">
  {#if counts.length > 1}<SelectField label="Players" choices={counts} bind:value={run.players} />{/if}
  <SelectField
    label="Cards"
    choices={selections}
    bind:value={() => run.selection, (id) => attempt(() => run.select(id))}
  />
  {#if earlierCounts.length > 1}
    <SelectField label="Players it was printed for" choices={earlierCounts} bind:value={run.earlierPlayers} />
  {/if}
  {#if !game.shipped}
    <Button
      icon={Bookmark}
      title="Saves a version, so that next time you can print only what has changed"
      data-once
      onclick={() => attempt(markAsPrinted)}
    >
      Mark as printed
    </Button>
  {/if}
</div>
<Copies lots={run.lots} />
