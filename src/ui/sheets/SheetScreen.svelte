<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Plan } from '../../files/sheets/plan';
  import type { Draft } from '../../game/draft';
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import { fieldHref, studioHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import AfterImport from './AfterImport.svelte';
  import { builtDraft, SheetImport } from './sheet-import.svelte';
  import SheetReview from './SheetReview.svelte';

  let { game, compiled, session, path }: TabProps = $props();

  const sheet = new SheetImport(() => game.draft);
  let done = $state.raw<{ plan: Plan; result: Draft }>();

  async function apply(plan: Plan): Promise<void> {
    const draft = await builtDraft(plan);
    if (!session.edit('import a sheet', () => draft)) return;
    done = { plan, result: session.draft };
    sheet.close();
    scrollTo(0, 0);
  }
</script>

<svelte:window onbeforeunload={(event) => sheet.file && event.preventDefault()} />

{#if path[0] === 'texts' || path[0] === 'rest'}
  <AfterImport {game} {compiled} {session} step={path[0]} />
{:else}
  <div class="stack">
    <h2>Import cards from a sheet</h2>
    {#if done && done.result === game.draft}
      {const { added, changed, removed } = $derived(done.plan)}
      {const flagged = $derived(changed.filter(({ needsReview }) => needsReview))}
      <Notice
        tone="good"
        title={`Imported: ${counted(added.length, 'new design')}, ${changed.length} changed${removed.length > 0 ? `, ${removed.length} removed` : ''}`}
      >
        <p>
          New cards were built from their texts, where those could be read. Next time, the same columns will
          feed the same things.
        </p>
        {#snippet actions()}
          <Button variant="primary" href={gameHref(game.id, 'sheet', 'texts')}>Next: Texts</Button>
          <Button href={studioHref(game.id, 'cards')}>See the cards</Button>
          <Button icon={Undo} onclick={session.undo}>Undo</Button>
          <Button onclick={() => (done = undefined)}>Import another</Button>
        {/snippet}
      </Notice>
      {#if flagged.length > 0}
        <Notice tone="warn" title="Their text changed, but their abilities did not">
          <ul class="plain-list row" aria-label="Cards to review">
            {#each flagged as { id, label } (id)}
              <li><a href={fieldHref(game.id, `cards.${id}.abilities`)} dir="auto">{label}</a></li>
            {/each}
          </ul>
        </Notice>
      {/if}
    {:else}
      <SheetReview {sheet} onApply={apply} />
    {/if}
  </div>
{/if}

<style>
  ul {
    column-gap: var(--space-4);
  }
</style>
