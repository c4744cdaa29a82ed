<!-- An estimate and its interval on a scale. Decorative: the same figures stand beside it as text. -->
<script lang="ts">
  import type { Gauge } from '../../lab/document/table';

  /** With a `fill`, the value is a bar of that colour and not a dot. */
  let { scale, value = null, interval, target, peers = [], fill }: Gauge & { fill?: string } = $props();

  const [low, high] = $derived(scale);
  const left = (at: number): string => `${Math.min(1, Math.max(0, (at - low) / (high - low))) * 100}%`;
  const right = (at: number): string => left(low + high - at);
</script>

<div aria-hidden="true">
  {#if target && (target.min ?? target.max) !== null}
    <span class="target" style:left={left(target.min ?? low)} style:right={right(target.max ?? high)}></span>
  {/if}
  {#if low < 0}<span class="tick" style:left={left(0)}></span>{/if}
  {#each peers as peer (peer.label)}<span class="tick" title={peer.label} style:left={left(peer.value)}
    ></span>{/each}
  {#if value !== null && fill}<span style:left="0" style:right={right(value)} style:background={fill}
    ></span>{/if}
  {#if interval}<span class="interval" style:left={left(interval[0])} style:right={right(interval[1])}
    ></span>{/if}
  {#if value !== null && !fill}<span class="dot" style:left={left(value)}></span>{/if}
</div>

<style>
  div {
    position: relative;
    min-width: 3rem;
    height: 14px;
    border-radius: 3px;
    background: var(--track, var(--sunken));
  }

  span {
    position: absolute;
    inset-block: 0;
    border-radius: 3px;
  }

  .target {
    border: 1px solid color-mix(in srgb, var(--good) 55%, transparent);
    background: color-mix(in srgb, var(--good) 20%, var(--surface));
  }

  .tick {
    width: 2px;
    margin-left: -1px;
    background: var(--line-strong);
  }

  .interval {
    inset-block: 6px;
    min-width: 2px;
    background: var(--ink, var(--text));
  }

  .dot {
    inset-block: 3px;
    width: 8px;
    margin-left: -4px;
    border-radius: 50%;
    background: var(--text);
  }
</style>
