<script lang="ts">
  import { changeId, idRefusal, keepTrainingCurrent, orderWarning } from '../../game/edits/change-id';
  import { deleteEntries, usesOf, type Entry } from '../../game/edits/entries';
  import type { Keys } from '../../game/edits/keys';
  import type { Section } from '../../game/format/sections';
  import { errorAt } from '../../game/problems';
  import { getEditor } from '../forms/editor.svelte';
  import Notes from '../forms/Notes.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { counted } from '../widgets/words';
  import UseList from './UseList.svelte';

  interface Props {
    section: Section;
    /** Hears an entry's new id; nothing if entries were deleted. */
    onchange?: (id?: string) => void;
  }

  let { section, onchange }: Props = $props();

  const editor = getEditor();
  let doomed = $state.raw<{ entries: Entry[]; uses: Keys[] }>();
  let renamed = $state.raw<Entry>();
  let id = $state('');

  const refusal = $derived(
    renamed && id !== renamed.id ? idRefusal(editor.draft, section, id, renamed.id) : undefined,
  );
  const warning = $derived(
    renamed && !refusal ? orderWarning(editor.draft, section, renamed, id) : undefined,
  );
  const nameOf = (entries: Entry[]): string =>
    entries.length === 1
      ? `the ${section.noun} “${entries[0].label}”`
      : counted(entries.length, section.noun);

  function remove(entries: Entry[]): void {
    editor.edit(`delete ${nameOf(entries)}`, (draft) => deleteEntries(draft, section, entries));
    doomed = undefined;
    onchange?.();
  }

  /** At once if nothing uses them, since undo brings them back. */
  export function askToDelete(entries: Entry[]): void {
    const uses = usesOf(editor.draft, section, entries);
    if (uses.length === 0) remove(entries);
    else doomed = { entries, uses };
  }

  export function askForId(entry: Entry): void {
    renamed = entry;
    id = entry.id;
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    const entry = renamed;
    if (!entry || refusal) return;
    renamed = undefined;
    if (id === entry.id) return;
    editor.edit(`change the id of ${entry.label}`, (draft) =>
      keepTrainingCurrent(draft, changeId(draft, section, entry, id)),
    );
    onchange?.(id);
  }
</script>

{#if doomed}
  {const { entries, uses } = $derived(doomed)}
  <Dialog onclose={() => (doomed = undefined)} title={`Delete ${nameOf(entries)}?`}>
    <UseList {section} {uses} onleave={() => setTimeout(() => (doomed = undefined))} />
    {#snippet actions()}
      <Button onclick={() => (doomed = undefined)}>Keep it</Button>
      <Button variant="primary" onclick={() => remove(entries)}>Delete anyway</Button>
    {/snippet}
  </Dialog>
{/if}

{#if renamed}
  <Dialog onclose={() => (renamed = undefined)} title="Change id">
    <form class="stack" onsubmit={rename}>
      <p>
        Files, reports and the command line know this {section.noun} by its id. Every mention of it in the game
        changes too.
      </p>
      <label class="row">
        Id <input bind:value={id} autocomplete="off" aria-invalid={Boolean(refusal)} />
      </label>
      {#if refusal}<div role="alert"><Notes problems={[errorAt('', refusal)]} /></div>{/if}
      {#if warning}<Notes problems={[{ severity: 'warning', path: '', message: warning }]} />{/if}
      <div><Button type="submit" variant="primary" disabled={Boolean(refusal)}>Change id</Button></div>
    </form>
  </Dialog>
{/if}
