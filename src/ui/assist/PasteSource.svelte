<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { buildPrompt, promptText, WHAT_IS_SENT } from '../../assist/model/prompt';
  import type { Draft } from '../../game/draft';
  import Button from '../widgets/Button.svelte';
  import type { Job } from './job.svelte';
  import PromptPreview from './PromptPreview.svelte';

  let { job, draft, isReady }: { job: Job; draft: Draft; isReady: boolean } = $props();

  let copied = $state('');
  let isRefused = $state(false);
  let isShown = $state(false);

  const text = $derived(promptText(buildPrompt(draft, job.request)));

  async function copy(): Promise<void> {
    job.noteCopied(draft);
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
    <div class="stack">
      <p>
        Copy the prompt into any chat with a model. This page sends nothing. The prompt holds {WHAT_IS_SENT}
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
      <div oncopy={() => job.noteCopied(draft)}><PromptPreview {text} bind:open={isShown} /></div>
    </div>
  </li>
  <li>
    <div class="stack">
      <label>
        Paste the model’s whole answer
        <textarea rows="4" spellcheck="false" bind:value={job.pasted}></textarea>
      </label>
      <div>
        <Button
          variant={job.result ? 'default' : 'primary'}
          disabled={!job.pasted.trim()}
          onclick={() => job.readPasted(draft)}
        >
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

  li .stack,
  label {
    display: grid;
    gap: var(--space-2);
  }

  textarea {
    font: var(--text-xs) var(--font-mono);
    resize: vertical;
  }
</style>
