<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import { pathOf, type Keys } from '../../game/edits/keys';
  import Menu, { type MenuItem } from '../widgets/Menu.svelte';
  import { getEditor } from './editor.svelte';
  import Notes from './Notes.svelte';

  interface Props {
    at: Keys;
    title?: string;
    /** What it does, in a sentence. */
    summary: string;
    color?: string;
    open: boolean;
    ontoggle: (open: boolean) => void;
    items: MenuItem[];
    children: Snippet;
  }

  /** A line of plain English that opens onto its form. */
  let { at, title, summary, color, open, ontoggle, items, children }: Props = $props();

  const editor = getEditor();

  $effect(() => {
    if (editor.aimsAt(at)) untrack(() => ontoggle(true));
  });
</script>

<div class={['fold', { open }]} data-path={pathOf(at)}>
  <div class="line">
    <button class="with-icon plain-button" type="button" aria-expanded={open} onclick={() => ontoggle(!open)}>
      <ChevronRight size={14} aria-hidden="true" />
      <span>
        {#if color}<i style:background={color}></i>{/if}
        {#if title}<strong><bdi>{title}</bdi></strong>{/if}
        <span class={{ muted: title }}>{summary}</span>
      </span>
    </button>
    <Menu label={`Actions for ${title ?? summary}`} {items} />
  </div>
  <div class="notes">
    <Notes problems={open ? editor.problemsAt(at) : editor.problemsUnder(at)} most={open ? 3 : 1} />
  </div>
  {#if open}<div class="body stack">{@render children()}</div>{/if}
</div>

<style>
  .fold {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .open {
    border-color: var(--line-strong);
  }

  .line {
    display: flex;
    align-items: start;
    border-radius: calc(var(--radius) - 1px);
  }

  .line:hover,
  .open > .line {
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
  }

  button {
    flex: 1;
    min-width: 0;
    min-height: var(--control);
    padding: calc((var(--control) - 1.5em) / 2) var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: start;
  }

  button > :global(svg) {
    margin-top: 0.25em;
    color: var(--muted);
    transition: rotate 0.1s;
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }

  strong {
    margin-inline-end: var(--space-1);
    font-weight: 600;
  }

  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 2px;
    border-radius: 50%;
  }

  .notes:has(:global(p)) {
    padding: 2px var(--space-3) var(--space-2) 1.875rem;
  }

  .body {
    padding: var(--space-3);
  }

  @media (width < 34rem) {
    .body {
      padding: var(--space-2);
    }
  }
</style>
