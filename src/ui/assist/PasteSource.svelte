<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Button from '../widgets/Button.svelte';
  import PromptPreview from './PromptPreview.svelte';

  interface Props {
    prompt: string;
    /** What the prompt holds, in words. */
    contents: string;
    /** Where it is to be pasted. */
    chat?: string;
    pasted: string;
    isReady: boolean;
    isPrimary: boolean;
    oncopy?: () => void;
    onread: () => void;
  }

  let {
    prompt: text,
    contents,
    chat = 'any chat with a model',
    pasted = $bindable(),
    isReady,
    isPrimary,
    oncopy,
    onread,
  }: Props = $props();

  let copied = $state('');
  let isRefused = $state(false);
  let isShown = $state(false);

  async function copy(): Promise<void> {
    oncopy?.();
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      isRefused = isShown = true;
    }
  }
</script>

<ol class="stack">
  <li>
    <div class="stack gap-2">
      <p>
        Copy the prompt into {chat}. This page sends nothing. The prompt holds {contents}
      </p>
      <div class="row">
        <Button icon={copied === text ? Check : Copy} disabled={!isReady} onclick={copy}>
          Copy the prompt
        </Button>
        <span role="status" class="muted">
          {#if copied === text}Copied.{:else if isRefused}The browser refused. Select the text below, and copy
            it.{/if}
        </span>
      </div>
      <div {oncopy}><PromptPreview {text} bind:open={isShown} /></div>
    </div>
  </li>
  <li>
    <div class="stack gap-2">
      <label class="stack gap-2">
        Paste the model’s whole answer
        <textarea class="monospace" rows="4" spellcheck="false" bind:value={pasted}></textarea>
      </label>
      <div>
        <Button variant={isPrimary ? 'primary' : 'default'} disabled={!pasted.trim()} onclick={onread}>
          Read the answer
        </Button>
      </div>
    </div>
  </li>
</ol>

<style>
  ol {
    margin: 0;
    padding-inline-start: var(--space-5);
  }
</style>
