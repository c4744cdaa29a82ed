<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Play from '@lucide/svelte/icons/play';
  import { GROUPS } from '../../lab/compare/catalog';
  import type { DiffReport, DiffSettings, GameEnd } from '../../lab/diff/diff';
  import { diffFindings, diffHeadline } from '../../lab/diff/findings';
  import { plural } from '../../lab/figures';
  import { botLabel, labelIn, type GameNames } from '../../lab/probe/findings';
  import { seatLabel } from '../../lab/terms';
  import { listed } from '../../lab/wording';
  import { propose } from '../experiments/proposals.svelte';
  import type { OpenGame } from '../game/open-game';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import ChangeList from './ChangeList.svelte';
  import FigureTable from './FigureTable.svelte';

  const SIDES = ['before', 'after'] as const;

  let {
    report,
    settings,
    names,
    game,
  }: { report: DiffReport; settings: DiffSettings; names: GameNames; game: OpenGame } = $props();

  let showsAllCards = $state(false);

  const { sources } = $derived(settings);
  const cards = $derived(report.metrics.filter(({ group }) => group === 'cards'));
  const movedCards = $derived(cards.filter(({ significant }) => significant));
  const lineUp = $derived(listed([...new Set(report.matchups[0].bots)].map((bot) => botLabel(names, bot))));

  function outcome({ winners, reason, turns }: GameEnd): string {
    const who = winners.length === 1 ? `${seatLabel(winners[0])} won` : labelIn(names.endings, reason);
    return `${who}, ${plural(turns, 'turn')}`;
  }

  function watch(example: DiffReport['examples'][number], side: (typeof SIDES)[number]): void {
    if (!sources) return;
    const { label, draft } = sources[side];
    const reported = {
      ...example[side],
      bots: example.bots,
      setup: report.setups[side],
      title: `${label}, seed ${example[side].seed}`,
    };
    void attempt(async () => (await import('../replay/open')).openReplay(game.id, draft, reported));
  }
</script>

<Section title={diffHeadline(report)}>
  {#snippet lead()}{sources?.before.label} → {sources?.after.label}{/snippet}
  <Columns>
    <div class="stack">
      <h3>What changed</h3>
      {#if report.changes.length > 0}
        <ChangeList gameId={game.id} changes={report.changes} settled={report.status !== 'running'} />
        {#if sources && report.status !== 'running'}
          <div>
            <Button
              small
              icon={FlaskConical}
              onclick={() => propose(game, { before: sources.before.draft, after: sources.after.draft })}
            >
              Make this an experiment
            </Button>
          </div>
        {/if}
      {:else}
        <p class="muted">Nothing in the rules or the bots. Labels, notes and colours do not count.</p>
      {/if}
    </div>
    <div class="stack">
      <h3>What it did</h3>
      <Sentences sentences={diffFindings(report)} />
    </div>
  </Columns>
</Section>

{#if !report.identical_play && report.metrics.length > 0}
  <Section title="Every figure">
    {#snippet lead()}
      Seats, pacing, endings, verbs and cards come from games played by {lineUp}.
      {#if report.matchups.length > 1}Experience comes from Strong against itself, read on the earlier
        version’s curves.{/if}
    {/snippet}
    {#each Object.entries(GROUPS) as [id, label] (id)}
      {const figures = $derived(
        id === 'cards' && !showsAllCards ? movedCards : report.metrics.filter(({ group }) => group === id),
      )}
      {#if figures.length > 0}<FigureTable {label} {figures} />{/if}
    {/each}
    {#if !showsAllCards && cards.length > movedCards.length}
      <div>
        <Button small onclick={() => (showsAllCards = true)}>Show the cards that did not move</Button>
      </div>
    {/if}
  </Section>
{/if}

{#if report.examples.length > 0}
  <Section title="The same deal, both ways">
    {#each report.examples as example, index (index)}
      <div class="row">
        {#each SIDES as side (side)}
          <Button small icon={Play} onclick={() => watch(example, side)}>
            {side === 'before' ? 'Before' : 'After'}: {outcome(example[side])}
          </Button>
        {/each}
      </div>
    {/each}
  </Section>
{/if}
