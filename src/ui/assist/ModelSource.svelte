<script lang="ts">
  import { PROVIDERS } from '../../assist/model/providers';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import EndpointForm from './EndpointForm.svelte';
  import PromptPreview from './PromptPreview.svelte';
  import { settings } from './settings.svelte';

  interface Props {
    prompt: string;
    /** What the prompt holds, in words. */
    contents: string;
    isReady: boolean;
    isPrimary: boolean;
    onsend: () => void;
  }

  let { prompt, contents, isReady, isPrimary, onsend }: Props = $props();

  let isSettingUp = $state(!settings.canAsk);

  const { address } = $derived(settings.place);

  function send(): void {
    isSettingUp = false;
    onsend();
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
    <p>To <b class="semibold breakable">{address}</b>, and nowhere else: {contents}</p>
    <PromptPreview text={prompt} />
    {#snippet actions()}
      <Button
        variant={isPrimary ? 'primary' : 'default'}
        disabled={!isReady || !settings.canAsk}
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
</style>
