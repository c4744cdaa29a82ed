<script lang="ts">
  import { settings, type Suggester } from './settings.svelte';

  const SOURCE_LABELS: Record<Suggester, string> = {
    built_in: 'Built-in suggestions',
    model: 'Your own model',
    paste: 'Copy and paste',
  };

  let {
    sources,
    chosen,
    onchange,
  }: { sources: readonly Suggester[]; chosen: Suggester; onchange?: () => void } = $props();

  const group = $props.id();
</script>

<div class="row" role="radiogroup" aria-label="Source">
  {#each sources as id (id)}
    <label class="inline">
      <input
        type="radio"
        name={group}
        checked={chosen === id}
        onchange={() => {
          settings.set({ source: id });
          onchange?.();
        }}
      />
      {SOURCE_LABELS[id]}
    </label>
  {/each}
</div>

<style>
  label {
    min-height: var(--control);
    padding: 0 var(--space-3) 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-weight: 500;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    margin: 0;
  }
</style>
