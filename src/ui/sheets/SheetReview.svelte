<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SEPARATORS, type Separator } from '../../files/sheets/delimited';
  import { ENCODINGS, type Encoding } from '../../files/sheets/encoding';
  import type { Plan } from '../../files/sheets/plan';
  import { totalCopies } from '../../files/sheets/reading';
  import DropTarget from '../library/DropTarget.svelte';
  import { nameOf } from '../library/sources';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import Changes from './Changes.svelte';
  import Columns from './Columns.svelte';
  import Questions from './Questions.svelte';
  import type { SheetImport } from './sheet-import.svelte';
  import SheetPicker from './SheetPicker.svelte';

  interface Props {
    sheet: SheetImport;
    /** The words on the button that writes. */
    action: string;
    onApply: (plan: Plan) => unknown;
    /** Settings that come before the columns. */
    children?: Snippet;
  }

  let { sheet, action, onApply, children }: Props = $props();

  let applying = $state(false);

  const { source, file, reading, plan, unanswered } = $derived(sheet);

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
{:else if source && file && reading && plan}
  <div class="row spread">
    <p role="status">
      <bdi>{nameOf(source)}</bdi> holds <b>{counted(reading.cards.length, 'design')}</b>,
      <b>{counted(totalCopies(reading.cards), 'card')}</b> in all.
    </p>
    <div class="row">
      {#if file.format.separator}
        <label class="row">
          <span class="muted">Separator</span>
          <select
            bind:value={() => file.format.separator!, (separator: Separator) => sheet.reread({ separator })}
          >
            {#each Object.entries(SEPARATORS) as [value, label] (value)}<option {value}>
                {label}
              </option>{/each}
          </select>
        </label>
      {/if}
      {#if file.format.encoding}
        <label class="row">
          <span class="muted">Encoding</span>
          <select
            bind:value={() => file.format.encoding!, (encoding: Encoding) => sheet.reread({ encoding })}
          >
            <option value="utf-8">UTF-8</option>
            {#each ENCODINGS as { id, label } (id)}<option value={id}>{label}</option>{/each}
          </select>
        </label>
      {/if}
      <Button onclick={() => sheet.close()}>Use another sheet</Button>
    </div>
  </div>
  {@render children?.()}

  {#if reading.warnings.length > 0}
    <Notice tone="warn" title={`Please check ${reading.warnings.length === 1 ? 'this' : 'these'}`}>
      <ul aria-label="Doubts">
        {#each reading.warnings as warning, index (index)}<li>{warning}</li>{/each}
      </ul>
    </Notice>
  {/if}

  <h3>Columns</h3>
  {#each reading.worksheets as worksheet, index (index)}<Columns {sheet} {worksheet} {index} />{/each}
  {#if reading.notes.length > 0}
    <ul class="muted" aria-label="Notes">
      {#each reading.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  {/if}

  {#if !plan.refusal && reading.cards.length > 0}
    <h3>What will change</h3>
    <Questions {sheet} {reading} {plan} />
    <Changes {sheet} {plan} />
    {#if plan.unchanged > 0}<p class="muted">{counted(plan.unchanged, 'design')} will stay the same.</p>{/if}
  {/if}

  <div class="floating row spread bar">
    <p aria-live="polite">{obstacle ?? `Designs: ${outcomeOf(plan)}. Nothing is written yet.`}</p>
    <Button variant="primary" disabled={applying || obstacle !== undefined} onclick={() => apply(plan)}>
      {action}
    </Button>
  </div>
{:else}
  <SheetPicker {sheet} />
{/if}

<DropTarget onReceive={([first]) => sheet.open(first)} />

<style>
  h3 {
    margin-top: var(--space-3);
    font: 600 var(--text-lg) var(--font-display);
  }

  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
  }

  .bar {
    position: sticky;
    z-index: 5;
    bottom: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }
</style>
