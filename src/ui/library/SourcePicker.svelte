<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Button from '../widgets/Button.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import type { FileOrText } from './sources';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    accept: string;
    multiple?: boolean;
    pasteLabel: string;
    pasteAction: string;
    onReceive: (sources: FileOrText[]) => void;
  }

  let { icon, title, text, accept, multiple, pasteLabel, pasteAction, onReceive }: Props = $props();

  let pasted = $state('');
</script>

<EmptyState {icon} {title} {text}>
  <FileButton variant="primary" {accept} {multiple} onfiles={onReceive}>Choose a file</FileButton>
</EmptyState>
<label class="stack gap-1">
  {pasteLabel}
  <textarea class="monospace" rows="4" spellcheck="false" bind:value={pasted}></textarea>
</label>
<div><Button disabled={!pasted.trim()} onclick={() => onReceive([pasted])}>{pasteAction}</Button></div>

<style>
  label {
    font-weight: 500;
  }

  div {
    justify-self: end;
  }
</style>
