<script lang="ts">
  import { compileGame } from '../../game/compile';
  import { live } from '../../store/live';
  import NotFound from '../shell/NotFound.svelte';
  import Page from '../shell/Page.svelte';
  import ScreenFailure from '../shell/ScreenFailure.svelte';
  import Loading from '../widgets/Loading.svelte';
  import GameBar from './GameBar.svelte';
  import { openGame, type OpenGame } from './open-game';
  import { TABS } from './tabs';

  let { id, tabId, path }: { id: string; tabId: string; path: string[] } = $props();

  /** Undefined while it loads; null if there is none. */
  let game = $state.raw<OpenGame | null>();
  let failure = $state.raw<unknown>();

  // Props are read through the route, which is new on every step; these change only with their values.
  const gameId = $derived(id);
  const tab = $derived(TABS.find((candidate) => candidate.id === tabId));
  const screen = $derived(tab?.load());
  const compiled = $derived(game && compileGame(game.draft));

  const watch = (id: string) =>
    live(
      () => openGame(id),
      (error) => (failure = error),
    );

  $effect(() => watch(gameId).subscribe((found) => (game = found ?? null)));

  $effect(() => {
    if (tab) scrollTo(0, 0);
  });
</script>

{#snippet failed(error: unknown, retry?: () => void)}
  <ScreenFailure {error} {retry} {gameId} />
{/snippet}

{#if game && compiled}
  {const open = $derived(game)}
  <Page title={`${open.summary.label} · ${tab?.label ?? 'Not found'}`}>
    {#snippet bar()}<GameBar game={open} isDraft={!compiled.definition} {tabId} />{/snippet}
    {#if tab}
      {#key tab}
        <svelte:boundary {failed}>
          {#await screen}
            <Loading />
          {:then loaded}
            {#if loaded}<loaded.default game={open} {compiled} {path} />{/if}
          {:catch error}
            {@render failed(error)}
          {/await}
        </svelte:boundary>
      {/key}
    {:else}
      <NotFound title="This game has no such screen" />
    {/if}
  </Page>
{:else if failure}
  <Page title="Something went wrong">{@render failed(failure)}</Page>
{:else}
  <Page title={game === null ? 'Not found' : undefined} busy={game === undefined}>
    <NotFound
      title="This game is not in your library"
      text="It was deleted, or made in another browser. Games stay in the browser that made them: export one there, and import it here."
    />
  </Page>
{/if}
