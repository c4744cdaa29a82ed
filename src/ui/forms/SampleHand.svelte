<script lang="ts">
  import type { Expr } from '../../fx/expr';
  import { entriesIn } from '../../game/edits/entries';
  import { SECTIONS } from '../../game/format/sections';
  import { idsOf, inFormula } from '../../game/format/visit';
  import type { SampleHand } from '../../lab/quick-check/sample-hand';
  import { messageOf } from '../../sim/errors';
  import RemoveButton from '../widgets/RemoveButton.svelte';
  import { getEditor } from './editor.svelte';
  import Select from './Select.svelte';

  const MOST_COPIES = 99;

  let { formula, shown }: { formula: Expr; shown: (result: number) => string } = $props();

  const editor = getEditor();
  const cards = $state<SampleHand['cards']>([]);
  const amounts = $state<Record<string, number | null>>({});
  let answer = $state('');

  const read = $derived(inFormula(formula));
  const zones = $derived([...editor.labels.zone].map(([value, label]) => ({ value, label })));
  const designs = $derived([
    { value: '', label: '+ Add a card' },
    ...[...editor.labels.design].map(([value, label]) => ({ value, label })),
  ]);
  const trackers = $derived(
    entriesIn(editor.draft, SECTIONS.trackers).filter(
      ({ id, value }) => value.scope !== 'card' && idsOf(read, 'tracker').includes(id),
    ),
  );

  function add(design: string): void {
    const ids = zones.map(({ value }) => value);
    const named = ids.filter((id) => idsOf(read, 'zone').includes(id));
    const likely = named.length > 0 ? named : ids;
    const zone = likely.includes('hand') ? 'hand' : likely[0];
    if (design && zone) cards.push({ design, zone, count: 1 });
  }

  $effect(() => {
    const hand = {
      cards: cards.map((card) => ({
        ...card,
        count: Math.max(0, Math.min(MOST_COPIES, Math.floor(card.count ?? 0))),
      })),
      trackers: Object.fromEntries(
        trackers.flatMap(({ id }) => (amounts[id] == null ? [] : [[id, amounts[id]]])),
      ),
    };
    let current = true;
    editor.checker.sample(formula, hand).then(
      (result) => current && (answer = `This hand gives ${shown(result)}`),
      (error: unknown) => current && (answer = messageOf(error)),
    );
    return () => (current = false);
  });
</script>

<div class="sample stack" role="group" aria-label="Sample hand" data-own-undo>
  <p><strong>Try a sample hand.</strong> <span class="muted">The other players have nothing.</span></p>
  {#each cards as card, index (card)}
    {const label = $derived(editor.labels.design.get(card.design) ?? card.design)}
    <div class="row">
      <input
        type="number"
        min="0"
        max={MOST_COPIES}
        aria-label={`Copies of ${label}`}
        bind:value={card.count}
      />
      <bdi>{label}</bdi> in
      <Select
        aria-label={`Zone of ${label}`}
        value={card.zone}
        choices={zones}
        onpick={(zone) => (card.zone = zone)}
      />
      <RemoveButton small label={`Remove ${label}`} onclick={() => cards.splice(index, 1)} />
    </div>
  {/each}
  <div class="row">
    <Select class="adder" aria-label="Add a card" value="" choices={designs} onpick={add} />
    {#each trackers as { id, label } (id)}
      <label class="row">
        <bdi>{label}</bdi> <input type="number" placeholder="Start" bind:value={amounts[id]} />
      </label>
    {/each}
  </div>
  <strong class="numeric" role="status">{answer}</strong>
</div>

<style>
  .sample {
    gap: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line-strong);
  }

  input {
    width: 5rem;
  }
</style>
