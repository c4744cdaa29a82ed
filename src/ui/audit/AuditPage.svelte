<script lang="ts">
  import { untrained } from '../../game/edits/trained';
  import { auditDocument } from '../../lab/audit/document';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { LAB_TAB } from '../lab/pages';
  import { formOf } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';

  const intro = {
    title: 'What is wrong with my game?',
    lead: 'Bots learn your game, and are then given free copies of each card to see what it is worth. The audit ranks what they find, and suggests fixes: mispriced cards, pairs and plans that beat all others, dead verbs, unfair seats, and games that never end. It usually takes about a minute.',
  };

  let tab: TabProps = $props();

  const chosen = $derived(remembered(tab.game.id, 'audit', { games: null as number | null }));

  const form = $derived(formOf(tab.game.id));
</script>

<LabScreen
  {...tab}
  kind="audit"
  under={LAB_TAB}
  action="Audit"
  {intro}
  describe={auditDocument}
  settingsOf={(definition) => ({
    ...form.settings(definition),
    decks: undefined,
    games: chosen.games ?? undefined,
    draft: untrained(tab.game.draft),
  })}
>
  {#snippet fields(definition)}
    <NumberField
      label="Most games"
      explanation="About how many games to play, training included. The audit stops sooner once nothing is unclear. More games find smaller flaws."
      min={1}
      placeholder="Automatic"
      bind:value={chosen.games}
    />
    <PlayersField {form} {definition} />
    <!-- No seat picks a deck: every deck takes its turn. -->
    <PlayFields {form} {definition} players={0} />
  {/snippet}
</LabScreen>
