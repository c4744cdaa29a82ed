<script lang="ts">
  import { saveImage } from '../../store/images';
  import { attempt } from '../widgets/toasts.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';

  /** Enough for the art of a printed card. */
  const LONGEST_SIDE = 900;

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();

  /** Redrawn, so that what is stored is small, and is a picture and nothing else. */
  async function redraw(file: File): Promise<Blob> {
    const picture = await createImageBitmap(file).catch(() => {
      throw new Error(
        `“${file.name}” is not a picture that this browser can read. Try a PNG, JPEG or WebP file.`,
      );
    });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob({ type: 'image/webp', quality: 0.88 });
  }

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file, keys, described] = [input.files?.[0], at, field];
    if (file) await attempt(async () => editor.set(keys, described, await saveImage(await redraw(file))));
    input.value = '';
  }
</script>

<div class="wide">
  <input {id} type="file" accept="image/png,image/jpeg,image/webp,image/gif,image/avif" {onchange} />
</div>
