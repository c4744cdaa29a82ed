<!-- Under a card in the studio: its fair price as the last audit measured it, or else an estimate. -->
<script lang="ts">
  import type { MeasuredPrice, PriceAdvice } from '../../lab/audit/price-estimate';
  import { plural } from '../../lab/figures';
  import { getEditor } from '../forms/editor.svelte';
  import { labHref } from '../lab/pages';
  import { StoredReports } from '../lab/stored-reports.svelte';

  let { id }: { id: string } = $props();

  const { checker, session } = getEditor();
  const audits = new StoredReports(session.id, 'audit');
  void audits.open(undefined);

  const measured: MeasuredPrice[] = $derived(
    (audits.opened?.body.report.cards ?? []).map(({ id, fair_price, effects_hash }) => ({
      id,
      fair_price,
      effects_hash,
    })),
  );
  let answer = $state.raw<{ id: string; advice: PriceAdvice | null }>();
  const advice = $derived(answer?.id === id ? answer.advice : null);

  $effect(() => {
    if (!audits.ready || checker.stage === 'checking') return;
    const asked = id;
    // The checker shows its own failures.
    void checker
      .advisePrice(asked, measured)
      .catch(() => null)
      .then((advice) => (answer = { id: asked, advice }));
  });

  const whole = (price: number): number => Math.max(0, Math.round(price));
</script>

{#if advice}
  {const [low, high] = $derived(advice.price.interval.map(whole))}
  <div role="note" aria-label="Fair price">
    <strong>{advice.estimate ? 'Estimated price' : 'Fair price'}: {whole(advice.price.value)}</strong>
    {#if low < high}({low} to {high}){/if}
    <p class="muted text-xs">
      {#if !advice.estimate}
        Measured by <a href={labHref(session.id, 'audit')}>the last audit</a>.
      {:else}
        Not tested. This is a guess from the effects of {plural(advice.estimate.peers, 'other card')}.
        {#if advice.estimate.isPartial}It leaves out what only this card does.{/if}
        <a href={labHref(session.id, 'audit')}>An audit</a> measures it.
      {/if}
    </p>
  </div>
{/if}

<style>
  div {
    max-width: var(--card-medium);
    margin-top: var(--space-3);
  }
</style>
