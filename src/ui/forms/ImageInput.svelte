<script lang="ts">
  import { pictureHashes, refuseLargePictures } from '../../files/pictures';
  import { setAt, type Keys } from '../../game/edits/keys';
  import { getImage, saveImage } from '../../store/images';
  import { redraw } from '../card/redraw';
  import { attempt } from '../widgets/toasts.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();

  /** A picture is refused here, so that no game grows into a file that cannot be imported. */
  async function store(file: File, keys: Keys): Promise<string> {
    const picture = await redraw(file);
    const others = await Promise.all(pictureHashes(setAt(editor.draft, keys, undefined)).map(getImage));
    const refusal = refuseLargePictures([picture, ...others.flatMap((blob) => blob ?? [])]);
    if (refusal) throw new Error(`“${file.name}” was not added. ${refusal.message}`);
    return saveImage(picture);
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file, keys, described] = [input.files?.[0], at, field];
    if (file) await attempt(async () => editor.set(keys, described, await store(file, keys)));
    input.value = '';
  }
</script>

<div class="wide">
  <input {id} type="file" accept="image/png,image/jpeg,image/webp,image/gif,image/avif" {onchange} />
</div>
