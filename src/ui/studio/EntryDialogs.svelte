<script lang="ts">
  import {
    changeId,
    deleteEntries,
    idRefusal,
    isMembership,
    usesOf,
    type Entry,
  } from '../../game/edits/entries';
  import type { Section } from '../../game/edits/file-fields';
  import { pathOf, type Keys } from '../../game/edits/keys';
  import { getEditor } from '../forms/editor.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { counted } from '../widgets/words';
  import PlaceLink from './PlaceLink.svelte';

  const MOST_LISTED = 50;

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

  const refusal = $derived(renamed && id !== renamed.id ? idRefusal(editor.draft, section, id) : undefined);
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
    editor.edit(`change the id of ${entry.label}`, (draft) => changeId(draft, section, entry, id));
    onchange?.(id);
  }
</script>

{#if doomed}
  {const { entries, uses } = $derived(doomed)}
  {const rules = $derived(uses.filter((keys) => !isMembership(section, keys)).length)}
  <Dialog bind:open={() => true, () => (doomed = undefined)} title={`Delete ${nameOf(entries)}?`}>
    <p>
      In use in {counted(uses.length, 'place')}.
      {#if rules < uses.length}Cards and decks that only list it will simply lose it.{/if}
      {#if rules > 0}Rules that need it will show as problems until you change them.{/if}
    </p>
    <ul aria-label="Uses">
      {#each uses.slice(0, MOST_LISTED) as keys, index (index)}
        <li><PlaceLink path={pathOf(keys)} onclick={() => setTimeout(() => (doomed = undefined))} /></li>
      {/each}
      {#if uses.length > MOST_LISTED}<li>and {uses.length - MOST_LISTED} more</li>{/if}
    </ul>
    {#snippet actions()}
      <Button onclick={() => (doomed = undefined)}>Keep it</Button>
      <Button variant="primary" onclick={() => remove(entries)}>Delete anyway</Button>
    {/snippet}
  </Dialog>
{/if}

{#if renamed}
  <Dialog bind:open={() => true, () => (renamed = undefined)} title="Change id">
    <form class="stack" onsubmit={rename}>
      <p>
        Files, reports and the command line know this {section.noun} by its id. Every mention of it in the game
        changes too.
      </p>
      <label class="row">
        Id <input bind:value={id} autocomplete="off" aria-invalid={Boolean(refusal)} />
      </label>
      {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
      <div><Button type="submit" variant="primary" disabled={Boolean(refusal)}>Change id</Button></div>
    </form>
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
  }

  .refusal {
    color: var(--bad);
  }
</style>
