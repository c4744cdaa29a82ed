<!--
  The frame of a lab screen: settings, progress, cancel and stored reports. Its address is the tab alone
  (the run under way, or else the latest report), the tab and a report's id, or the tab and "run".
-->
<script lang="ts" generics="Kind extends StudyKind">
  import { untrack, type Snippet } from 'svelte';
  import { untrueNotice } from '../../game/card-face';
  import { compileGame } from '../../game/compile';
  import type { Definition } from '../../game/definition';
  import { hashParts } from '../../game/hash';
  import type { Section } from '../../lab/document/document';
  import type { StudyKind, StudySettings } from '../../workers/studies';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import DocumentView from '../report/DocumentView.svelte';
  import Exports from '../report/Exports.svelte';
  import { navigate, replaceRoute } from '../router.svelte';
  import { gameHref } from '../routes';
  import UntrueCards from '../texts/UntrueCards.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import ReportList from './ReportList.svelte';
  import { forgetRun, runOf } from './run.svelte';
  import RunForm from './RunForm.svelte';
  import RunProgress from './RunProgress.svelte';
  import { StoredReports } from './stored-reports.svelte';
  import SpareBot from './SpareBot.svelte';
  import StoredNotes from './StoredNotes.svelte';
  import { startStudy, type Describe, type StudyRequest, type StudyState } from './study-run';

  interface Props extends TabProps {
    kind: Kind;
    /** The tab that it is a part of, if it is not one itself. `path` is then what follows the kind. */
    under?: string;
    /** On the button that starts a run. */
    action: string;
    /** May throw, with a message for the designer. */
    settingsOf: (definition: Definition) => StudySettings<Kind>;
    describe: Describe<Kind>;
    onreport?: StudyRequest<Kind>['onreport'];
    /** Fields that are always in view, and those behind Settings. */
    mainFields?: Snippet<[Definition]>;
    fields: Snippet<[Definition]>;
    /** Why a report with these settings is out of date, if it is, apart from changes to the rules and bots. */
    whyOutdated?: (settings: StudySettings<Kind>, definition: Definition) => string | undefined;
    /** Shown while there is no report. */
    intro: Partial<Section> & Pick<Section, 'title'>;
  }

  let {
    kind,
    under,
    action,
    settingsOf,
    describe,
    onreport,
    mainFields,
    fields,
    whyOutdated,
    intro,
    ...tab
  }: Props = $props();

  const AUTO_RUN = 'run';

  const { game, compiled, path } = $derived(tab);
  const { definition } = $derived(compiled);
  const gameId = $derived(game.id);
  const hrefOf = (...rest: string[]): string =>
    under ? gameHref(gameId, under, kind, ...rest) : gameHref(gameId, kind, ...rest);
  const home = $derived(hrefOf());
  const wantedId = $derived(path[0] === AUTO_RUN ? undefined : path[0]);
  const run = $derived(runOf<StudyState<Kind>>(gameId, kind));
  const savedAs = $derived(run?.state.savedAs);
  const reports = $derived(new StoredReports<Kind>(gameId, kind));
  // A saved run stays on screen until its stored copy has been read, so that nothing flickers.
  const live = $derived(wantedId === undefined || wantedId === savedAs ? run : undefined);
  const stored = $derived(live ? undefined : reports.opened);
  const shown = $derived(live?.state ?? stored?.body);
  const report = $derived(live?.running || shown?.report?.status !== 'running' ? shown?.report : undefined);
  const document = $derived(shown && report && describe(report, shown.names, shown.settings));
  const outdated = $derived(shown && definition && whyOutdated?.(shown.settings, definition));
  const measured = $derived((live?.state ?? stored ?? game).draft);
  const untrue = $derived(untrueNotice((measured === game.draft ? compiled : compileGame(measured)).faces));
  const hashes = $derived(hashParts(game.draft, compiled));

  function start(): void {
    if (definition)
      void attempt(() =>
        startStudy(tab, { kind, definition, settings: settingsOf(definition), describe, onreport }),
      );
  }

  function submit(): void {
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
    const wasSaved = savedAs !== undefined;
    if (savedAs && wantedId === undefined) redirect(hrefOf(savedAs));
    let current = true;
    void reports.open(wantedId ?? savedAs).then(() => current && wasSaved && forgetRun(gameId, kind));
    return () => (current = false);
  });
</script>

<div class="stack gap-4">
  {#if definition}
    <RunForm
      {definition}
      {run}
      {mainFields}
      {fields}
      label={run?.running ? 'Cancel' : action}
      onstart={submit}
      aria-label="{action} settings"
    >
      {#if run?.running}
        <RunProgress progress={run.state.report?.progress} timeLeft={run.timeLeft} />
        {#if !live}<a href={home}>Watch</a>{/if}
      {:else if document}
        {#if stored}<StoredNotes {stored} {hashes} />{/if}
        <Exports
          document={untrue ? { ...document, basis: `${untrue} ${document.basis}` } : document}
          json={report}
          {game}
        />
      {/if}
    </RunForm>
  {:else}
    <DraftNotice {compiled} />
  {/if}

  <p class="visually-hidden" role="status">
    {#if run?.running}Playing games.{:else if shown?.report}The report is ready.{/if}
  </p>

  {#if live?.failure}
    {const finished = $derived(live.state.report && live.state.report.status !== 'running')}
    <Notice tone="bad" title={finished ? 'This report could not be saved' : 'The run stopped'}>
      {live.failure}
    </Notice>
  {/if}

  {#if document}
    {#if outdated}<Notice tone="warn" title="This result is out of date">{outdated}</Notice>{/if}
    {#if report?.status === 'cancelled'}
      <Notice tone="warn" title="Cancelled before the end">
        These figures come from the games played until then.
      </Notice>
    {/if}
    <UntrueCards {gameId} notice={untrue} />
    {#if definition && !run?.running}<SpareBot session={tab.session} {definition} />{/if}
    <DocumentView sections={document.sections} {game} {measured} isPassing={live?.running} />
  {:else if wantedId && reports.ready && !live}
    <Notice title="There is no such report here">
      It may have been deleted. Reports are kept in the browser that made them, so a link does not carry one
      to another.
    </Notice>
  {:else if definition && !live?.failure && (reports.ready || live)}
    <DocumentView sections={[{ blocks: [], ...intro }]} {game} />
  {/if}

  <ReportList
    {reports}
    {hrefOf}
    {hashes}
    currentId={stored?.id}
    ondelete={(id) => id === wantedId && replaceRoute(home)}
  />
</div>
