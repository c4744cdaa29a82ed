<!--
  The frame of a lab screen: settings, progress, cancel and stored reports. Its address is the tab alone
  (the run under way, or else the latest report), the tab and a report's id, or the tab and "run".
-->
<script lang="ts" generics="Kind extends StudyKind">
  import Play from '@lucide/svelte/icons/play';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Square from '@lucide/svelte/icons/square';
  import { untrack, type Snippet } from 'svelte';
  import type { Definition } from '../../game/definition';
  import { hashParts } from '../../game/hash';
  import type { GameNames } from '../../lab/probe/findings';
  import type { StudyKind, StudyReport, StudySettings } from '../../workers/studies';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import { navigate, replaceRoute } from '../router.svelte';
  import { gameHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { setReplayer } from './replays';
  import ReportList from './ReportList.svelte';
  import RunProgress from './RunProgress.svelte';
  import { forgetRun, runOf, startRun, type RunRequest } from './runs.svelte';
  import { ReportShelf } from './shelf.svelte';
  import StoredNotes from './StoredNotes.svelte';

  interface Props extends TabProps {
    kind: Kind;
    /** The tab that it is a part of, if it is not one itself. `path` is then what follows the kind. */
    under?: string;
    /** On the button that starts a run. */
    action: string;
    /** May throw, with a message for the designer. */
    request: (definition: Definition) => Pick<RunRequest<Kind>, 'settings' | 'workers' | 'summarize'>;
    /** Fields that are always in view, and those behind Settings. */
    mainFields?: Snippet<[Definition]>;
    fields: Snippet<[Definition]>;
    /** Why a report with these settings is out of date, if it is, apart from changes to the rules and bots. */
    whyOutdated?: (settings: StudySettings<Kind>, definition: Definition) => string | undefined;
    /** Shown while there is no report. */
    intro: Snippet;
    view: Snippet<[StudyReport<Kind>, GameNames, StudySettings<Kind>]>;
  }

  let {
    game,
    compiled,
    path,
    kind,
    under,
    action,
    request,
    mainFields,
    fields,
    whyOutdated,
    intro,
    view,
  }: Props = $props();

  const AUTO_RUN = 'run';

  let settingsOpen = $state(false);

  const { definition } = $derived(compiled);
  const gameId = $derived(game.id);
  const hrefOf = (...rest: string[]): string =>
    under ? gameHref(gameId, under, kind, ...rest) : gameHref(gameId, kind, ...rest);
  const home = $derived(hrefOf());
  const wantedId = $derived(path[0] === AUTO_RUN ? undefined : path[0]);
  const run = $derived(runOf(gameId, kind));
  const shelf = $derived(new ReportShelf<Kind>(gameId, kind));
  // A saved run stays on screen until its stored copy has been read, so that nothing flickers.
  const live = $derived(wantedId === undefined || wantedId === run?.savedAs ? run : undefined);
  const stored = $derived(live ? undefined : shelf.opened);
  const shown = $derived(live ?? stored?.body);
  const outdated = $derived(shown && definition && whyOutdated?.(shown.settings, definition));
  const hashes = $derived(hashParts(game.draft, compiled));

  setReplayer((reported) => {
    const { draft } = live ?? stored ?? game;
    void attempt(async () => (await import('../replay/open')).openReplay(gameId, draft, reported));
  });

  function start(): void {
    if (definition)
      void attempt(() => startRun({ kind, game, compiled, definition, ...request(definition) }));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (run?.running) return;
    start();
    navigate(home);
  }

  /** Not at once: a change of route inside an effect would mount the whole screen afresh. */
  const redirect = (href: string): void => queueMicrotask(() => replaceRoute(href));

  $effect.pre(() => {
    if (path[0] !== AUTO_RUN) return;
    untrack(start);
    redirect(home);
  });

  $effect(() => {
    const savedAs = run?.savedAs;
    if (savedAs && wantedId === undefined) redirect(hrefOf(savedAs));
    let current = true;
    void shelf.open(wantedId ?? savedAs).then(() => current && savedAs && forgetRun(gameId, kind));
    return () => (current = false);
  });
</script>

<div class="screen">
  {#if definition}
    <form
      class={{ pinned: run?.running && !settingsOpen && !mainFields }}
      onsubmit={submit}
      oninvalidcapture={() => (settingsOpen = true)}
      aria-label="{action} settings"
    >
      {#if mainFields}<div class="fields">{@render mainFields(definition)}</div>{/if}
      <div class="bar">
        <!-- One button for both, so that the keyboard's focus survives the change. -->
        <Button
          variant={run?.running ? 'default' : 'primary'}
          type="submit"
          icon={run?.running ? Square : Play}
          onclick={(event) => {
            if (!run?.running) return;
            event.preventDefault();
            run.cancel();
          }}
        >
          {run?.running ? 'Cancel' : action}
        </Button>
        <Button
          icon={SlidersHorizontal}
          aria-expanded={settingsOpen}
          onclick={() => (settingsOpen = !settingsOpen)}
        >
          Settings
        </Button>
        {#if run?.running}
          <RunProgress progress={run.report?.progress} />
          {#if !live}<a href={home}>Watch</a>{/if}
        {:else if stored}
          <StoredNotes {stored} {game} {hashes} />
        {/if}
      </div>
      <div class="fields panel" hidden={!settingsOpen}>{@render fields(definition)}</div>
    </form>
  {:else}
    <DraftNotice {compiled} />
  {/if}

  <p class="visually-hidden" role="status">
    {#if run?.running}Playing games.{:else if shown?.report}The report is ready.{/if}
  </p>

  {#if live?.failure}
    {const finished = $derived(live.report && live.report.status !== 'running')}
    <Notice tone="bad" title={finished ? 'This report could not be saved' : 'The run stopped'}>
      {live.failure}
    </Notice>
  {/if}

  {#if shown?.report && (live?.running || shown.report.status !== 'running')}
    {#if outdated}<Notice tone="warn" title="This result is out of date">{outdated}</Notice>{/if}
    {#if shown.report.status === 'cancelled'}
      <Notice tone="warn" title="Cancelled before the end">
        These figures come from the games played until then.
      </Notice>
    {/if}
    {@render view(shown.report, shown.names, shown.settings)}
  {:else if wantedId && shelf.ready && !live}
    <Notice title="There is no such report here">
      It may have been deleted. Reports are kept in the browser that made them, so a link does not carry one
      to another.
    </Notice>
  {:else if definition && !live?.failure && (shelf.ready || live)}
    {@render intro()}
  {/if}

  <ReportList
    {shelf}
    {hrefOf}
    {hashes}
    currentId={stored?.id}
    ondelete={(id) => id === wantedId && replaceRoute(home)}
  />
</div>

<style>
  .screen,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  /* Progress and Cancel stay in view while the designer scrolls down to the charts. */
  @media (width >= 48rem) {
    .pinned {
      position: sticky;
      z-index: 5;
      top: var(--bar-height);
      margin-block: calc(-1 * var(--space-2));
      padding-block: var(--space-2);
      background: var(--bg);
    }
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  .fields:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
  }
</style>
