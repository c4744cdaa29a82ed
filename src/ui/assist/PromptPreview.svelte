<script lang="ts">
  import { counted } from '../widgets/words';

  let { text, open = $bindable(false) }: { text: string; open?: boolean } = $props();
</script>

<details bind:open>
  <summary>Show the exact text ({counted(text.length, 'character')})</summary>
  {#if open}<textarea class="monospace" readonly rows="10" aria-label="The prompt" value={text}
    ></textarea>{/if}
</details>

<style>
  textarea {
    width: 100%;
    margin-top: var(--space-2);
  }
</style>
