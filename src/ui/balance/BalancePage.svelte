<script lang="ts">
  import { TRAINED } from '../../bots/registry';
  import { listNumbers } from '../../game/changes/numbers';
  import type { Definition } from '../../game/definition';
  import { untrained } from '../../game/edits/trained';
  import type { Goal } from '../../game/records';
  import { balanceDocument } from '../../lab/balance/document';
  import { basisOf, MOST_PROPOSALS, startingGoals } from '../../lab/balance/plan';
  import type { BalanceSettings } from '../../lab/balance/report';
  import { costRanges, variablesOf } from '../../lab/balance/variables';
  import { listed, plural } from '../../lab/figures';
  import { refuseBadGoals } from '../../lab/goals/checks';
  import { balanceCheckpoints, type StoppedSearch } from '../../store/checkpoints';
  import { live } from '../../store/live';
  import type { TabProps } from '../game/tabs';
  import GoalEditor from '../goals/GoalEditor.svelte';
  import { botChoices, knownBot } from '../lab/bot-choices';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { LAB_TAB, labHref } from '../lab/pages';
  import { formOf } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import { recordsOf } from '../lab/records';
  import { runOf } from '../lab/run.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import { startStudy } from '../lab/study-run';
  import { navigate } from '../router.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { balanceFormOf, rangeOf, USUAL_REACH } from './balance-form';
  import RangeFields from './RangeFields.svelte';
  import { keepSearch } from './stopped-search';

  const intro = {
    title: 'What should these numbers be?',
    lead: 'Say which numbers may change and what you want of the game. Balance looks for few and small changes that get there, with bots that adapt to each version, and confirms them on new deals. It takes a few minutes, and you can stop it and resume.',
  };
  const ADAPTING = { id: '', label: 'Trained, adapting to each version' };
  const PROPOSALS = Array.from({ length: MOST_PROPOSALS }, (_, at) => ({ id: at + 1, label: `${at + 1}` }));

  let tab: TabProps = $props();

  let chosen = $derived(balanceFormOf(tab.game.id));

  const { draft } = $derived(tab.game);
  const { definition } = $derived(tab.compiled);
  const form = $derived(formOf(tab.game.id));
  const numbers = $derived(listNumbers(draft));
  const costs = $derived(definition ? costRanges(draft, definition, chosen.reach ?? USUAL_REACH) : []);
  const allCosts = $derived(chosen.allCosts ?? true);
  const vary = $derived([
    ...(allCosts ? costs : []),
    ...numbers.flatMap((field) =>
      field.path in chosen.ticked ? rangeOf(field, chosen.ticked[field.path]) : [],
    ),
  ]);
  const ownGoals = $derived(recordsOf(draft, 'goals').records);
  const isRunning = $derived(runOf(tab.game.id, 'balance')?.running ?? false);
  const stopped = $derived(isRunning ? undefined : live(() => balanceCheckpoints.get(tab.game.id)));
  const resumable = $derived(
    definition && $stopped && $stopped.settings.resume.basis === basisOf(definition, $stopped.settings)
      ? $stopped
      : undefined,
  );

  const goalsOf = (game: Definition): Goal[] =>
    chosen.goals ?? (ownGoals.length > 0 ? ownGoals : startingGoals(game, vary, form.playersOf(game)));

  function settingsOf(game: Definition): BalanceSettings {
    const goals = $state.snapshot(goalsOf(game)) as Goal[];
    variablesOf(draft, vary);
    refuseBadGoals(goals, game);
    return {
      ...form.settings(game),
      decks: undefined,
      draft: untrained(draft),
      vary,
      goals,
      bot: knownBot(game, chosen.bot, '') || undefined,
      proposals: chosen.proposals,
      games: chosen.games ?? undefined,
    };
  }

  function resume(game: Definition, search: StoppedSearch): void {
    const settings = { ...search.settings, draft: untrained(draft) };
    startStudy(tab, {
      kind: 'balance',
      definition: game,
      settings,
      describe: balanceDocument,
      onreport: keepSearch,
    });
    navigate(labHref(tab.game.id, 'balance'));
  }

  const discard = (): Promise<boolean> => attempt(() => balanceCheckpoints.delete(tab.game.id));
</script>

<div class="stack gap-4">
  {#if resumable && definition}
    {const { played, changes } = $derived(resumable)}
    <Notice title="A search stopped after {plural(played, 'game')}">
      <p>
        {#if changes.length > 0}
          Its best so far: {listed(
            changes.map(({ label, before, after }) => `${label} ${before} → ${after}`),
          )}.
        {/if}
        It can go on from there, with the numbers and goals that it had. Starting another discards it.
      </p>
      {#snippet actions()}
        <Button small data-once variant="primary" onclick={() => resume(definition, resumable)}>
          Resume
        </Button>
        <Button small data-once variant="quiet" onclick={discard}>Discard</Button>
      {/snippet}
    </Notice>
  {/if}

  <LabScreen
    {...tab}
    kind="balance"
    under={LAB_TAB}
    action="Balance"
    {intro}
    describe={balanceDocument}
    onreport={keepSearch}
    {settingsOf}
  >
    {#snippet mainFields(game)}
      <section class="panel stack" aria-labelledby="balance-numbers">
        <h2 class="text-lg" id="balance-numbers">What may change</h2>
        <RangeFields bind:form={chosen} {numbers} costs={costs.length} {allCosts} />
      </section>
      <section class="panel stack" aria-labelledby="balance-goals">
        <h2 class="text-lg" id="balance-goals">Goals</h2>
        <GoalEditor
          definition={game}
          goals={goalsOf(game)}
          anyCount={plural(form.playersOf(game), 'player')}
          onchange={(goals) => (chosen.goals = goals)}
        />
        {#if chosen.goals && ownGoals.length > 0}
          <div>
            <Button small variant="quiet" onclick={() => (chosen.goals = null)}>
              Use the game’s own goals
            </Button>
          </div>
        {/if}
      </section>
    {/snippet}

    {#snippet fields(game)}
      <SelectField
        label="Bot"
        explanation="A bot that does not adapt is much quicker, but the game is then balanced for its way of playing."
        choices={[ADAPTING, ...botChoices(game).filter(({ id }) => id !== TRAINED)]}
        bind:value={() => knownBot(game, chosen.bot, ''), (id) => (chosen.bot = id)}
      />
      <SelectField label="Most proposals" choices={PROPOSALS} bind:value={chosen.proposals} />
      <NumberField
        label="Most games"
        explanation="About how many games to play, training included. Balance stops sooner once it has its proposals."
        min={1}
        placeholder="Automatic"
        bind:value={chosen.games}
      />
      <PlayersField {form} definition={game} />
      <!-- No seat picks a deck: every deck takes its turn. -->
      <PlayFields {form} definition={game} players={0} />
    {/snippet}
  </LabScreen>
</div>

<style>
  section {
    flex: 1 1 26rem;
    min-width: 0;
  }
</style>
