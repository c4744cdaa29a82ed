<script lang="ts">
  import { labelOf } from '../../files/sheets/ids';
  import type { Plan } from '../../files/sheets/plan';
  import { entriesOf, isObject } from '../../fx/json';
  import { compileGame } from '../../game/compile';
  import Card from '../card/Card.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { counted } from '../widgets/words';
  import Paged from './Paged.svelte';
  import type { SheetImport } from './sheet-import.svelte';

  const SHOWN_CARDS = 7;
  const NAMED_CARDS = 40;

  let { sheet, plan }: { sheet: SheetImport; plan: Plan } = $props();

  const { faces, problems } = $derived(compileGame(plan.draft));
  const known = $derived(new Set(compileGame(sheet.game).problems.map(({ path }) => path)));
  const newErrors = $derived(
    problems.filter(({ severity, path }) => severity === 'error' && !known.has(path)),
  );
  const samples = $derived(
    plan.added.slice(0, SHOWN_CARDS).flatMap(({ id }) => faces.find((face) => face.id === id) ?? []),
  );
  const changed = $derived(plan.changed.toSorted((a, b) => Number(b.needsReview) - Number(a.needsReview)));

  const namesOf = (cards: { label: string }[]): string =>
    cards
      .slice(0, NAMED_CARDS)
      .map(({ label }) => label)
      .join(' · ') + (cards.length > NAMED_CARDS ? ' …' : '');
</script>

{#if plan.added.length > 0}
  <section class="panel stack" aria-label="New cards">
    <div class="row spread">
      <h4>{counted(plan.added.length, 'new design')}</h4>
      {#if !sheet.reading?.cards.every(({ cells }) => cells.some(({ role }) => role === 'zone'))}
        <label class="row">
          <span class="muted">They start in</span>
          <select bind:value={() => sheet.zone, (zone) => (sheet.chosenZone = zone)}>
            {#each entriesOf(sheet.game.zones) as [id, zone] (id)}<option value={id}>
                {labelOf(id, zone)}{isObject(zone) && zone.scope === 'shared'
                  ? ''
                  : ' (a set for each player)'}
              </option>{/each}
            <option value="">No zone: only in decks</option>
          </select>
        </label>
      {/if}
    </div>
    <div class="row samples">
      {#each samples as face (face.id)}<Card {face} size="small" />{/each}
    </div>
    {#if plan.added.length > SHOWN_CARDS}<p class="muted">
        And: {namesOf(plan.added.slice(SHOWN_CARDS))}
      </p>{/if}
  </section>
{/if}

{#if changed.length > 0}
  <section class="panel stack" aria-label="Changed cards">
    <h4>{counted(changed.length, 'changed design')}</h4>
    <Paged items={changed}>
      {#snippet item({ label, changes, needsReview, doubled })}
        <div class="changed">
          <b dir="auto">{label}</b>
          <div>
            {#each changes as { heading, before, after }, index (index)}
              <p>
                <bdi class="muted">{heading}:</bdi>
                <del dir="auto">{before || 'nothing'}</del> → <ins dir="auto">{after || 'nothing'}</ins>
              </p>
            {/each}
            {#if needsReview}<span class="chip">Its text changed, but its abilities did not</span>{/if}
            {#each doubled as heading (heading)}<span class="chip">
                “{heading}” adds to the same effect built by hand
              </span>{/each}
          </div>
        </div>
      {/snippet}
    </Paged>
  </section>
{/if}

{#if plan.missing.length > 0}
  <section class="panel stack" aria-label="Cards not in the sheet">
    <div class="row spread">
      <h4>{counted(plan.missing.length, 'design')} of the game not in the sheet</h4>
      <label><input type="checkbox" bind:checked={sheet.removeMissing} /> Remove from the game</label>
    </div>
    <p class="muted">{namesOf(plan.missing)}</p>
  </section>
{/if}

{#if newErrors.length > 0}
  <Notice tone="warn" title={`The game would have ${counted(newErrors.length, 'new error')} to mend`}>
    <ProblemList problems={newErrors} />
  </Notice>
{/if}

<style>
  .changed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 4fr);
    gap: var(--space-3);
  }

  del {
    color: var(--muted);
    text-decoration: none;
  }

  ins {
    background: var(--good-soft);
    text-decoration: none;
  }

  .chip {
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
