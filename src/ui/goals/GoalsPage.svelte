<script lang="ts">
  import { TRAINED } from '../../bots/registry';
  import { sameJson } from '../../fx/json';
  import type { Definition } from '../../game/definition';
  import type { Goal } from '../../game/records';
  import { DEFAULT_MAIN_GAMES } from '../../lab/compare/line-ups';
  import { usualGoals } from '../../lab/goals/checks';
  import { goalsDocument } from '../../lab/goals/document';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import { knownStudyBot, studyBotChoices, TRAINED_EXPLANATION } from '../lab/bot-choices';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { LAB_TAB } from '../lab/pages';
  import { formOf } from '../lab/play-form.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import { recordsOf } from '../lab/records';
  import SelectField from '../lab/SelectField.svelte';
  import Notice from '../widgets/Notice.svelte';
  import GoalEditor from './GoalEditor.svelte';

  const intro = {
    title: 'Is it the game that I meant to make?',
    lead: 'Set your own targets for length, fairness and difficulty. One run checks them at every player count that the game allows. Goals are kept in the game’s file.',
  };

  let tab: TabProps = $props();

  const chosen = $derived(remembered(tab.game.id, 'goals', { games: null as number | null, bot: TRAINED }));
  const { games, bot } = $derived(chosen);

  const form = $derived(formOf(tab.game.id));
  const { records, fault } = $derived(recordsOf(tab.game.draft, 'goals'));

  const goalsOf = (definition: Definition): Goal[] =>
    tab.game.draft.goals == null ? usualGoals(definition) : records;

  function write(definition: Definition, goals: Goal[], mergeKey?: string): void {
    const isDeletion = goals.length < goalsOf(definition).length;
    const changed = tab.session.edit('change the goals', (draft) => ({ ...draft, goals }), { mergeKey });
    if (changed && isDeletion) tab.session.announce('Goal deleted.');
  }
</script>

<LabScreen
  {...tab}
  kind="goals"
  under={LAB_TAB}
  action="Check goals"
  {intro}
  describe={goalsDocument}
  whyOutdated={({ goals }, definition) =>
    sameJson(goals, goalsOf(definition))
      ? undefined
      : 'The goals have changed since, and its verdicts are on the earlier ones. Check the goals again.'}
  settingsOf={(definition) => ({
    ...form.settings(definition, definition.players.max),
    players: undefined,
    goals: goalsOf(definition),
    games: games ?? undefined,
    bot: knownStudyBot(definition, bot),
  })}
>
  {#snippet mainFields(definition)}
    {#if fault}
      <Notice tone="warn" title="The goals in this game’s file cannot be read">{fault}</Notice>
    {:else}
      <GoalEditor
        {definition}
        goals={goalsOf(definition)}
        onchange={(...change) => write(definition, ...change)}
      />
    {/if}
  {/snippet}

  {#snippet fields(definition)}
    <SelectField
      label="Bot"
      explanation={TRAINED_EXPLANATION}
      choices={studyBotChoices(definition)}
      bind:value={() => knownStudyBot(definition, bot), (id) => (chosen.bot = id)}
    />
    <NumberField
      label="Games"
      explanation="At each player count."
      min={1}
      placeholder={String(DEFAULT_MAIN_GAMES)}
      bind:value={chosen.games}
    />
    <PlayFields {form} {definition} players={definition.players.max} />
  {/snippet}
</LabScreen>
