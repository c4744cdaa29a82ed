<script lang="ts">
  import { asText } from '../../game/edits/keys';
  import Button from '../widgets/Button.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';

  const NEUTRAL = '#7d7668';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const color = $derived(asText(editor.get(at)));
</script>

<div class="row">
  <input
    {id}
    type="color"
    value={/^#[0-9a-f]{6}$/i.test(color) ? color : NEUTRAL}
    oninput={({ currentTarget }) => editor.type(at, field, currentTarget.value)}
  />
  {#if color && field.shown}
    <Button small variant="quiet" onclick={() => editor.set(at, field, undefined)}>No colour</Button>
  {/if}
</div>

<style>
  input {
    width: 4rem;
    padding: 2px 4px;
    cursor: pointer;
  }
</style>
