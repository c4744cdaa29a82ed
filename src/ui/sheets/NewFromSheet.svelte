<script lang="ts">
  import { borrowedDeck, fitOf, rulesOf, type Rules } from '../../assist/sheet-rules';
  import type { Plan } from '../../files/sheets/plan';
  import { loadStarter, starters, type ShippedGame } from '../../files/shipped';
  import { labelFromId } from '../../fx/context';
  import { asObject } from '../../game/edits/keys';
  import { startGameFrom } from '../game/actions';
  import DropTarget from '../library/DropTarget.svelte';
  import { NEW_FROM_SHEET_HREF } from '../routes';
  import Page from '../shell/Page.svelte';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import ActionBar from './ActionBar.svelte';
  import Changes from './Changes.svelte';
  import Questions from './Questions.svelte';
  import RulesChoice, { type Candidate } from './RulesChoice.svelte';
  import { builtDraft, SheetImport } from './sheet-import.svelte';
  import SheetColumns from './SheetColumns.svelte';
  import SheetPicker from './SheetPicker.svelte';
  import Steps, { STEPS } from './Steps.svelte';
  import { takeWaitingSheet } from './waiting';

  const HREFS = {
    columns: NEW_FROM_SHEET_HREF,
    rules: `${NEW_FROM_SHEET_HREF}/rules`,
    start: `${NEW_FROM_SHEET_HREF}/start`,
  };
  const ORDER = ['columns', 'rules', 'start'] as const;

  let { step: wanted }: { step: string } = $props();

  let loaded = $state.raw<(ShippedGame & { rules: Rules })[]>([]);
  let chosenId = $state<string>();
  let name = $state('');
  let creating = $state(false);

  const sheet: SheetImport = new SheetImport(() => chosen?.rules.draft ?? {}, true);
  const { file, reading, plan } = $derived(sheet);
  const fits = (corrections: SheetImport['corrections']): Candidate[] =>
    file ? loaded.map((starter) => ({ ...starter, ...fitOf(starter.rules, file, corrections) })) : [];
  // The order comes from the sheet alone, so that correcting a column never changes the rules.
  const ranked = $derived(fits([]).toSorted((a, b) => b.score - a.score));
  const chosen: Candidate | undefined = $derived(ranked.find(({ id }) => id === chosenId) ?? ranked.at(0));
  const candidates = $derived.by(() => {
    const corrected = fits(sheet.corrections);
    return ranked.map((candidate) => ({
      ...candidate,
      lacking: corrected.find(({ id }) => id === candidate.id)!.lacking,
    }));
  });

  const borrowed = $derived(plan && chosen ? borrowedDeck(plan.draft, chosen.rules) : {});
  const obstacle = $derived(reading?.cards.length ? plan?.refusal : 'No cards were found.');
  const step = $derived(ORDER.find((each) => each === wanted && !obstacle) ?? 'columns');
  const next = $derived(ORDER.at(ORDER.indexOf(step) + 1));
  const suggested = $derived(
    sheet.source instanceof File ? labelFromId(sheet.source.name.replace(/\.\w+$/, '')) : 'My game',
  );

  function choose(id: string): void {
    chosenId = id;
    sheet.chosenZone = undefined;
  }

  async function create(planned: Plan): Promise<void> {
    creating = true;
    const draft = { ...planned.draft, cards: { ...asObject(planned.draft.cards), ...borrowed } };
    await attempt(async () =>
      startGameFrom(await builtDraft({ ...planned, draft }), name.trim() || suggested, 'sheet', 'texts'),
    );
    creating = false;
  }

  const waiting = takeWaitingSheet();
  if (waiting) void sheet.open(waiting);
  void attempt(async () => {
    loaded = await Promise.all(
      starters.map(async (starter) => ({ ...starter, rules: rulesOf(await loadStarter(starter.id)) })),
    );
  });
</script>

<svelte:window onbeforeunload={(event) => file && event.preventDefault()} />

<Page title="New game from a sheet">
  <div class="stack">
    <h1>New game from a sheet</h1>
    <Steps current={step} hrefs={obstacle ? {} : HREFS} />
    {#if sheet.busy || (file && !chosen)}
      <Loading text="Reading the sheet…" />
    {:else if reading && plan && chosen}
      {#if step === 'columns'}
        <SheetColumns {sheet} />
      {:else if step === 'rules'}
        <label class="row">
          The game’s name <input bind:value={name} dir="auto" placeholder={suggested} />
        </label>
        <RulesChoice {candidates} chosen={chosen.id} onchoose={choose} />
      {:else}
        {#if Object.keys(borrowed).length > 0}
          <Notice title="Your sheet has no starting deck">
            Players get the example starting deck of these rules, unless you choose your own below.
          </Notice>
        {/if}
        <Questions {sheet} {reading} {plan} />
        <Changes {sheet} {plan} />
      {/if}
      <ActionBar
        text={obstacle ?? `Rules: ${chosen.summary.label}. Nothing is saved until you create the game.`}
      >
        <Button
          variant={next ? undefined : 'primary'}
          disabled={creating || obstacle !== undefined}
          onclick={() => create(plan)}
        >
          Create the game
        </Button>
        {#if next && !obstacle}<Button variant="primary" href={HREFS[next]}>Next: {STEPS[next]}</Button>{/if}
      </ActionBar>
    {:else}
      <p class="muted">To update a game that you have, open it and choose Import sheet there.</p>
      <SheetPicker {sheet} />
    {/if}
  </div>
</Page>

<DropTarget onReceive={([first]) => sheet.open(first)} />
