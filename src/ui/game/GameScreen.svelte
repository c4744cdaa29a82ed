<script lang="ts">
  import { untrack } from 'svelte';
  import { compileGame } from '../../game/compile';
  import NotFound from '../shell/NotFound.svelte';
  import Page from '../shell/Page.svelte';
  import ScreenFailure from '../shell/ScreenFailure.svelte';
  import { DESIGN_TAB } from '../studio/links';
  import Loading from '../widgets/Loading.svelte';
  import GameBar from './GameBar.svelte';
  import SaveNotice from './SaveNotice.svelte';
  import ScreenNav from './ScreenNav.svelte';
  import { openSession, type Session } from './session.svelte';
  import { findScreen } from './tabs';

  let { id, tabId, path }: { id: string; tabId: string; path: string[] } = $props();

  /** Undefined while it loads; null if there is none. */
  let session = $state.raw<Session | null>();
  let failure = $state.raw<unknown>();

  // Props are read through the route, which is new on every step; these change only with their values.
  const gameId = $derived(id);
  const found = $derived(findScreen([tabId, ...path]));
  const screen = $derived(found?.screen);
  const loading = $derived(screen?.load());
  const draft = $derived(session?.draft);
  const compiled = $derived(compileGame(draft, { hidesIds: true }));
  // The studio checks off the main thread, so nothing may read `compiled` there.
  const isDraft = $derived(tabId === DESIGN_TAB ? session?.playable === false : !compiled.definition);

  $effect(() => {
    const wanted = gameId;
    // A shipped game that has just become the designer's copy keeps its screen, and the focus in it.
    if (untrack(() => session?.id) === wanted) return;
    session = failure = undefined;
    openSession(wanted).then(
      (opened) => wanted === gameId && (session = opened ?? null),
      (error: unknown) => wanted === gameId && (failure = error),
    );
  });

  $effect(() => session?.follow());

  $effect(() => {
    if (screen) scrollTo(0, 0);
  });
</script>

{#snippet failed(error: unknown, retry?: () => void)}
  <ScreenFailure {error} {retry} {gameId} />
{/snippet}

{#if session && !session.gone}
  {const editing = $derived(session)}
  {const open = $derived(editing.game)}
  <Page title={`${open.summary.label} · ${screen?.label ?? 'Not found'}`}>
    {#snippet bar()}<GameBar game={open} {isDraft} openTab={found?.tab} />{/snippet}
    <SaveNotice session={editing} />
    {#if found}
      <ScreenNav gameId={open.id} tab={found.tab} current={found.screen} />
      {#key screen}
        <svelte:boundary {failed}>
          {#await loading}
            <Loading />
          {:then loaded}
            {#if loaded}<loaded.default
                game={open}
                {compiled}
                session={editing}
                path={found?.path ?? []}
              />{/if}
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
  <Page title={session === undefined ? undefined : 'Not found'} busy={session === undefined}>
    <NotFound
      title="This game is not in your library"
      text="It was deleted, or made in another browser. Games stay in the browser that made them: export one there, and import it here."
    />
  </Page>
{/if}
