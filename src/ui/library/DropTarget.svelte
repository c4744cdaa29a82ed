<script lang="ts">
  import { isTyping } from '../widgets/keyboard';

  let { onReceive }: { onReceive: (sources: (File | string)[]) => void } = $props();

  // Entering a child comes before leaving its parent, so a flag would flicker.
  let depth = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function ondrop(event: DragEvent): void {
    depth = 0;
    if (!hasFiles(event)) return;
    event.preventDefault();
    onReceive([...event.dataTransfer!.files]);
  }

  function onpaste(event: ClipboardEvent): void {
    if (isTyping(event) || !event.clipboardData) return;
    const files = [...event.clipboardData.files];
    const text = event.clipboardData.getData('text/plain');
    if (files.length > 0) onReceive(files);
    else if (text.trim()) onReceive([text]);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
  {onpaste}
/>

{#if depth > 0}<div>Drop to import</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 40;
    inset: var(--space-3);
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    color: var(--accent);
    font: 600 var(--text-2xl) var(--font-display);
    pointer-events: none;
  }
</style>
