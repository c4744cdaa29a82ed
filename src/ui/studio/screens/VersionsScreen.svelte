<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import History from '@lucide/svelte/icons/history';
  import type { VersionRow } from '../../../store/database';
  import { live } from '../../../store/live';
  import { getVersion, listVersions } from '../../../store/versions';
  import { getEditor } from '../../forms/editor.svelte';
  import { downloadDraft } from '../../game/actions';
  import { labHref } from '../../lab/pages';
  import Button from '../../widgets/Button.svelte';
  import { attempt, showToast } from '../../widgets/toasts.svelte';
  import { timeAgo } from '../../widgets/words';
  import Part from '../Part.svelte';

  const { session } = getEditor();
  let versions = $state.raw<VersionRow[]>([]);
  let name = $state('');
  let notes = $state('');

  const usualName = $derived(`Version ${versions.length + 1}`);

  $effect(() => {
    const { id } = session;
    // A failing database announces itself.
    return live(
      () => listVersions(id),
      () => undefined,
    ).subscribe((rows) => (versions = rows));
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await attempt(() => session.saveVersion(name.trim() || usualName, notes.trim()))) name = notes = '';
  }

  async function restore(version: VersionRow): Promise<void> {
    await session.restoreVersion(version.id);
    showToast(`The game is now as it was in “${version.name}”.`);
  }

  async function download({ id }: VersionRow): Promise<void> {
    const version = await getVersion(id);
    if (version) await downloadDraft(version.draft);
  }
</script>

<Part
  title="Versions"
  about="Every edit is saved as you go. A version freezes the game under a name, so that you can always come back to it."
>
  <form class="panel stack" {onsubmit} data-own-undo>
    <label>
      Version name <input bind:value={name} dir="auto" autocomplete="off" placeholder={usualName} />
    </label>
    <label>
      Notes <textarea bind:value={notes} dir="auto" rows="2" placeholder="What changed, and why"></textarea>
    </label>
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
          {#if version.notes}<p class="notes" dir="auto">{version.notes}</p>{/if}
        </div>
        <div class="row">
          <Button small icon={FlaskConical} href={labHref(version.gameId, 'diff', 'from', version.id)}>
            Compare
          </Button>
          <Button small icon={History} onclick={() => attempt(() => restore(version))}>Restore</Button>
          <Button small icon={Download} onclick={() => attempt(() => download(version))}>Export</Button>
        </div>
      </li>
    {/each}
  </ul>
</Part>

<style>
  label {
    display: grid;
    gap: 3px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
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

  .notes {
    white-space: pre-line;
  }
</style>
