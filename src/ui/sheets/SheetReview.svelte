<script lang="ts">
  import type { Plan } from '../../files/sheets/plan';
  import DropTarget from '../library/DropTarget.svelte';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import ActionBar from './ActionBar.svelte';
  import Changes from './Changes.svelte';
  import Questions from './Questions.svelte';
  import type { SheetImport } from './sheet-import.svelte';
  import SheetColumns from './SheetColumns.svelte';
  import SheetPicker from './SheetPicker.svelte';

  let { sheet, onApply }: { sheet: SheetImport; onApply: (plan: Plan) => unknown } = $props();

  let applying = $state(false);

  const { reading, plan, unanswered } = $derived(sheet);

  const obstacle = $derived.by(() => {
    if (!plan || reading?.cards.length === 0) return 'No cards were found.';
    if (plan.refusal) return plan.refusal;
    if (unanswered.length > 0)
      return `Answer ${counted(unanswered.length, 'question')} about renamed cards first.`;
    if (plan.added.length + plan.changed.length + plan.removed.length > 0) return undefined;
    return plan.newCards.length + plan.differing.length > 0
      ? 'Nothing is ticked, so the game stays as it is.'
      : 'The game already matches this sheet.';
  });

  const outcomeOf = ({ added, changed, unchanged, removed }: Plan): string =>
    Object.entries({
      new: added.length,
      changed: changed.length,
      unchanged,
      removed: removed.length,
    })
      .flatMap(([word, count]) => (count > 0 ? `${count.toLocaleString('en')} ${word}` : []))
      .join(', ');

  async function apply(chosen: Plan): Promise<void> {
    applying = true;
    await attempt(() => onApply(chosen));
    applying = false;
  }
</script>

{#if sheet.busy}
  <Loading text="Reading the sheet…" />
{:else if reading && plan}
  <SheetColumns {sheet} />

  {#if !plan.refusal && reading.cards.length > 0}
    <h3>What will change</h3>
    <Questions {sheet} {reading} {plan} />
    <Changes {sheet} {plan} />
    {#if plan.unchanged > 0}<p class="muted">{counted(plan.unchanged, 'design')} will stay the same.</p>{/if}
  {/if}

  <ActionBar text={obstacle ?? `Designs: ${outcomeOf(plan)}. Nothing is written yet.`}>
    <Button variant="primary" disabled={applying || obstacle !== undefined} onclick={() => apply(plan)}>
      Import the cards
    </Button>
  </ActionBar>
{:else}
  <SheetPicker {sheet} />
{/if}

<DropTarget onReceive={([first]) => sheet.open(first)} />

<style>
  h3 {
    margin-top: var(--space-3);
    font: 600 var(--text-lg) var(--font-display);
  }
</style>
