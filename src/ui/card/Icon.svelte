<script lang="ts">
  import { ICON_GRID } from '../../files/cards/drawing';
  import { loadedIcon } from './loaded.svelte';

  let { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 {ICON_GRID} {ICON_GRID}" aria-hidden="true"><path d={loadedIcon(name)} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon-size, 1.25em);
    height: var(--icon-size, 1.25em);
    fill: currentcolor;
  }
</style>
