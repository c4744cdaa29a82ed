<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Printer from '@lucide/svelte/icons/printer';
  import { copiesOf, copiesSince } from '../../files/print/copies';
  import { compileGame, type CompiledGame } from '../../game/compile';
  import { LIMITS } from '../../game/limits';
  import { live } from '../../store/live';
  import { getVersion, listVersions } from '../../store/versions';
  import type { TabProps } from '../game/tabs';
  import SelectField from '../lab/SelectField.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import { CARDS_PER_PAGE, inGroupsOf, PAPERS, usualPaper, type PaperId } from './paper';
  import Sheets from './Sheets.svelte';
  import RulesPage from './RulesPage.svelte';

  /** More at once makes the browser's print preview crawl. */
  const PAGES_PER_JOB = 60;
  const ALL = 'all';
  const ONE_EACH = 'one each';

  let { game, compiled, session }: TabProps = $props();

  const { definition, faces } = $derived(compiled);
  const versions = $derived(
    live(
      () => listVersions(game.id),
      () => undefined,
    ),
  );

  let paper = $state(usualPaper());
  let players = $derived(definition?.players.default ?? 2);
  /** One of the two constants, or the id of a version. */
  let selection = $state(ALL);
  let earlier = $state.raw<CompiledGame>();
  let withRules = $state(true);
  let savesInk = $state(false);

  async function select(id: string): Promise<void> {
    const version = id === ALL || id === ONE_EACH ? undefined : await getVersion(id);
    [selection, earlier] = [id, version && compileGame(version.draft)];
  }

  async function markAsPrinted(): Promise<void> {
    const when = new Date().toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
    const { name } = await session.saveVersion(`Printed ${when}`);
    showToast(`Saved the version “${name}”.`);
  }

  const copies = $derived(earlier ? copiesSince(compiled, earlier, players) : copiesOf(compiled, players));
  const cards = $derived(
    selection === ONE_EACH
      ? faces
      : faces
          .flatMap((face) => Array.from({ length: copies.get(face.id) ?? 0 }, () => face))
          .slice(0, LIMITS.physicalCards),
  );
  const pages = $derived(inGroupsOf(CARDS_PER_PAGE, cards));
  const jobs = $derived(inGroupsOf(PAGES_PER_JOB, pages));
  let job = $derived(jobs.length > 0 ? 0 : -1);
  const printsRules = $derived(withRules && job <= 0);

  const playerCounts = $derived(
    definition
      ? Array.from(
          { length: definition.players.max - definition.players.min + 1 },
          (_, index) => definition.players.min + index,
        )
      : [],
  );
  const selections = $derived([
    { id: ALL, label: 'All, with every copy' },
    { id: ONE_EACH, label: 'One of each design' },
    ...($versions ?? []).map(({ id, name }) => ({ id, label: `Only those changed since “${name}”` })),
  ]);
  const created = $derived(
    definition?.cards.filter(
      ({ id, zone }) =>
        zone === undefined &&
        !definition.decks.some((deck) => deck.cards.some(({ design }) => design === id)),
    ) ?? [],
  );
</script>

<div class="stack controls">
  <h2>Print and play</h2>
  <div class="panel stack">
    <div class="row fields">
      <SelectField
        label="Paper"
        choices={Object.entries(PAPERS).map(([id, { label }]) => ({ id: id as PaperId, label }))}
        bind:value={paper}
      />
      {#if playerCounts.length > 1}
        <SelectField
          label="Players"
          choices={playerCounts.map((id) => ({ id, label: String(id) }))}
          bind:value={players}
        />
      {/if}
      <SelectField
        label="Cards"
        choices={selections}
        bind:value={() => selection, (id) => attempt(() => select(id))}
      />
      {#if jobs.length > 1}
        <SelectField
          label="Pages"
          choices={jobs.map((each, id) => ({
            id,
            label: `${id * PAGES_PER_JOB + 1} to ${id * PAGES_PER_JOB + each.length}`,
          }))}
          bind:value={job}
        />
      {/if}
      <label><input type="checkbox" bind:checked={withRules} /> Rules summary</label>
      <label><input type="checkbox" bind:checked={savesInk} /> Save ink</label>
      <Button
        variant="primary"
        icon={Printer}
        disabled={cards.length === 0 && !printsRules}
        onclick={() => print()}
      >
        Print
      </Button>
    </div>
    <p class="muted" role="status">
      {#if cards.length > 0}
        {counted(cards.length, 'card')} on {counted(pages.length, 'page')}{jobs.length > 1
          ? `, printed ${PAGES_PER_JOB} pages at a time`
          : ''}. Print at 100%, not “fit to page”, and they measure 63 × 88 mm.
      {:else}
        {earlier ? 'No card has changed since that version.' : 'There are no cards to print.'}
      {/if}
    </p>
    {#if !game.shipped}
      <div class="row">
        <Button small icon={Bookmark} data-once onclick={() => attempt(markAsPrinted)}>
          Mark as printed
        </Button>
        <p class="muted">This saves a version, so that next time you can print only what has changed.</p>
      </div>
    {/if}
  </div>
  {#if !definition}
    <Notice tone="warn" title="This game has errors">
      <p>Until they are mended the copies ignore formulas, decks and players.</p>
    </Notice>
  {:else if created.length > 0 && selection !== ONE_EACH}
    <Notice title="Some cards start nowhere, and are printed once">
      <p>
        If effects create them, you may need more: {created
          .slice(0, 20)
          .map(({ label }) => label)
          .join(', ')}{created.length > 20 ? '…' : '.'}
      </p>
    </Notice>
  {/if}
</div>

{#snippet rules()}<RulesPage {game} {compiled} {players} />{/snippet}

<Sheets pages={jobs[job] ?? []} {paper} {savesInk} rules={printsRules ? rules : undefined} />

<style>
  .controls {
    margin-bottom: var(--space-5);
  }

  .fields {
    align-items: end;
    gap: var(--space-3) var(--space-4);
  }

  label {
    line-height: var(--control);
  }

  .fields > :global(:last-child) {
    margin-inline-start: auto;
  }

  @media print {
    .controls {
      display: none;
    }
  }
</style>
