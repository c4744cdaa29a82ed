<!-- An estimate and its interval against a target band. Decorative: the same figures stand beside it as text. -->
<script lang="ts">
  import type { Interval, Target } from '../../lab/report';

  interface Props {
    value: number | null;
    interval: Interval | null;
    target: Target;
    /** The right end of the scale, which starts at 0. */
    max: number;
  }

  let { value, interval, target, max }: Props = $props();

  const left = (at: number): string => `${Math.min(1, Math.max(0, at / max)) * 100}%`;
  const right = (at: number): string => left(max - at);
</script>

<div class="gauge" aria-hidden="true">
  {#if target.min !== null || target.max !== null}
    <span class="target" style:left={left(target.min ?? 0)} style:right={right(target.max ?? max)}></span>
  {/if}
  {#if interval}<span class="interval" style:left={left(interval[0])} style:right={right(interval[1])}
    ></span>{/if}
  {#if value !== null}<span class="value" style:left={left(value)}></span>{/if}
</div>

<style>
  .gauge {
    position: relative;
    height: 14px;
    border-radius: 3px;
    background: var(--sunken);
  }

  span {
    position: absolute;
  }

  .target {
    inset-block: 0;
    border: 1px solid color-mix(in srgb, var(--good) 55%, transparent);
    border-radius: 3px;
    background: color-mix(in srgb, var(--good) 20%, var(--surface));
  }

  .interval {
    top: 6px;
    height: 2px;
    background: var(--text);
  }

  .value {
    top: 3px;
    width: 8px;
    height: 8px;
    margin-left: -4px;
    border-radius: 50%;
    background: var(--text);
  }
</style>
