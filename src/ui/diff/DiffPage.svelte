<!-- Beside LabScreen's addresses, `from/VERSION` and `without/VERB` start a comparison at once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TRAINED } from '../../bots/registry';
  import { describeChanges } from '../../game/changes';
  import { withoutVerb } from '../../game/changes/numbers';
  import { openVersion } from '../../game/changes/version';
  import type { Draft } from '../../game/draft';
  import type { DiffSettings } from '../../lab/diff/diff';
  import { diffDocument } from '../../lab/diff/document';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import { compareFormOf } from '../lab/compare-form.svelte';
  import CompareFields from '../lab/CompareFields.svelte';
  import LabScreen from '../lab/LabScreen.svelte';
  import { LAB_TAB, labHref } from '../lab/pages';
  import { formOf } from '../lab/play-form.svelte';
  import { runOf } from '../lab/run.svelte';
  import { startStudy } from '../lab/study-run';
  import SelectField from '../lab/SelectField.svelte';
  import { navigate, replaceRoute } from '../router.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import SourceField from './SourceField.svelte';

  const intro = {
    title: 'Did my change do anything?',
    lead: 'Compare plays two versions on the same deals, with the same bots. It lists what changed in the rules beside what changed in play, and tells a real difference from chance. If no game differs at all, it says so: the proof that a tidy-up was harmless.',
  };
  import {
    likelyEarlier,
    listSources,
    openSource,
    THIS_GAME,
    type ComparedGame,
    type SourceChoice,
  } from './sources';

  type Side = { label: string; draft: Draft };

  const WHOSE_BOTS = [
    { id: 'earlier', label: 'The earlier version’s' },
    { id: 'own', label: 'Each version’s own' },
  ];

  let { path, ...tab }: TabProps = $props();

  let choices = $state.raw<SourceChoice[]>([]);
  let before = $state.raw(THIS_GAME);
  let after = $state.raw(THIS_GAME);

  const gameId = $derived(tab.game.id);
  const form = $derived(formOf(gameId));
  const compare = $derived(compareFormOf(gameId, 'diff', TRAINED));
  /** The sides are keys of sources, and empty until the designer picks one. */
  const chosen = $derived(remembered(gameId, 'diff', { before: '', after: '', whoseBots: 'earlier' }));
  const home = $derived(labHref(gameId, 'diff'));
  const isShortcut = $derived(path[0] === 'from' || path[0] === 'without');

  const sideOf = ({ label, draft }: ComparedGame): Side =>
    draft ? { label, draft } : { label: 'This game', draft: tab.game.draft };

  function settingsOf(earlier: Side, later: Side): DiffSettings {
    const [was, now] = [earlier, later].map(({ label, draft }) => openVersion(draft, `“${label}”`));
    return {
      ...compare.settings(was.definition, form),
      before: was.definition,
      after: now.definition,
      changes: describeChanges(was, now),
      ownBots: chosen.whoseBots === 'own',
      sources: { before: earlier, after: later },
    };
  }

  function start(earlier: Side, later: Side): void {
    const settings = settingsOf(earlier, later);
    startStudy(tab, { kind: 'diff', definition: settings.before, settings, describe: diffDocument });
  }

  function switchOff(id: string): void {
    const verb = tab.compiled.verbs.find((other) => other.id === id);
    if (!verb?.enabled)
      throw new Error(verb ? `${verb.label} is already switched off.` : 'This game has no such verb.');
    start(sideOf(THIS_GAME), { label: `Without ${verb.label}`, draft: withoutVerb(tab.game.draft, id) });
  }

  async function followShortcut([kind, id]: string[]): Promise<void> {
    const sources = await listSources(gameId);
    replaceRoute(home);
    if (kind === 'without') return switchOff(id);
    const version = sources.find(({ key }) => key === id);
    if (!version) throw new Error('That version is no longer stored.');
    [before, after] = [await openSource(version), THIS_GAME];
    Object.assign(chosen, { before: before.key, after: after.key });
    start(sideOf(before), sideOf(THIS_GAME));
  }

  $effect(() => {
    void listSources(gameId).then(async (sources) => {
      choices = sources;
      const open = async (source?: SourceChoice): Promise<ComparedGame> =>
        (await (source && openSource(source).catch(() => undefined))) ?? THIS_GAME;
      const picked = { ...chosen };
      const usual =
        picked.before === THIS_GAME.key ? undefined : likelyEarlier(sources, tab.game.summary.label);
      const earlier = await open(sources.find(({ key }) => key === picked.before) ?? usual);
      const later = await open(sources.find(({ key }) => key === picked.after));
      if (before === THIS_GAME && chosen.before === picked.before) before = earlier;
      if (after === THIS_GAME && chosen.after === picked.after) after = later;
    });
  });

  $effect(() => {
    if (isShortcut) untrack(() => void attempt(() => followShortcut(path)));
  });
</script>

<LabScreen
  {...tab}
  path={isShortcut ? [] : path}
  kind="diff"
  under={LAB_TAB}
  action="Compare"
  {intro}
  describe={diffDocument}
  settingsOf={() => settingsOf(sideOf(before), sideOf(after))}
>
  {#snippet mainFields(definition)}
    <SourceField
      label="Before"
      {choices}
      bind:source={() => before, (source) => (chosen.before = (before = source).key)}
    />
    <SourceField
      label="After"
      {choices}
      bind:source={() => after, (source) => (chosen.after = (after = source).key)}
    />
    <div class="row verbs" role="group" aria-label="Switch a verb off">
      <span class="muted">Or see the game without a verb:</span>
      {#each definition.verbs as { id, label } (id)}
        <Button
          small
          aria-label="Compare without {label}"
          disabled={runOf(gameId, 'diff')?.running}
          onclick={() => attempt(() => switchOff(id)).then(() => navigate(home))}
        >
          {label}
        </Button>
      {/each}
    </div>
  {/snippet}

  {#snippet fields(definition)}
    <SelectField
      label="Whose bots and score"
      explanation="With the earlier version’s bots and score on both sides, any difference comes from the rules. Choose each version’s own to test a change to the bots."
      choices={WHOSE_BOTS}
      bind:value={chosen.whoseBots}
    />
    <CompareFields {compare} {form} {definition} />
  {/snippet}
</LabScreen>

<style>
  .verbs {
    flex-basis: 100%;
    font-size: var(--text-sm);
  }
</style>
