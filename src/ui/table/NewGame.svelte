<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { resolveSetup } from '../../engine/setup';
  import { versionOf, type Replay } from '../../files/replay';
  import type { Definition } from '../../game/definition';
  import { BOT_EXPLANATIONS, seatLabel } from '../../lab/terms';
  import type { Sitting } from '../../store/tables';
  import { seriesColour } from '../charts/series';
  import type { OpenGame } from '../game/open-game';
  import NumberField from '../lab/NumberField.svelte';
  import OptionFields from '../lab/OptionFields.svelte';
  import { PlayForm, seats } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import ImportReplay from '../replay/ImportReplay.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import PaceSelect from './PaceSelect.svelte';
  import { botsOf, defaultBot } from './seats';
  import { randomSeed, tableHref } from './sittings';

  /** No id can be empty, so this is no bot's. */
  const HUMAN = '';

  interface Props {
    game: OpenGame;
    definition: Definition;
    /** The game on the table, whose seats and options are offered again. */
    last?: Replay;
    canResume: boolean;
    onstart: (sitting: Sitting) => void;
  }

  let { game, definition, last, canResume, onstart }: Props = $props();

  const form = new PlayForm();
  const chosen = $state(untrack(() => last?.seats.map((bot) => bot ?? HUMAN) ?? [HUMAN]));
  untrack(() => {
    form.players = last?.setup.players;
    form.decks = last?.setup.decks ?? [];
    form.options = last?.setup.options ?? {};
  });

  const players = $derived(form.playersOf(definition));
  const choices = $derived([{ id: HUMAN, label: 'Human' }, ...botsOf(definition)]);
  const sitterOf = (seat: number): string =>
    choices.find(({ id }) => id === chosen[seat])?.id ?? defaultBot(definition);

  function start(): void {
    const { seed = randomSeed(), ...rest } = form.settings(definition);
    const setup = resolveSetup(definition, rest);
    const sitters = seats(players).map((seat) => sitterOf(seat) || null);
    onstart({ replay: { game: versionOf(game.draft), setup, seed, seats: sitters, actions: [] } });
  }
</script>

<form
  class="panel stack"
  aria-label="New game"
  onsubmit={(event) => {
    event.preventDefault();
    void attempt(start);
  }}
>
  <h2>Play {game.summary.label}</h2>
  {#if game.summary.brief}<p class="muted multiline">{game.summary.brief}</p>{/if}
  {#if definition.players.max > definition.players.min}
    <div class="fields"><PlayersField {form} {definition} /></div>
  {/if}
  {#each seats(players) as seat (seat)}
    {const sitter = $derived(sitterOf(seat))}
    <div class="fields seat" style:--seat={seriesColour(seat)}>
      <SelectField label={seatLabel(seat)} {choices} bind:value={() => sitter, (id) => (chosen[seat] = id)} />
      {#if definition.decks.length > 1}
        <SelectField
          label="{seatLabel(seat)}’s deck"
          choices={definition.decks}
          bind:value={() => form.deckOf(definition, seat), (id) => form.setDeck(seat, id)}
        />
      {/if}
      <p class="muted">
        {sitter === HUMAN
          ? 'Somebody at this device. Several people pass it round.'
          : (BOT_EXPLANATIONS.get(sitter) ?? '')}
      </p>
    </div>
  {/each}
  <div class="fields">
    <NumberField
      label="Seed"
      explanation="Fixes every shuffle: the same seed deals the same game."
      placeholder="Random"
      min={-Number.MAX_SAFE_INTEGER}
      max={Number.MAX_SAFE_INTEGER}
      bind:value={form.seed}
    />
    <OptionFields {form} {definition} />
  </div>
  <div class="row">
    <Button type="submit" variant="primary" icon={Play}>Start the game</Button>
    {#if canResume}<Button href={tableHref(game.id)}>Back to your game</Button>{/if}
    <PaceSelect />
    <span class="pushed"><ImportReplay {game} /></span>
  </div>
</form>

<style>
  form {
    max-width: 46rem;
    margin-inline: auto;
    padding: var(--space-5);
    gap: var(--space-4);
  }

  .fields {
    row-gap: var(--space-2);
  }

  .seat {
    align-items: end;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--seat);
  }

  .seat p {
    display: flex;
    flex: 1 1 14rem;
    align-items: center;
    min-height: var(--control);
    font-size: var(--text-sm);
  }
</style>
