<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import History from '@lucide/svelte/icons/history';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { VersionRow } from '../../../store/database';
  import { live } from '../../../store/live';
  import {
    bringBackVersion,
    DAYS_AFTER_DELETION,
    deleteVersion,
    eraseDeletedVersions,
    getVersion,
    listAllVersions,
    renameVersion,
  } from '../../../store/versions';
  import { getEditor } from '../../forms/editor.svelte';
  import { downloadDraft } from '../../game/actions';
  import { remembered } from '../../game/remembered.svelte';
  import { labHref } from '../../lab/pages';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import RemoveButton from '../../widgets/RemoveButton.svelte';
  import { attempt, showToast } from '../../widgets/toasts.svelte';
  import { timeAgo } from '../../widgets/words';
  import Part from '../Part.svelte';

  type Wording = Pick<VersionRow, 'name' | 'notes'>;

  const { session } = getEditor();
  let rows = $state.raw<VersionRow[]>([]);
  let renaming = $state<VersionRow>();
  let isRenaming = $state(false);

  const next = $derived(remembered(session.id, 'version', { name: '', notes: '' }));
  const versions = $derived(rows.filter(({ deletedAt }) => deletedAt === undefined));
  const deleted = $derived(rows.filter(({ deletedAt }) => deletedAt !== undefined));
  const usualName = $derived.by(() => {
    let number = versions.length + 1;
    while (rows.some(({ name }) => name === `Version ${number}`)) number++;
    return `Version ${number}`;
  });

  $effect(() => {
    const { id } = session;
    // A failing database announces itself.
    eraseDeletedVersions(id).catch(() => undefined);
    return live(() => listAllVersions(id)).subscribe((found) => (rows = found));
  });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = await attempt(() => session.saveVersion(next.name.trim() || usualName, next.notes.trim()));
    if (saved) next.name = next.notes = '';
  }

  async function restore({ id, name }: VersionRow): Promise<void> {
    if (await session.restoreVersion(id)) session.announce(`The game is now as it was in “${name}”.`);
    else showToast(`The game is already as it was in “${name}”.`);
  }

  async function download({ id }: VersionRow): Promise<void> {
    const version = await getVersion(id);
    if (version) await downloadDraft(version.draft);
  }

  function askForName(version: VersionRow): void {
    renaming = { ...version };
    isRenaming = true;
  }

  async function rename(event: SubmitEvent, { id, name, notes }: VersionRow): Promise<void> {
    event.preventDefault();
    if (await attempt(() => renameVersion(id, name.trim(), notes.trim()))) isRenaming = false;
  }

  async function remove({ id, name }: VersionRow): Promise<void> {
    const undo = await deleteVersion(id);
    let wasListed = false;
    // The list hears of the deletion a moment later.
    const canUndo = (): boolean => {
      const isListed = deleted.some((version) => version.id === id);
      wasListed ||= isListed;
      return !session.gone && (isListed || !wasListed);
    };
    showToast(`Deleted the version “${name}”.`, { undo, canUndo });
  }
</script>

{#snippet wordingFields(wording: Wording, placeholder?: string)}
  <label class="caption">
    Version name
    <input
      bind:value={wording.name}
      dir="auto"
      autocomplete="off"
      {placeholder}
      required={!placeholder}
      pattern={placeholder ? undefined : '.*\\S.*'}
    />
  </label>
  <label class="caption">
    Notes <textarea bind:value={wording.notes} dir="auto" rows="2" placeholder="What changed, and why"
    ></textarea>
  </label>
{/snippet}

<Part
  title="Versions"
  about="Every edit is saved as you go. A version freezes the game under a name, so that you can always come back to it."
>
  <form class="panel stack" onsubmit={save} data-own-undo>
    {@render wordingFields(next, usualName)}
    <div><Button type="submit" variant="primary">Save version</Button></div>
  </form>
  <ul class="plain-list stack" aria-label="Saved versions">
    {#each versions as version (version.id)}
      <li class="panel">
        <div>
          <h3 dir="auto">{version.name}</h3>
          <p class="hint" title={new Date(version.createdAt).toLocaleString('en')}>
            {timeAgo(version.createdAt)}
          </p>
          {#if version.notes}<p class="multiline" dir="auto">{version.notes}</p>{/if}
        </div>
        <div class="row">
          <Button small icon={FlaskConical} href={labHref(version.gameId, 'diff', 'from', version.id)}>
            Compare
          </Button>
          <Button small data-once icon={History} onclick={() => attempt(() => restore(version))}>
            Restore
          </Button>
          <Button small icon={Download} onclick={() => attempt(() => download(version))}>Export</Button>
          <Button
            small
            variant="quiet"
            icon={Pencil}
            title="Rename"
            aria-label="Rename {version.name}"
            onclick={() => askForName(version)}
          />
          <RemoveButton
            small
            bin
            title="Delete"
            label="Delete {version.name}"
            onclick={() => attempt(() => remove(version))}
          />
        </div>
      </li>
    {/each}
  </ul>
  {#if deleted.length > 0}
    <details>
      <summary class="muted">Recently deleted ({deleted.length})</summary>
      <ul class="plain-list" aria-label="Deleted versions">
        {#each deleted as { id, name } (id)}
          <li>
            <bdi>{name}</bdi>
            <Button small data-once onclick={() => attempt(() => bringBackVersion(id))}>Bring back</Button>
          </li>
        {/each}
      </ul>
      <div class="row spread">
        <p class="hint">A deleted version is erased after {DAYS_AFTER_DELETION} days.</p>
        <Button small icon={Trash} onclick={() => attempt(() => eraseDeletedVersions(session.id, 0))}>
          Erase them for good
        </Button>
      </div>
    </details>
  {/if}
</Part>

<Dialog bind:open={isRenaming} title="Rename the version">
  {#if renaming}
    {const version = $derived(renaming)}
    <form class="stack" onsubmit={(event) => rename(event, version)}>
      {@render wordingFields(version)}
      <div><Button type="submit" variant="primary">Rename</Button></div>
    </form>
  {/if}
</Dialog>

<style>
  label {
    display: grid;
    gap: 3px;
  }

  input,
  textarea {
    color: var(--text);
    font-size: var(--text-md);
    font-weight: 400;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
    padding-block: var(--space-3);
  }

  li > :first-child {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
