<script lang="ts" module>
  /** The first three come before there is a game, and the others in it. */
  export const STEPS = {
    columns: 'Columns',
    rules: 'Rules',
    start: 'Where cards start',
    texts: 'Texts',
    rest: 'Still to build',
    play: 'Play',
  } as const;

  export type Step = keyof typeof STEPS;
</script>

<script lang="ts">
  /** The path from a sheet to a game that plays. A step without an address cannot be reached from here. */
  let { current, hrefs }: { current: Step; hrefs: Partial<Record<Step, string>> } = $props();

  const steps = Object.keys(STEPS) as Step[];
</script>

<nav aria-label="Steps">
  <ol class="plain-list row">
    {#each steps as step, index (step)}
      <li>
        <svelte:element
          this={hrefs[step] ? 'a' : 'span'}
          class="step inline"
          href={hrefs[step]}
          aria-current={step === current ? 'step' : undefined}
        >
          <span class={['number centre', { done: index < steps.indexOf(current) }]}>{index + 1}</span>
          {STEPS[step]}
        </svelte:element>
      </li>
    {/each}
  </ol>
</nav>

<style>
  ol {
    gap: var(--space-2) var(--space-5);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .step {
    color: var(--muted);
    text-decoration: none;
  }

  a.step {
    color: var(--text);
  }

  a.step:hover {
    color: var(--accent);
  }

  .number {
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .done {
    background: var(--good-soft);
    color: var(--good);
  }

  [aria-current] {
    font-weight: 600;
  }

  [aria-current] .number {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
