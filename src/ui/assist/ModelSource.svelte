<script lang="ts">
  import { buildPrompt, promptText, WHAT_IS_SENT } from '../../assist/model/prompt';
  import { PROVIDERS } from '../../assist/model/providers';
  import type { Draft } from '../../game/draft';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import EndpointForm from './EndpointForm.svelte';
  import type { Job } from './job.svelte';
  import PromptPreview from './PromptPreview.svelte';
  import { settings } from './settings.svelte';

  let { job, draft, isReady }: { job: Job; draft: Draft; isReady: boolean } = $props();

  let isSettingUp = $state(!settings.canAsk);

  const { address } = $derived(settings.place);

  function send(): void {
    isSettingUp = false;
    void job.ask(draft, settings.endpoint);
  }
</script>

<details class="panel" bind:open={isSettingUp}>
  <summary>
    <strong>Model settings</strong>
    {#if settings.canAsk}<span class="muted">
        {settings.model} · {PROVIDERS[settings.provider].label}
      </span>{/if}
  </summary>
  <EndpointForm />
</details>

{#if address}
  <Notice title="What will be sent, and where">
    <p>To <b>{address}</b>, and nowhere else: {WHAT_IS_SENT}</p>
    <PromptPreview text={promptText(buildPrompt(draft, job.request))} />
    {#snippet actions()}
      <Button
        variant={job.result ? 'default' : 'primary'}
        disabled={!isReady || !settings.canAsk || !!job.waiting}
        onclick={send}
      >
        Send to {new URL(address).host}
      </Button>
      {#if !settings.canAsk}
        <span class="muted">{settings.canList ? 'Choose a model first.' : 'Enter your key first.'}</span>
      {/if}
    {/snippet}
  </Notice>
{/if}

<style>
  .panel {
    padding: var(--space-2) var(--space-4);
  }

  summary span {
    margin-inline-start: var(--space-2);
  }

  span {
    align-self: center;
  }

  b {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
