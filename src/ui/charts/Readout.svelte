<!-- What is under the pointer, in the corner of a chart. -->
<script lang="ts">
  let { text }: { text?: string } = $props();
</script>

{#if text}<p class="readout numeric">{text}</p>{/if}

<style>
  .readout {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--text);
    color: var(--surface);
    font-size: var(--text-xs);
    pointer-events: none;
  }
</style>
