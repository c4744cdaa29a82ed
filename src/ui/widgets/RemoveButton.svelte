<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';

  /** A cross that takes a row off a list; with `bin`, a bin that deletes what the row stands for. */
  let {
    label,
    bin,
    ...rest
  }: { label: string; bin?: boolean; small?: boolean; title?: string; onclick: () => unknown } = $props();
</script>

<Button {...rest} variant="quiet" icon={bin ? Trash : X} data-once={bin} aria-label={label} />
