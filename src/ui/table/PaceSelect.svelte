<script lang="ts">
  import { pace, PACES } from './pace.svelte';
</script>

<label class="row text-sm">
  <span class="muted">Pace</span>
  <select bind:value={pace.id}>
    {#each PACES as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
</label>

<style>
  select {
    min-height: calc(var(--control) - 0.375rem);
    padding-block: 0;
  }
</style>
