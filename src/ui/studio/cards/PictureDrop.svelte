<!-- Gives many cards their pictures at once, by the files' names, as one undo step. -->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import { matchPictures, type PictureMatch } from '../../../files/cards/picture-names';
  import { entriesIn } from '../../../game/edits/entries';
  import { setAt, type Keys } from '../../../game/edits/keys';
  import { SECTIONS } from '../../../game/format/sections';
  import { redraw } from '../../card/redraw';
  import { PICTURE_TYPES, storePictures } from '../../card/store-pictures';
  import { getEditor } from '../../forms/editor.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import { attempt } from '../../widgets/toasts.svelte';
  import { counted } from '../../widgets/words';

  const editor = getEditor();
  let progress = $state('');
  let open = $state(false);
  let outcome = $state.raw<PictureMatch<File>[]>([]);

  const given = $derived(outcome.flatMap(({ cards }) => cards).length);
  const unused = $derived(outcome.filter(({ reason }) => reason));
  const fieldOf = (id: string): Keys => ['cards', id, 'image'];

  async function add(files: File[]): Promise<void> {
    const matches = matchPictures(files, entriesIn(editor.draft, SECTIONS.cards));
    const read: { picture: Blob; cards: string[] }[] = [];
    for (const [index, match] of matches.entries()) {
      progress = `${index + 1} of ${files.length}`;
      try {
        if (!match.reason) read.push({ picture: await redraw(match.file), cards: match.cards });
      } catch {
        Object.assign(match, { cards: [], reason: 'It is not a picture that this browser can read.' });
      }
    }
    const replaced = read.flatMap(({ cards }) => cards.map(fieldOf));
    const pictures = read.map(({ picture }) => picture);
    const hashes = await storePictures(pictures, editor.draft, replaced, 'The pictures were');
    // A card may have been deleted while the files were being read.
    const changes = read
      .flatMap(({ cards }, index) => cards.map((id) => ({ id, hash: hashes[index] })))
      .filter(({ id }) => editor.get(['cards', id]));
    editor.edit(`add ${counted(read.length, 'picture')}`, (draft) =>
      changes.reduce((changed, { id, hash }) => setAt(changed, fieldOf(id), hash), draft),
    );
    [outcome, open] = [matches, true];
  }

  async function receive(files: File[]): Promise<void> {
    if (files.length === 0 || progress) return;
    await attempt(() => add(files));
    progress = '';
  }

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void receive([...event.dataTransfer.files]);
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

<FileButton
  multiple
  accept={PICTURE_TYPES}
  icon={Images}
  title="Choose or drop pictures. Each goes to the card that its file is named after."
  disabled={Boolean(progress)}
  onfiles={receive}
>
  {progress || 'Add pictures'}
</FileButton>

<Dialog bind:open title="Pictures">
  <p>{given > 0 ? `${counted(given, 'card')} got a picture.` : 'No card got a picture.'}</p>
  {#if unused.length > 0}
    <p>These files were not used. Name a file after its card, as in “village-smith.png”.</p>
    <ul>
      {#each unused as { file, reason }, index (index)}<li><b><bdi>{file.name}</bdi>:</b> {reason}</li>{/each}
    </ul>
  {/if}
</Dialog>
