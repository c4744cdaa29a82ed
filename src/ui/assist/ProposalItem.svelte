<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Item } from '../../assist/proposal';

  let { item, onchoose }: { item: Item; onchoose: (isAccepted: boolean) => void } = $props();

  let showsData = $state(false);

  const { change, label, isNew, rows, warnings, fault, accepted } = $derived(item);
  const cautions = $derived([
    ...(fault ? [`Cannot be accepted. ${fault}`] : []),
    ...warnings,
    ...(change.approximations ?? []).map((text) => `Approximated: ${text}`),
  ]);
</script>

<article class={['panel', 'stack', { accepted }]} aria-label="{label} ({change.kind})">
  <label class="row">
    <input type="checkbox" disabled={!!fault} bind:checked={() => accepted, onchoose} />
    <strong class="text-lg semibold">{label}</strong>
    <span class="chip">{isNew ? 'New' : 'Changed'} {change.kind}</span>
  </label>
  {#if change.reason}<p>{change.reason}</p>{/if}
  {#each cautions as text, index (index)}
    <p class="caution with-icon warning">
      <TriangleAlert size={15} role="img" aria-label="Warning" /><span>{text}</span>
    </p>
  {/each}
  <dl>
    {#each rows as { label, value, was, reason }, index (index)}
      <div>
        <dt class="muted">{label}</dt>
        <dd class={{ alone: !reason }}>
          {#if was}<del class="muted">{was}</del> → <ins>{value}</ins>{:else}{value}{/if}
        </dd>
        {#if reason}<dd class="muted">{reason}</dd>{/if}
      </div>
    {/each}
  </dl>
  <details bind:open={showsData}>
    <summary class="muted text-xs">As JSON</summary>
    {#if showsData}<pre class="listing">{JSON.stringify({ [change.id]: change.fields }, null, 2)}</pre>{/if}
  </details>
</article>

<style>
  article {
    gap: var(--space-2);
    padding-block: var(--space-3);
    border-style: dashed;
    overflow-wrap: anywhere;
  }

  .accepted {
    border-style: solid;
    border-color: var(--line-strong);
    box-shadow: inset 3px 0 var(--accent);
  }

  label {
    cursor: pointer;
  }

  input {
    margin: 0;
  }

  .caution :global(svg) {
    margin-top: 3px;
  }

  dl div {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 var(--space-3);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  .alone {
    grid-column: 2 / -1;
  }

  ins {
    font-weight: 600;
    text-decoration: none;
  }

  @media (width < 40rem) {
    dl div {
      grid-template-columns: 6rem minmax(0, 1fr);
    }

    dd {
      grid-column: 2;
    }
  }
</style>
