<script lang="ts">
  import type { BotSpec, RestrictedSpec } from '../../bots/registry';
  import { own } from '../../fx/json';
  import type { Definition } from '../../game/definition';
  import { DEFAULT_PAIRING_GAMES, MAX_ENTRANTS } from '../../lab/round-robin/round-robin';
  import { roundRobinDocument } from '../../lab/round-robin/document';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import { botChoices } from '../lab/bot-choices';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import { canEnter } from './entrants';
  import RestrictedFields from './RestrictedFields.svelte';

  const intro = {
    title: 'Does one way of playing beat all the rest?',
    lead: 'Each bot plays each other, from every seat and on the same deals. Under Settings you can enter a bot that is barred from a card or verb, or steered towards one.',
  };

  interface Chosen {
    /** Only what the designer has ticked or unticked. */
    ticked: Record<string, boolean>;
    restricted: RestrictedSpec[];
    games: number | null;
  }

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  const chosen = $derived(
    remembered<Chosen>(tab.game.id, 'round-robin', { ticked: {}, restricted: [], games: null }),
  );
  const { ticked, games } = $derived(chosen);

  function fieldOf(definition: Definition): { id: string; label: string; spec: BotSpec; isIn: boolean }[] {
    const usual = ['baseline', 'strong', ...definition.bots.strategies.map(({ id }) => id)].slice(
      0,
      MAX_ENTRANTS,
    );
    const restricted = ($state.snapshot(chosen.restricted) as RestrictedSpec[]).filter((spec) =>
      canEnter(definition, spec),
    );
    return [
      ...botChoices(definition).map((bot) => ({
        ...bot,
        spec: bot.id,
        isIn: own(ticked, bot.id) ?? usual.includes(bot.id),
      })),
      ...restricted.map((spec) => ({
        id: spec.id,
        label: spec.id,
        spec,
        isIn: own(ticked, spec.id) ?? true,
      })),
    ];
  }

  const tick = (id: string, isIn: boolean): void => void (chosen.ticked = { ...ticked, [id]: isIn });

  function onadd(entrant: RestrictedSpec): void {
    chosen.restricted = [...chosen.restricted.filter(({ id }) => id !== entrant.id), entrant];
    tick(entrant.id, true);
  }
</script>

<LabScreen
  {...tab}
  kind="round-robin"
  under="bots"
  action="Play the round-robin"
  {intro}
  describe={roundRobinDocument}
  settingsOf={(definition) => {
    const bots = fieldOf(definition).flatMap(({ spec, isIn }) => (isIn ? spec : []));
    return { ...form.settings(definition), bots, games: games ?? undefined };
  }}
>
  {#snippet mainFields(definition)}
    <fieldset class="fields">
      <legend class="caption">Bots</legend>
      {#each fieldOf(definition) as { id, label, isIn } (id)}
        <label class="inline gap-1">
          <input type="checkbox" bind:checked={() => isIn, (checked) => tick(id, checked)} />
          <bdi>{label}</bdi>
          {#if id === 'expert'}<span class="muted">(slow)</span>{/if}
        </label>
      {/each}
    </fieldset>
    <NumberField
      label="Games per pairing"
      min={1}
      placeholder={String(DEFAULT_PAIRING_GAMES)}
      bind:value={chosen.games}
    />
    <PlayersField {form} {definition} />
  {/snippet}

  {#snippet fields(definition)}
    <RestrictedFields {definition} {onadd} />
    <PlayFields {form} {definition} />
  {/snippet}
</LabScreen>

<style>
  fieldset {
    flex-basis: 100%;
    row-gap: var(--space-2);
  }
</style>
