<!-- A number that shows for a moment by how much it has changed. -->
<script lang="ts">
  import { untrack } from 'svelte';

  let { value, quiet }: { value: number; quiet: boolean } = $props();

  let before = untrack(() => value);
  let change = $state.raw<{ by: number }>();

  $effect(() => {
    if (value !== before) change = untrack(() => quiet) ? undefined : { by: value - before };
    before = value;
  });
</script>

<span class="tally">
  {value}
  {#if change}
    {#key change}
      <span class={['change', { loss: change.by < 0 }]} aria-hidden="true">
        {change.by > 0 ? '+' : '−'}{Math.abs(change.by)}
      </span>
    {/key}
  {/if}
</span>

<style>
  .tally {
    position: relative;
  }

  .change {
    position: absolute;
    z-index: 3;
    bottom: 55%;
    left: 70%;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--good);
    color: var(--surface);
    font-size: var(--text-sm);
    pointer-events: none;
    visibility: hidden;
    animation: rise 1.3s ease-out;
  }

  .loss {
    background: var(--bad);
  }

  @keyframes rise {
    0%,
    70% {
      visibility: visible;
      opacity: 1;
    }

    100% {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
</style>
