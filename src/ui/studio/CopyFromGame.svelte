<script lang="ts">
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import { loadShippedRules, shippedGames } from '../../files/shipped';
  import { listOf } from '../../fx/english';
  import type { Draft } from '../../game/draft';
  import { copyEntries } from '../../game/edits/copy-entries';
  import { entriesIn } from '../../game/edits/entries';
  import { pathOf } from '../../game/edits/keys';
  import { SECTIONS } from '../../game/format/sections';
  import { getGame, listGames } from '../../store/games';
  import { getEditor } from '../forms/editor.svelte';
  import Select, { type Choice } from '../forms/Select.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';

  const editor = getEditor();
  let open = $state(false);
  let games = $state.raw<Choice[]>([]);
  let gameId = $state('');
  let source = $state.raw<Draft>();
  let ticked = $state<string[]>([]);

  const lists = $derived(
    [SECTIONS.own_presets, SECTIONS.keywords]
      .map((section) => ({ section, entries: entriesIn(source ?? {}, section) }))
      .filter(({ entries }) => entries.length > 0),
  );

  async function begin(): Promise<void> {
    const stored = (await listGames()).map(({ id, summary }) => ({
      value: id,
      label: summary.label,
      group: 'My games',
    }));
    const shipped = shippedGames.map(({ id, summary }) => ({
      value: id,
      label: summary.label,
      group: 'Included',
    }));
    games = [{ value: '', label: 'Choose…' }, ...stored, ...shipped].filter(
      ({ value }) => value !== editor.session.id,
    );
    [gameId, source, open] = ['', undefined, true];
  }

  async function pick(id: string): Promise<void> {
    [gameId, source, ticked] = [id, undefined, []];
    const draft = shippedGames.some((game) => game.id === id)
      ? await loadShippedRules(id)
      : (await getGame(id))?.draft;
    if (id === gameId) source = draft;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const wanted = lists.flatMap(({ section, entries }) =>
      entries.filter(({ keys }) => ticked.includes(pathOf(keys))).map(({ id }) => ({ section, id })),
    );
    const { added } = copyEntries(editor.draft, source ?? {}, wanted);
    if (added.length === 0) showToast('This game has all of that already.');
    else if (editor.edit('copy from another game', (draft) => copyEntries(draft, source ?? {}, wanted).draft))
      editor.session.announce(`Copied ${listOf(added, 'and')}.`);
    open = false;
  }
</script>

<div><Button icon={CopyPlus} onclick={() => attempt(begin)}>Copy from another game</Button></div>

<Dialog bind:open title="Copy from another game">
  <form class="stack" {onsubmit}>
    <label class="stack gap-1">
      Game <Select value={gameId} choices={games} onpick={(id) => attempt(() => pick(id))} />
    </label>
    {#each lists as { section, entries } (section)}
      <fieldset>
        <legend>{section.label}</legend>
        {#each entries as { keys, label } (pathOf(keys))}
          <label class="tick">
            <input type="checkbox" value={pathOf(keys)} bind:group={ticked} /> <bdi>{label}</bdi>
          </label>
        {/each}
      </fieldset>
    {:else}
      {#if source}<p class="muted" role="status">That game has no presets or keywords of its own.</p>{/if}
    {/each}
    <p class="hint">The presets, zones, trackers and tags that they need come along.</p>
    <div><Button type="submit" variant="primary" disabled={ticked.length === 0}>Copy</Button></div>
  </form>
</Dialog>
