<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { pathOf } from '../../game/edits/keys';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Notes from './Notes.svelte';
  import RenameNote from './RenameNote.svelte';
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
  const type = $derived(field.type);
  const widget = $derived(widgetFor(type, at));
  const isGroup = $derived(widget.shape === 'group');
  const problems = $derived(widget.shape === 'one' ? editor.problemsUnder(at) : editor.problemsAt(at));
</script>

<div
  class={['field', { wide: isGroup }]}
  data-path={pathOf(at)}
  role={isGroup ? 'group' : undefined}
  aria-labelledby={isGroup ? id : undefined}
  {onfocusin}
>
  <div class={['head', { flag: type === 'flag', 'visually-hidden': unlabelled }]}>
    {#if type === 'flag'}
      <input
        {id}
        type="checkbox"
        checked={(editor.get(at) ?? field.default) === true}
        onchange={({ currentTarget }) => editor.set(at, field, currentTarget.checked)}
      />
    {/if}
    {#if isGroup}<span {id} class="label" dir="auto">{field.label}</span>
    {:else}<label for={id} class="label" dir="auto">{field.label}</label>{/if}
    {#if onremove && type !== 'flag'}
      <button type="button" aria-label={`Clear ${field.label}`} title="Clear" onclick={onremove}>
        <X size={12} aria-hidden="true" />
      </button>
    {/if}
  </div>
  {#if isGroup && field.hint}<p class="hint">{field.hint}</p>{/if}
  {#if type !== 'flag'}<widget.view {at} {field} {id} />{/if}
  {#if !isGroup && field.hint}<p class="hint">{field.hint}</p>{/if}
  <RenameNote {at} />
  <Notes {problems} />
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .label {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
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

  input {
    flex: none;
    margin: 0;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    margin-block: -0.25rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  button:hover {
    color: var(--bad);
  }
</style>
