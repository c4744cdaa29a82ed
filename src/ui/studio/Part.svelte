<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pathOf, type Keys } from '../../game/edits/keys';
  import { getEditor } from '../forms/editor.svelte';
  import Notes from '../forms/Notes.svelte';

  interface Props {
    title: string;
    /** What this part of a game is, for someone who meets it for the first time. */
    about?: string;
    /** The section that it edits, whose own problems it shows. */
    at?: Keys;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, about, at, actions, children }: Props = $props();

  const editor = getEditor();
</script>

<section class="stack" aria-label={title} data-path={at && pathOf(at)}>
  <div>
    <div class="row spread">
      <h2>{title}</h2>
      {#if actions}<div class="row">{@render actions()}</div>{/if}
    </div>
    {#if about}<p class="muted">{about}</p>{/if}
  </div>
  {#if at}<Notes problems={editor.problemsAt(at)} />{/if}
  {@render children()}
</section>

<style>
  p {
    max-width: 44rem;
    margin-top: var(--space-1);
  }
</style>
