<script lang="ts">
  import type { Keys } from '../../game/edits/keys';
  import { redraw } from '../card/redraw';
  import { PICTURE_TYPES, storePictures } from '../card/store-pictures';
  import { attempt } from '../widgets/toasts.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();

  async function store(file: File, keys: Keys): Promise<string> {
    const [hash] = await storePictures([await redraw(file)], editor.draft, [keys], `“${file.name}” was`);
    return hash;
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file, keys, described] = [input.files?.[0], at, field];
    if (file) await attempt(async () => editor.set(keys, described, await store(file, keys)));
    input.value = '';
  }
</script>

<div class="wide"><input {id} type="file" accept={PICTURE_TYPES} {onchange} /></div>
