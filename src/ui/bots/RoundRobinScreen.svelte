<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { BotSpec, RestrictedSpec } from '../../bots/registry';
  import type { Definition } from '../../game/definition';
  import { DEFAULT_PAIRING_GAMES, MAX_ENTRANTS } from '../../lab/round-robin';
  import type { TabProps } from '../game/tabs';
  import { botChoices } from '../lab/bot-choices';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerCount } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import Section from '../lab/Section.svelte';
  import { labelOfEntrant } from './entrants';
  import RestrictedFields from './RestrictedFields.svelte';
  import RoundRobinView from './RoundRobinView.svelte';
  import { describeWinner } from './standings';

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  /** Only what the designer has ticked or unticked. */
  const ticked = new SvelteMap<string, boolean>();
  let restricted = $state.raw<RestrictedSpec[]>([]);
  let games = $state<number | null>(null);

  function fieldOf(definition: Definition): { id: string; label: string; spec: BotSpec; isIn: boolean }[] {
    const usual = ['baseline', 'strong', ...definition.bots.strategies.map(({ id }) => id)].slice(
      0,
      MAX_ENTRANTS,
    );
    return [
      ...botChoices(definition).map((bot) => ({
        ...bot,
        spec: bot.id,
        isIn: ticked.get(bot.id) ?? usual.includes(bot.id),
      })),
      ...restricted.map((spec) => ({ id: spec.id, label: spec.id, spec, isIn: ticked.get(spec.id) ?? true })),
    ];
  }

  function onadd(entrant: RestrictedSpec): void {
    restricted = [...restricted.filter(({ id }) => id !== entrant.id), entrant];
    ticked.delete(entrant.id);
  }
</script>

<LabScreen
  {...tab}
  kind="round-robin"
  under="bots"
  action="Play the round-robin"
  request={(definition) => {
    const players = playerCount(definition, form.players);
    const bots = fieldOf(definition).flatMap(({ spec, isIn }) => (isIn ? spec : []));
    return {
      settings: { ...form.settings(definition, players), players, bots, games: games ?? undefined },
      workers: form.workers ?? undefined,
      summarize: (report, { strategies }) =>
        describeWinner(
          report,
          bots.map((bot) => labelOfEntrant(bot, strategies)),
        ),
    };
  }}
>
  {#snippet mainFields(definition)}
    <fieldset class="plain-fieldset">
      <legend>Bots</legend>
      {#each fieldOf(definition) as { id, label, isIn } (id)}
        <label>
          <input type="checkbox" bind:checked={() => isIn, (checked) => ticked.set(id, checked)} />
          <bdi>{label}</bdi>
          {#if id === 'expert'}<span class="muted">(slow)</span>{/if}
        </label>
      {/each}
    </fieldset>
    <NumberField
      label="Games per pairing"
      min={1}
      placeholder={String(DEFAULT_PAIRING_GAMES)}
      bind:value={games}
    />
    <PlayersField
      {definition}
      bind:value={() => playerCount(definition, form.players), (players) => (form.players = players)}
    />
  {/snippet}

  {#snippet fields(definition)}
    <RestrictedFields {definition} {onadd} />
    <PlayFields {form} {definition} players={playerCount(definition, form.players)} />
  {/snippet}

  {#snippet intro()}
    <Section title="Does one way of playing beat all the rest?">
      <p class="muted">
        Each bot plays each other, from every seat and on the same deals. Under Settings you can enter a bot
        that is barred from a card or verb, or steered towards one.
      </p>
    </Section>
  {/snippet}

  {#snippet view(report, names, settings)}
    <RoundRobinView {report} labels={settings.bots.map((bot) => labelOfEntrant(bot, names.strategies))} />
  {/snippet}
</LabScreen>

<style>
  fieldset {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
