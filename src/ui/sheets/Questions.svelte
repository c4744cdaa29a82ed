<script lang="ts">
  import { DUPLICATE_ANSWERS, type DuplicateAnswer, type Plan } from '../../files/sheets/plan';
  import type { SheetReading } from '../../files/sheets/reading';
  import { someOf } from '../../files/sheets/remarks';
  import Button from '../widgets/Button.svelte';
  import Paged from '../widgets/Paged.svelte';
  import type { SheetImport } from './sheet-import.svelte';

  let { sheet, reading, plan }: { sheet: SheetImport; reading: SheetReading; plan: Plan } = $props();

  function answerAll(isRename: boolean): void {
    for (const { row } of plan.renames) sheet.renames.set(row.place, isRename);
  }
</script>

{#if reading.duplicates.length > 0}
  <section class="panel stack" aria-label="Duplicates">
    <h4>These rows differ, but have the same name or id</h4>
    <Paged class="ruled-list flush" first={12} items={reading.duplicates}>
      {#snippet item(group)}
        {const { place, label } = $derived(group[0])}
        <li>
          <label class="row spread">
            <span>
              <bdi><b>{label}</b></bdi> <span class="muted">{someOf(group.map((card) => card.place))}</span>
            </span>
            <select
              bind:value={
                () => sheet.duplicates.get(place) ?? 'separate',
                (answer: DuplicateAnswer) => sheet.duplicates.set(place, answer)
              }
            >
              {#each Object.entries(DUPLICATE_ANSWERS) as [answer, words] (answer)}<option value={answer}>
                  {words}
                </option>{/each}
            </select>
          </label>
        </li>
      {/snippet}
    </Paged>
  </section>
{/if}

{#if plan.renames.length > 0}
  <section class="panel stack" aria-label="Likely renames">
    <div class="row spread">
      <h4>Were these cards renamed? A renamed card keeps its abilities.</h4>
      {#if plan.renames.length > 1}
        <div class="row">
          <Button small onclick={() => answerAll(true)}>All renamed</Button>
          <Button small onclick={() => answerAll(false)}>All new</Button>
        </div>
      {/if}
    </div>
    <Paged class="ruled-list flush" first={12} items={plan.renames}>
      {#snippet item({ row, oldLabel })}
        <li>
          <div class="row spread" role="radiogroup" aria-label={`${oldLabel} to ${row.label}`}>
            <span>
              <bdi>{oldLabel}</bdi> → <bdi><b>{row.label}</b></bdi> <span class="muted">{row.place}</span>
            </span>
            <span class="row">
              {#each [true, false] as isRename (isRename)}
                <label>
                  <input
                    type="radio"
                    name={row.place}
                    checked={sheet.renames.get(row.place) === isRename}
                    onchange={() => sheet.renames.set(row.place, isRename)}
                  />
                  {isRename ? 'Renamed' : 'A new card'}
                </label>
              {/each}
            </span>
          </div>
        </li>
      {/snippet}
    </Paged>
  </section>
{/if}
