<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { capitalize } from '../../fx/english';
  import type { Fields as Described } from '../../fx/fields';
  import { describeValue, isSpelledValue, readValue } from '../../fx/value';
  import { newFormula, unwrapped } from '../../game/edits/formulas';
  import { freeValue, levelOfValue, presetIdOf } from '../../game/edits/presets';
  import Button from '../widgets/Button.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import FormulaInput from './FormulaInput.svelte';
  import FreeLogic from './FreeLogic.svelte';
  import { MODE, kindOf, modeOf, modesOf } from './fx-modes';
  import FxPreview from './FxPreview.svelte';
  import Notes from './Notes.svelte';
  import NumberInput from './NumberInput.svelte';
  import PresetFields from './PresetFields.svelte';
  import Select from './Select.svelte';
  import TextInput from './TextInput.svelte';

  /** A number or a condition: plain, a preset formula, or free JSON Logic. */
  let { at, field, id }: WidgetProps = $props();

  const OWN_WORDS: Described = {
    text: {
      type: 'text',
      label: 'Own wording',
      hint: 'Players read this in place of the formula. With a full stop it stands as a sentence of its own.',
    },
  };

  const editor = getEditor();
  // An ending is little but its condition, so that one starts open.
  let open = $state(untrack(() => at[0] === 'endings' && at.at(-1) === 'when'));
  let previewing = $state(false);
  /** Set, and raised, each time that the designer asks to type. */
  let asked = $state(0);

  const catalog = $derived(editor.labels.catalogs.formula);
  const value = $derived(editor.get(at));
  const mode = $derived(modeOf(value, field));
  const preset = $derived(catalog.get(mode));
  const isPlain = $derived(mode === MODE.plain);
  const isWorkedOut = $derived(levelOfValue(value) !== 'plain');
  const choices = $derived(modesOf(catalog, field, mode, at[0] === 'keywords'));
  /** In a list, a deck or a card's attributes, an empty field would take its row with it. */
  const stays = $derived(typeof at.at(-1) === 'number' || (at[0] === 'decks' && at.length === 4));
  const noNumber = $derived(stays || field.type === 'attribute_value' ? 0 : undefined);
  const isInFormula = $derived(
    at.some((key, depth) => key === 'authored' && catalog.has(presetIdOf(editor.get(at.slice(0, depth))))),
  );

  /** Of all the player counts, those that the game has. */
  const slots = $derived.by((): Described => {
    if (preset?.id !== 'by_player_count') return preset?.slots ?? {};
    const counts = (editor.contextAt(at).playerCounts ?? []).map(String);
    return Object.fromEntries(
      Object.entries(preset.slots).map(([key, slot]) => [
        key,
        { ...slot, shown: true, when: () => key === 'default' || counts.includes(key) },
      ]),
    );
  });

  $effect(() => {
    if (editor.aimsAt([...at, 'authored']) || editor.aimsAt([...at, 'expr'])) open = true;
  });

  function valueFor(picked: string): unknown {
    const current = value ?? field.default;
    if (catalog.has(picked)) return newFormula(picked, current);
    if (picked === MODE.free) return freeValue(readValue(current, '', editor.contextAt(at)).value ?? 0);
    if (picked === MODE.unlimited) return 'unlimited';
    if (picked === MODE.plain) return unwrapped(current) ?? noNumber;
    return picked === MODE.empty ? undefined : picked === MODE.always;
  }

  /** As in a spreadsheet, "=" begins a formula. In a word it is only a character. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== '=' || !(target instanceof HTMLInputElement) || target.selectionStart) return;
    event.preventDefault();
    asked++;
  }

  function onpick(picked: string): void {
    asked = picked === MODE.typed ? asked + 1 : 0;
    if (asked > 0) return;
    editor.set(at, field, valueFor(picked));
    open = true;
  }
</script>

<div class={['stack gap-2', { wide: isWorkedOut || asked > 0 }]}>
  <div class={['line row', { plain: isPlain }]} role="presentation" {onkeydown}>
    {#if isPlain && field.type === 'attribute_value'}
      <TextInput {at} field={{ ...field, type: 'literal', required: true }} {id} />
    {:else if isPlain}
      <NumberInput {at} {field} {id} {stays} />
    {/if}
    <span
      class={['mode', { fill: !isPlain && !isWorkedOut }]}
      title={isPlain ? 'Work it out with a formula, or type = in the field' : undefined}
    >
      {#if isPlain || isWorkedOut}<span class="sign centre" aria-hidden="true">ƒx</span>{/if}
      <Select
        id={isPlain ? undefined : id}
        aria-label={isPlain ? `ƒx for ${field.label}` : undefined}
        value={mode}
        {choices}
        {onpick}
      />
    </span>
    {#if preset}
      <button
        type="button"
        class="summary plain-button inline gap-1"
        aria-expanded={open}
        onclick={() => (open = !open)}
      >
        <ChevronRight size={14} aria-hidden="true" />
        <span>{capitalize(describeValue(value, editor.contextAt(at)))}</span>
      </button>
    {/if}
    {#if isWorkedOut && !isInFormula && at[0] !== 'own_presets'}
      <Button small variant="quiet" aria-expanded={previewing} onclick={() => (previewing = !previewing)}>
        Preview
      </Button>
    {/if}
  </div>
  {#if asked > 0 || preset}
    <FormulaInput
      {at}
      {field}
      {asked}
      emptied={field.type === 'condition' ? stays || undefined : noNumber}
      ondone={() => (asked = 0)}
    />
  {/if}
  {#if preset && open}
    <div class="nested stack"><PresetFields at={[...at, 'authored']} {preset} fields={slots} /></div>
  {:else if preset}
    <Notes
      most={1}
      problems={editor.problemsUnder(at).filter((problem) => !editor.problemsAt(at).includes(problem))}
    />
  {:else if mode === MODE.free}
    <FreeLogic {at} {field} />
    {#if isSpelledValue(value)}<Fields {at} fields={OWN_WORDS} />{/if}
  {/if}
  {#if (preset && open && !preset.body) || mode === MODE.free}
    <div>
      <button
        type="button"
        class="adder"
        onclick={() => (editor.selected = { kind: kindOf(field), keys: at })}
      >
        Save as my own…
      </button>
    </div>
  {/if}
  {#if previewing && isWorkedOut}<FxPreview {at} kind={kindOf(field)} />{/if}
</div>

<style>
  .line {
    gap: var(--space-1) var(--space-2);
  }

  .plain {
    flex-wrap: nowrap;
    gap: 0;
  }

  .plain > :global(input:focus) {
    z-index: 1;
  }

  .plain > :global(input) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  .mode {
    position: relative;
    display: flex;
    max-width: 100%;
  }

  .mode > :global(select) {
    flex: 1;
    min-width: 0;
  }

  .wide > .line:not(.plain) > .mode > :global(select) {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    field-sizing: content;
  }

  .sign {
    flex: none;
    width: var(--control);
    height: var(--control);
    margin-inline-end: -1px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius) 0 0 var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font: italic 600 var(--text-md) var(--font-display);
  }

  /* Beside a plain number the select is unseen, and lies over the sign. */
  .plain .sign {
    margin-inline: -1px 0;
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--sunken);
    color: var(--muted);
  }

  .plain .mode > :global(select) {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .plain .mode:hover .sign {
    color: var(--accent);
  }

  .plain .mode:has(:global(:focus-visible)) {
    border-radius: var(--radius);
    outline: 2px solid var(--accent);
  }

  .summary {
    flex: 1 1 12rem;
    min-width: 0;
    min-height: var(--control);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    line-height: 1.35;
    text-align: start;
  }

  .summary:hover {
    background: var(--sunken);
  }

  .summary > :global(svg) {
    flex: none;
    color: var(--muted);
  }

  .summary[aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }
</style>
