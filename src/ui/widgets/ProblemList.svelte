<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import type { Problem } from '../../game/problems';
  import Paged from './Paged.svelte';

  /** `Place` shows a path in its own way. */
  let { problems, Place }: { problems: readonly Problem[]; Place?: Component<{ path: string }> } = $props();

  const errorsFirst = $derived(
    problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
  );
</script>

<Paged items={errorsFirst} aria-label="Problems">
  {#snippet item(problem)}
    {const Icon = $derived(problem.severity === 'error' ? CircleAlert : TriangleAlert)}
    <li class="with-icon">
      <span class={['icon', problem.severity]}>
        <Icon size={16} role="img" aria-label={problem.severity} />
      </span>
      <div>
        <p>{problem.message}</p>
        {#if problem.path && Place}
          <Place path={problem.path} />
        {:else if problem.path}
          <code class="muted">{problem.path}</code>
        {/if}
      </div>
    </li>
  {/snippet}
</Paged>

<style>
  li {
    padding: var(--space-2) 0;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .icon {
    padding-top: 2px;
  }
</style>
