<script lang="ts">
  import { planPaste, type Paste } from '../../../files/card-grid/paste';
  import type { Written } from '../../../files/card-grid/write-cells';
  import { someOf } from '../../../files/sheets/remarks';
  import { getEditor } from '../../forms/editor.svelte';
  import Notes from '../../forms/Notes.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { counted } from '../../widgets/words';

  const MOST_SHOWN = 100;

  interface Props {
    paste: Paste;
    onpaste: (written: Written) => void;
    onclose: () => void;
  }

  let { paste, onpaste, onclose }: Props = $props();

  const editor = getEditor();
  let overruled = $state<boolean>();

  const { hasHeadings, doubts, written, refusal } = $derived(
    planPaste(editor.draft, editor.labels, paste, overruled),
  );
  const changes = $derived(written?.changes ?? []);
  const doesNothing = $derived(changes.length === 0 && !written?.added.length);
</script>

<Dialog {onclose} title="Check this paste" wide>
  <div class="stack gap-1">
    <Notes most={6} problems={doubts.map((message) => ({ severity: 'warning', path: '', message }))} />
    {#if refusal}<Notes problems={[{ severity: 'error', path: '', message: refusal }]} />{/if}
  </div>
  {#if paste.rows.length > 1}
    <label class="row">
      <input type="checkbox" bind:checked={() => hasHeadings, (checked) => (overruled = checked)} />
      The rows start with headings
    </label>
  {/if}
  {#if written?.added.length}<p>
      It adds {counted(written.added.length, 'card')}: {someOf(written.added)}.
    </p>{/if}
  {#if written?.created.length}<p>It creates {someOf(written.created)}.</p>{/if}
  {#if changes.length > 0}
    <table class="compact text-sm breakable" aria-label="Cells that would change">
      <thead><tr><th>Card</th><th>Column</th><th>Now</th><th>After the paste</th></tr></thead>
      <tbody>
        {#each changes.slice(0, MOST_SHOWN) as { card, column, before, after }, index (index)}
          <tr>
            <td><bdi>{card}</bdi></td>
            <td><bdi>{column.label}</bdi></td>
            <td class="muted"><bdi>{before || '—'}</bdi></td>
            <td><bdi>{after || '—'}</bdi></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if changes.length > MOST_SHOWN}<p class="hint">
        And {counted(changes.length - MOST_SHOWN, 'more cell')}.
      </p>{/if}
  {:else if written && doesNothing}
    <p>It would change nothing.</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabled={doesNothing} onclick={() => written && onpaste(written)}>
      Paste
    </Button>
  {/snippet}
</Dialog>
