<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import type { Problem } from '../../game/problems';
  import Button from './Button.svelte';

  const PAGE = 20;

  /** `Place` shows a path in its own way. */
  let { problems, Place }: { problems: readonly Problem[]; Place?: Component<{ path: string }> } = $props();

  let shown = $state(PAGE);

  const errorsFirst = $derived(
    problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
  );
</script>

<ul class="plain-list" aria-label="Problems">
  {#each errorsFirst.slice(0, shown) as problem (problem)}
    {const Icon = $derived(problem.severity === 'error' ? CircleAlert : TriangleAlert)}
    <li>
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
  {/each}
</ul>
{#if problems.length > shown}
  <Button small onclick={() => (shown += 5 * PAGE)}>Show more ({problems.length - shown} left)</Button>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .icon {
    padding-top: 2px;
    color: var(--warn);
  }

  .error {
    color: var(--bad);
  }
</style>
