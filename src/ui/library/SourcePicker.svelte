<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Button from '../widgets/Button.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import type { Source } from './sources';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    accept: string;
    multiple?: boolean;
    pasteLabel: string;
    pasteAction: string;
    onReceive: (sources: Source[]) => void;
  }

  let { icon, title, text, accept, multiple, pasteLabel, pasteAction, onReceive }: Props = $props();

  let picker = $state<HTMLInputElement>();
  let pasted = $state('');

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) onReceive(files);
  }
</script>

<EmptyState {icon} {title} {text}>
  <Button variant="primary" onclick={() => picker?.click()}>Choose a file</Button>
</EmptyState>
<input bind:this={picker} type="file" {accept} {multiple} hidden {onchange} />
<label>
  {pasteLabel}
  <textarea rows="4" spellcheck="false" bind:value={pasted}></textarea>
</label>
<div><Button disabled={!pasted.trim()} onclick={() => onReceive([pasted])}>{pasteAction}</Button></div>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 500;
  }

  textarea {
    font: var(--text-xs) var(--font-mono);
    resize: vertical;
  }

  div {
    justify-self: end;
  }
</style>
