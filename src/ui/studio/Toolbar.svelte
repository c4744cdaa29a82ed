<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { getEditor } from '../forms/editor.svelte';
  import type { Session } from '../game/session.svelte';
  import Button from '../widgets/Button.svelte';

  /** Inside a form, the session is the form's. */
  let { session = getEditor().session }: { session?: Session } = $props();

  const [undone, redone] = $derived([session.history.past.at(-1), session.history.future.at(-1)]);
  const { dirty, failure } = $derived(session.saving);
  const status = $derived(
    session.game.shipped ? 'Edits go to a copy' : failure ? 'Not saved' : dirty ? 'Saving…' : 'Saved',
  );

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    const ownsUndo = '[role=dialog], [type=search], [data-typing], [data-own-undo] :is(input, textarea)';
    const target = event.target instanceof Element ? event.target.closest(ownsUndo) : null;
    if (target && (target as HTMLInputElement).value !== '') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) session.redo();
    else session.undo();
  }
</script>

<!-- Ahead of the toasts, which have an undo of their own. -->
<svelte:window onkeydowncapture={onkeydown} />

<div class="inline gap-1">
  <Button
    icon={Undo}
    aria-label="Undo"
    title={undone && `Undo: ${undone.label} (Ctrl+Z)`}
    disabled={!undone}
    onclick={session.undo}
  />
  <Button
    icon={Redo}
    aria-label="Redo"
    title={redone && `Redo: ${redone.label} (Ctrl+Shift+Z)`}
    disabled={!redone}
    onclick={session.redo}
  />
  <p class={failure ? 'error semibold' : 'muted'} role="status" aria-label="Saving">{status}</p>
</div>

<style>
  p {
    flex: 1;
    font-size: var(--text-xs);
    line-height: 1.25;
    text-align: end;
  }
</style>
