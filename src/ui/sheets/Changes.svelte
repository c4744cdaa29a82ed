<script lang="ts">
  import type { Plan } from '../../files/sheets/plan';
  import { DOUBTS, type ChangedCard, type Choice } from '../../files/sheets/refresh';
  import { compileGame } from '../../game/compile';
  import Card from '../card/Card.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Paged from '../widgets/Paged.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { counted } from '../widgets/words';
  import type { SheetImport } from './sheet-import.svelte';
  import Starts from './Starts.svelte';
  import Ticks from './Ticks.svelte';

  const SHOWN_CARDS = 7;

  let { sheet, plan }: { sheet: SheetImport; plan: Plan } = $props();

  const { faces, problems } = $derived(compileGame(plan.draft));
  const known = $derived(new Set(compileGame(sheet.game).problems.map(({ path }) => path)));
  const newErrors = $derived(
    problems.filter(({ severity, path }) => severity === 'error' && !known.has(path)),
  );
  const samples = $derived(
    plan.added.slice(0, SHOWN_CARDS).flatMap(({ id }) => faces.find((face) => face.id === id) ?? []),
  );
  // What the sheet has changed comes first. The order never depends on a tick, so no row moves under the pointer.
  const isNews = ({ changes }: ChangedCard): number => Number(changes.some(({ doubt }) => doubt !== 'here'));
  const differing = $derived(plan.differing.toSorted((a, b) => isNews(b) - isNews(a)));
  const allChanges = $derived(plan.differing.flatMap(({ changes }) => changes));
  const leftOut = $derived(plan.newCards.filter(({ wasLeftOut }) => wasLeftOut));
  const fresh = $derived(plan.newCards.filter(({ wasLeftOut }) => !wasLeftOut));
</script>

{#snippet cardTicks(cards: (Choice & { label: string })[])}
  <div class="row cards">
    {#each cards as card (card.key)}<Ticks {sheet} choices={[card]} label={card.label} />{/each}
  </div>
{/snippet}

{#if plan.newCards.length > 0}
  <section class="panel stack" aria-label="New cards">
    <h4>{counted(plan.added.length, 'new design')}</h4>
    {#if !sheet.reading?.cards.every(({ cells }) => cells.some(({ role }) => role === 'zone'))}
      <Starts {sheet} {plan} />
    {/if}
    <div class="row samples">
      <!-- Their texts are read only once they are imported, so none is marked yet. -->
      {#each samples as face (face.id)}<Card face={{ ...face, untrue: undefined }} size="small" />{/each}
    </div>
    {#if fresh.length > 0}
      <details>
        <summary>Choose which to add</summary>
        {@render cardTicks(fresh)}
      </details>
    {/if}
    {#if leftOut.length > 0}
      <div class="row spread">
        <p>An earlier import had these rows too. You deleted their cards or left them out.</p>
        <Ticks {sheet} choices={leftOut} label="Add them all" />
      </div>
      {@render cardTicks(leftOut)}
    {/if}
  </section>
{/if}

{#if differing.length > 0}
  <section class="panel stack" aria-label="Changed cards">
    <div class="row spread">
      <h4>{counted(differing.length, 'design')} unlike the sheet</h4>
      <Ticks {sheet} choices={allChanges} label="Take all from the sheet" />
    </div>
    {#if allChanges.some(({ doubt }) => doubt)}
      <p class="muted">What you set in the app stays, unless you tick it.</p>
    {/if}
    <Paged class="ruled-list flush" first={12} items={differing}>
      {#snippet item({ label, changes, needsReview, doubled })}
        <li>
          <div class="changed" role="group" aria-label={label}>
            <b dir="auto">{label}</b>
            <div>
              {#each changes as change (change.key)}
                {const { heading, before, after, doubt, ticked } = $derived(change)}
                <label class="change">
                  <input type="checkbox" checked={ticked} onchange={() => sheet.tick([change], !ticked)} />
                  <span>
                    <bdi class="muted">{heading}:</bdi>
                    <span class={{ muted: ticked }} dir="auto">{before || 'nothing'}</span> →
                    <span class={ticked ? 'taken' : 'muted'} dir="auto">{after || 'nothing'}</span>
                    {#if doubt}<span class="chip warning">{DOUBTS[doubt]}</span>{/if}
                  </span>
                </label>
              {/each}
              {#if needsReview}<span class="chip warning">
                  Its text changed, but its abilities did not
                </span>{/if}
              {#each doubled as heading (heading)}<span class="chip warning">
                  “{heading}” adds to the same effect built by hand
                </span>{/each}
            </div>
          </div>
        </li>
      {/snippet}
    </Paged>
  </section>
{/if}

{#if plan.missing.length > 0 && !sheet.isNewGame}
  <section class="panel stack" aria-label="Cards not in the sheet">
    <div class="row spread">
      <h4>{counted(plan.missing.length, 'design')} of the game not in the sheet</h4>
      <Ticks {sheet} choices={plan.missing} label="Remove all from the game" />
    </div>
    <p class="muted">Tick those to remove.</p>
    {@render cardTicks(plan.missing)}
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

  .change {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }

  .change input {
    flex: none;
  }

  .taken {
    background: var(--good-soft);
  }

  .cards {
    max-height: 12rem;
    column-gap: var(--space-4);
    overflow: auto;
  }
</style>
