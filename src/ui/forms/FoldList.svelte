<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { withFreeId } from '../../game/edits/entries';
  import { asList, insertAt, pathOf, type Keys } from '../../game/edits/keys';
  import { clipboard, copyItem } from './clipboard.svelte';
  import { getEditor } from './editor.svelte';
  import { focusField } from './focus';
  import Fold from './Fold.svelte';
  import { itemMenu } from './item-menu';

  interface Props {
    at: Keys;
    noun: string;
    describe: (item: unknown, index: number) => { title?: string; summary: string };
    form: Snippet<[at: Keys, item: unknown]>;
    /** The controls that add an item. */
    adder: Snippet<[add: (item: unknown) => void]>;
    /** A list this short starts with its items open. */
    opensUpTo?: number;
  }

  let { at, noun, describe, form, adder, opensUpTo = 0 }: Props = $props();

  const editor = getEditor();
  const items = $derived(asList(editor.get(at)));
  const copied = $derived(clipboard[noun]);
  const openAtFirst = (): Iterable<number> => (items.length <= opensUpTo ? items.keys() : []);
  const open = new SvelteSet(openAtFirst());

  function add(item: unknown): void {
    const index = items.length;
    editor.edit(`add the ${noun}`, (draft) => insertAt(draft, at, item));
    if (opensUpTo === 0) open.clear();
    open.add(index);
    void focusField(pathOf([...at, index]));
  }

  /** What is open goes by place, so after a move only the moved item stays so. */
  function follow(from: number, to: number): void {
    const wasOpen = open.has(from);
    open.clear();
    if (wasOpen && to >= 0) open.add(to);
  }
</script>

<div class="stack gap-1">
  {#each items as item, index (index)}
    <Fold
      at={[...at, index]}
      {...describe(item, index)}
      open={open.has(index)}
      ontoggle={(opened) => (opened ? open.add(index) : open.delete(index))}
      items={[
        { label: 'Copy', icon: ClipboardCopy, onSelect: () => copyItem(noun, item) },
        ...itemMenu(editor, at, index, noun, (to) => follow(index, to)),
      ]}
    >
      {@render form([...at, index], item)}
    </Fold>
  {/each}
  <div class="row">
    {@render adder(add)}
    {#if copied}
      <button type="button" class="adder" onclick={() => add(withFreeId(copied.take(), items))}>
        + Paste {noun}
      </button>
    {/if}
  </div>
</div>
