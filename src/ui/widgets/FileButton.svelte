<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { attempt } from './toasts.svelte';

  interface Props extends ComponentProps<typeof Button> {
    accept?: string;
    multiple?: boolean;
    /** Gets at least one. A failure is shown. */
    onfiles: (files: File[]) => unknown;
  }

  let { accept = '.json,application/json', multiple, onfiles, ...button }: Props = $props();

  let input: HTMLInputElement;

  function onchange(): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) void attempt(() => onfiles(files));
  }
</script>

<Button {...button} onclick={() => input.click()} />
<input bind:this={input} type="file" hidden {accept} {multiple} {onchange} />
