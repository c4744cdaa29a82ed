<script lang="ts">
  import { getEditor } from '../forms/editor.svelte';
  import { keepInView } from '../widgets/scrolling';
  import { counted } from '../widgets/words';
  import { screenOf, studioHref } from './links';
  import { SCREENS } from './screens';

  let { current }: { current: string | undefined } = $props();

  const editor = getEditor();
</script>

<nav aria-label="Parts of the design">
  {#each SCREENS as { id, label, group } (id)}
    {const problems = $derived(editor.checker.problems.filter(({ path }) => screenOf(path) === id))}
    {#if group}<p>{group}</p>{/if}
    <a
      class="side-link spread gap-1"
      href={studioHref(editor.session.id, id)}
      aria-current={id === current ? 'page' : undefined}
      title={problems.length > 0 ? counted(problems.length, 'problem') : undefined}
      {@attach id === current && keepInView}
    >
      {label}
      {#if problems.length > 0}
        <span class={['count', problems[0].severity]} aria-hidden="true">{problems.length}</span>
      {/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: relative;
    display: grid;
    gap: 1px;
  }

  p {
    padding: var(--space-3) var(--space-2) 2px;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  p:first-child {
    padding-top: 0;
  }

  a {
    min-height: calc(var(--control) - 0.125rem);
    white-space: nowrap;
  }

  .count {
    min-width: 1.5em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--warn-soft);
    color: var(--warn);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }

  .error {
    background: var(--bad-soft);
    color: var(--bad);
  }

  @media (width < 70rem) {
    nav {
      display: flex;
      overflow-x: auto;
      scrollbar-width: thin;
    }

    p {
      display: none;
    }
  }
</style>
