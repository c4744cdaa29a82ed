<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import { untrack } from 'svelte';
  import { labelOf } from '../../../fx/context';
  import { type Entry } from '../../../game/edits/entries';
  import { asText, pathOf, setAt } from '../../../game/edits/keys';
  import { presetIdOf } from '../../../game/edits/presets';
  import { describeVerb } from '../../../game/rules-summary-lines';
  import { getEditor } from '../../forms/editor.svelte';
  import Notes from '../../forms/Notes.svelte';
  import RenameNote from '../../forms/RenameNote.svelte';
  import Button from '../../widgets/Button.svelte';
  import Menu, { type MenuItem } from '../../widgets/Menu.svelte';
  import PhaseChips from './PhaseChips.svelte';
  import VerbForm from './VerbForm.svelte';

  interface Props {
    verb: Entry;
    open: boolean;
    ontoggle: (open: boolean) => void;
    items: MenuItem[];
  }

  let { verb, open, ontoggle, items }: Props = $props();

  const editor = getEditor();
  const { keys, value, label } = $derived(verb);
  const enabled = $derived(value.enabled !== false);
  const preset = $derived(editor.labels.catalogs.verb.get(presetIdOf(value)));
  const [does, when] = $derived(describeVerb(value, editor.contextAt(keys)));

  $effect(() => {
    if (editor.aimsAt(keys)) untrack(() => ontoggle(true));
  });

  function switchTo(on: boolean): void {
    editor.edit(`switch ${label} ${on ? 'on' : 'off'}`, (draft) => setAt(draft, [...keys, 'enabled'], on));
  }
</script>

<li class={{ open, off: !enabled }} aria-label={label} data-path={pathOf(keys)}>
  <div class="line">
    <input
      type="checkbox"
      aria-label={`${label} is enabled`}
      checked={enabled}
      onchange={({ currentTarget }) => switchTo(currentTarget.checked)}
    />
    <div class="names row" data-path={pathOf([...keys, 'label'])}>
      <input
        class="name"
        dir="auto"
        autocomplete="off"
        aria-label="Verb name"
        title="Rename"
        value={asText(value.label)}
        placeholder={labelOf(verb.id, {})}
        oninput={({ currentTarget }) =>
          editor.type([...keys, 'label'], { label: 'a verb’s name' }, currentTarget.value || undefined)}
      />
      <span class="hint" title="Its preset">
        {preset?.label ?? (value.authored ? 'Unknown preset' : 'Raw steps')}
      </span>
      <PhaseChips {verb} />
      {#if !enabled}<span class="chip">Switched off</span>{/if}
    </div>
    <div class="buttons inline gap-1">
      <Button small icon={Settings} aria-expanded={open} onclick={() => ontoggle(!open)}>Configure</Button>
      <Menu label={`Actions for ${label}`} {items} />
    </div>
    <div class="says stack">
      <p>{does} <span class="muted">{when}</span></p>
      <RenameNote at={[...keys, 'label']} />
      <Notes problems={open ? editor.problemsAt(keys) : editor.problemsUnder(keys)} most={2} />
    </div>
  </div>
  {#if open}<VerbForm {verb} {preset} />{/if}
</li>

<style>
  li {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  .open {
    border-color: var(--line-strong);
  }

  .off {
    border-style: dashed;
    background: none;
  }

  .off p {
    color: var(--muted);
  }

  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: start;
    gap: 0 var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }

  [type='checkbox'] {
    width: 1rem;
    height: var(--control);
    margin: 0;
  }

  .names {
    gap: 0 var(--space-2);
  }

  .name {
    min-width: 3rem;
    padding-inline: var(--space-1);
    border-color: transparent;
    background: none;
    font-weight: 600;
    field-sizing: content;
  }

  .name::placeholder {
    color: var(--text);
    opacity: 1;
  }

  .name:is(:hover, :focus) {
    border-color: var(--line-strong);
  }

  .says {
    grid-column: 2 / -1;
    gap: 2px;
    padding-inline: calc(var(--space-1) + 1px);
  }

  @media (width < 34rem) {
    .names {
      grid-column: 2 / -1;
    }

    .buttons {
      grid-area: 3 / 2;
      margin-top: var(--space-1);
    }
  }
</style>
