<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { parameterIn } from '../../fx/parameters';
  import { pathOf } from '../../game/edits/keys';
  import { parametersFor } from '../../game/edits/own-presets';
  import { completed } from './choices';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Notes from './Notes.svelte';
  import RenameNote from './RenameNote.svelte';
  import Select from './Select.svelte';
  import { widgetFor } from './widgets';

  interface Props extends Omit<WidgetProps, 'id'> {
    /** For a field that a heading or a row names already. */
    unlabelled?: boolean;
    onremove?: () => void;
    onfocusin?: () => void;
  }

  let { at, field, unlabelled = false, onremove, onfocusin }: Props = $props();

  const editor = getEditor();
  const id = $props.id();
  const parameters = $derived(
    parametersFor(editor.draft, at, field.type).map(({ id, label }) => ({
      value: `@${id}`,
      label: `‹${label}›`,
    })),
  );
  const parameter = $derived(at[0] === 'own_presets' && parameterIn(editor.get(at)));
  /** A field that a parameter stands in is one choice, whatever it would otherwise be. */
  const type = $derived(parameter ? 'choice' : field.type);
  const widget = $derived(widgetFor(type, at));
  const isGroup = $derived(widget.shape === 'group');
  const problems = $derived(widget.shape === 'one' ? editor.problemsUnder(at) : editor.problemsAt(at));

  const onpick = (picked: string): void => editor.set(at, field, picked || undefined);
</script>

<div
  class={['field stack', { wide: isGroup }]}
  data-path={pathOf(at)}
  role={isGroup ? 'group' : undefined}
  aria-labelledby={isGroup ? id : undefined}
  {onfocusin}
>
  <div class={['head inline gap-1', { flag: type === 'flag', 'visually-hidden': unlabelled }]}>
    {#if type === 'flag'}
      <input
        {id}
        type="checkbox"
        checked={(editor.get(at) ?? field.default) === true}
        onchange={({ currentTarget }) => editor.set(at, field, currentTarget.checked)}
      />
    {/if}
    {#if isGroup}<span {id} class="label caption" dir="auto">{field.label}</span>
    {:else}<label for={id} class="label caption" dir="auto">{field.label}</label>{/if}
    {#if !parameter && parameters.length > 0}
      <Select
        class="parameters"
        aria-label={`Use a parameter for ${field.label}`}
        title="Use a parameter"
        value=""
        choices={[{ value: '', label: '@' }, ...parameters]}
        {onpick}
      />
    {/if}
    {#if onremove && type !== 'flag'}
      <button
        type="button"
        class="remover plain-button"
        aria-label={`Clear ${field.label}`}
        title="Clear"
        onclick={onremove}
      >
        <X size={12} aria-hidden="true" />
      </button>
    {/if}
  </div>
  {#if isGroup && field.hint}<p class="hint">{field.hint}</p>{/if}
  {#if parameter}
    {const choices = $derived(
      completed(parameters, { ...field, required: true }, `@${parameter}`, `‹${parameter}› (missing)`),
    )}
    <Select
      {id}
      class="fill"
      value={`@${parameter}`}
      choices={[...choices, { value: '', label: 'No parameter' }]}
      {onpick}
    />
  {:else if type !== 'flag'}<widget.view {at} {field} {id} />{/if}
  {#if !isGroup && field.hint}<p class="hint">{field.hint}</p>{/if}
  <RenameNote {at} />
  <Notes {problems} />
</div>

<style>
  .field {
    position: relative;
    gap: 3px;
  }

  .flag {
    gap: var(--space-2);
    min-height: 1.5rem;
  }

  .flag .label {
    color: var(--text);
    font-size: var(--text-md);
    font-weight: 400;
    line-height: 1.25;
  }

  .head > :global(.parameters) {
    width: 1.5rem;
    height: 1.5rem;
    min-height: 0;
    margin-block: -0.25rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: center;
    cursor: pointer;
    appearance: none;
  }

  input {
    flex: none;
    margin: 0;
  }

  .remover {
    margin-block: -0.3125rem;
  }
</style>
