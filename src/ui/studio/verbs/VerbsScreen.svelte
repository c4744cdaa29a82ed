<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Plus from '@lucide/svelte/icons/plus';
  import { ownIdOf } from '../../../fx/slots';
  import { VERB_GROUPS, type VerbPreset } from '../../../game/catalog';
  import { entriesIn, type Entry } from '../../../game/edits/entries';
  import { moveAt, pathOf } from '../../../game/edits/keys';
  import { byGroup, newUse } from '../../../game/edits/presets';
  import AssistButton from '../../assist/AssistButton.svelte';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import { showField } from '../../forms/focus';
  import { moveItems, saveAsOwnItem } from '../../forms/item-menu';
  import PickerButton from '../../forms/PickerButton.svelte';
  import { labHref } from '../../lab/pages';
  import { navigate } from '../../router.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { entryMenu } from '../entry-menu';
  import EntryDialogs from '../EntryDialogs.svelte';
  import Part from '../Part.svelte';
  import CompiledVerb from './CompiledVerb.svelte';
  import VerbRow from './VerbRow.svelte';

  const section = SECTIONS.verbs;

  const editor = getEditor();
  let configured = $state<string>();
  let inspected = $state.raw<Entry>();
  let dialogs: EntryDialogs;

  const verbs = $derived(entriesIn(editor.draft, section));

  function add(preset: VerbPreset): void {
    const name = preset.built_in?.id ?? ownIdOf(preset.id) ?? preset.id;
    const id = editor.add(section, preset.label, { label: preset.label, authored: newUse(preset) }, name);
    if (!id) return;
    configured = id;
    void showField(pathOf([...section.keys, id, 'label']));
  }

  function menuOf(verb: Entry, index: number) {
    const move = (by: number) => editor.edit(`move ${verb.label}`, (draft) => moveAt(draft, verb.keys, by));
    return entryMenu(editor, section, verb, {
      dialogs: () => dialogs,
      onduplicate: (id) => (configured = id),
      more: [
        saveAsOwnItem(editor, { kind: 'verb', keys: verb.keys }),
        { label: 'View compiled steps', icon: Braces, onSelect: () => (inspected = verb) },
        {
          label: 'Compare without it',
          icon: FlaskConical,
          onSelect: () => navigate(labHref(editor.session.id, 'diff', 'without', verb.id)),
        },
        ...moveItems(index, verbs.length, move),
      ],
    });
  }
</script>

<Part title="Verbs" at={section.keys} about={section.hint}>
  {#snippet actions()}
    <AssistButton session={editor.session} task={{ kind: 'game' }} />
    <PickerButton title="Add verb" groups={byGroup(editor.labels.catalogs.verb, VERB_GROUPS)} onpick={add}>
      {#snippet button(open)}<Button variant="primary" icon={Plus} onclick={open}>Add verb</Button>{/snippet}
    </PickerButton>
  {/snippet}
  <ul class="plain-list stack gap-2" aria-label="Verbs">
    {#each verbs as verb, index (verb.id)}
      <VerbRow
        {verb}
        open={configured === verb.id}
        ontoggle={(open) => (configured = open ? verb.id : undefined)}
        items={menuOf(verb, index)}
      />
    {/each}
  </ul>
</Part>
<EntryDialogs bind:this={dialogs} {section} onchange={(id) => (configured = id)} />
{#if inspected}
  {const verb = $derived(inspected)}
  <Dialog onclose={() => (inspected = undefined)} title={`${verb.label}: compiled steps`}>
    <CompiledVerb {verb} />
  </Dialog>
{/if}
