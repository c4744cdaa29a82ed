<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { isTyping } from './keyboard';
  import { attempt, dismissToast, toasts, type Toast } from './toasts.svelte';

  const undoing = new WeakSet<Toast>();

  async function undo(toast: Toast): Promise<void> {
    if (!toast.undo || undoing.has(toast)) return;
    undoing.add(toast);
    if (await attempt(toast.undo)) dismissToast(toast);
    else undoing.delete(toast);
  }

  $effect(() => toasts.shown.filter(({ canUndo }) => canUndo?.() === false).forEach(dismissToast));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    const latest = toasts.shown.findLast((toast) => toast.undo);
    if (!latest || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    void undo(latest);
  }
</script>

<svelte:window {onkeydown} />

<section class="toasts" aria-label="Notifications" aria-live="polite">
  {#each toasts.shown as toast (toast)}
    <div class={['floating toast inline', toast.tone]}>
      <p>{toast.text}</p>
      {#if toast.undo}<Button small title="Ctrl+Z" data-once onclick={() => undo(toast)}>Undo</Button>{/if}
      <Button small variant="quiet" icon={X} aria-label="Dismiss" onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</section>

<style>
  .toasts {
    position: fixed;
    z-index: 30;
    inset: auto var(--space-3) var(--space-4);
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }

  .toast {
    max-width: 34rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-color: var(--line-strong);
    pointer-events: auto;
  }

  .bad {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  p {
    margin-inline-end: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
