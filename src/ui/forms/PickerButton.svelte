<script lang="ts" generics="Item extends Pickable">
  import { tick, type ComponentProps, type Snippet } from 'svelte';
  import Picker, { type Pickable } from './Picker.svelte';

  interface Props extends Pick<ComponentProps<typeof Picker<Item>>, 'title' | 'groups'> {
    onpick: (item: Item) => void;
    /** Draws the button, if a quiet one will not do. */
    button?: Snippet<[open: () => void]>;
  }

  let { title, groups, onpick, button }: Props = $props();

  let picking = $state(false);

  async function onclose(item?: Item): Promise<void> {
    picking = false;
    // The closing dialog hands the focus back first, so that what was added can then take it.
    await tick();
    if (item) onpick(item);
  }
</script>

{#if button}
  {@render button(() => (picking = true))}
{:else}
  <button type="button" class="adder" onclick={() => (picking = true)}>+ {title}</button>
{/if}
{#if picking}<Picker {title} {groups} {onclose} />{/if}
