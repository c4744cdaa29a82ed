<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Session } from '../game/session.svelte';
  import { Editor, setEditor } from './editor.svelte';
  import './forms.css';
  import NewEntryDialog from './NewEntryDialog.svelte';
  import SaveAsOwnDialog from './SaveAsOwnDialog.svelte';

  /** Widgets work anywhere inside this. It keeps to the session that it was first given. */
  let { session, children }: { session: Session; children: Snippet } = $props();

  const editor = setEditor(new Editor(untrack(() => session)));

  $effect(() => {
    const { draft } = editor.session;
    untrack(() => editor.checker.follow(draft));
  });

  $effect(() => {
    editor.session.playable = editor.checker.findings?.playable;
  });

  onDestroy(() => editor.checker.stop());
</script>

{@render children()}
{#if editor.creating}<NewEntryDialog creation={editor.creating} />{/if}
{#if editor.selected}<SaveAsOwnDialog selected={editor.selected} />{/if}
