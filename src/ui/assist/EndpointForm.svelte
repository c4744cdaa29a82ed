<script lang="ts">
  import { listModels, testConnection, type Endpoint } from '../../assist/model/client';
  import type { AssistFailure } from '../../assist/model/failure';
  import { isBlockedBySafari, PROVIDERS } from '../../assist/model/providers';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import FailureNotice from './FailureNotice.svelte';
  import { asFailure } from './model-caller.svelte';
  import { settings, TIMEOUT } from './settings.svelte';

  type Check = (endpoint: Endpoint, signal: AbortSignal) => Promise<string>;

  const id = $props.id();
  const provider = $derived(PROVIDERS[settings.provider]);
  const { address, mistake } = $derived(settings.place);

  let listed = $state.raw<{ address?: string; models: string[] }>({ models: [] });
  let running = $state.raw<AbortController>();
  let outcome = $state.raw<{ of: string; text?: string; failure?: AssistFailure }>();

  const models = $derived(listed.address === address ? listed.models : []);
  /** A result is shown only beside the settings that it is about. */
  const current = $derived(JSON.stringify(settings.endpoint));

  $effect(() => () => running?.abort());

  async function run(check: Check): Promise<void> {
    const [of, abort] = [current, new AbortController()];
    running = abort;
    outcome = undefined;
    try {
      outcome = { of, text: await check(settings.endpoint, abort.signal) };
    } catch (error) {
      if (!abort.signal.aborted) outcome = { of, failure: asFailure(error) };
    } finally {
      running = undefined;
    }
  }

  const list: Check = async (endpoint, signal) => {
    listed = { address, models: await listModels(endpoint, signal) };
    return listed.models.length > 0
      ? `Found ${counted(listed.models.length, 'model')}.`
      : 'It answers, but lists no models. Load one, or type its name.';
  };

  const test: Check = async (endpoint, signal) => {
    await testConnection(endpoint, signal);
    return `${endpoint.model} answers, and follows a schema.`;
  };
</script>

<div class="stack form">
  <div class="endpoint columns" style:--least="17rem">
    <label>
      <span class="caption">Provider</span>
      <select bind:value={() => settings.provider, (provider) => settings.set({ provider })}>
        {#each Object.entries(PROVIDERS) as [value, { label }] (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
    <div>
      <label>
        <span class="caption">Address</span>
        <input
          type="url"
          spellcheck="false"
          placeholder="https://…/v1"
          aria-invalid={!!mistake}
          aria-describedby="{id}-mistake"
          bind:value={() => settings.addressText, (text) => settings.setForProvider('addresses', text)}
        />
      </label>
      <p id="{id}-mistake" class="mistake error">{mistake}</p>
    </div>
    <div>
      <label>
        <span class="caption">API key{provider.needsKey ? '' : ' (if it needs one)'}</span>
        <input
          type="password"
          autocomplete="off"
          disabled={!address}
          bind:value={() => settings.key, (key) => settings.setKey(key)}
        />
      </label>
      <label class="inline">
        <input
          type="checkbox"
          disabled={!address}
          bind:checked={() => settings.remembersKey, (remember) => settings.setKey(settings.key, remember)}
        />
        Remember it in this browser, unencrypted
      </label>
    </div>
    <div>
      <label>
        <span class="caption">Model</span>
        <input
          spellcheck="false"
          autocomplete="off"
          bind:value={() => settings.model, (model) => settings.setForProvider('models', model)}
        />
      </label>
      {#if models.length > 0}
        <select
          aria-label="Listed models"
          bind:value={
            () => (models.includes(settings.model) ? settings.model : ''),
            (model) => settings.setForProvider('models', model)
          }
        >
          <option value="" disabled>Choose one of {models.length}…</option>
          {#each models.toSorted() as model (model)}<option>{model}</option>{/each}
        </select>
      {/if}
    </div>
  </div>

  <div class="row">
    <Button disabled={!settings.canList || !!running} onclick={() => run(list)}>List models</Button>
    <Button disabled={!settings.canAsk || !!running} onclick={() => run(test)}>Test connection</Button>
    {#if running}<Button variant="quiet" onclick={() => running?.abort()}>Stop waiting</Button>{/if}
    <label class="inline patience pushed">
      Give up after
      <input
        type="number"
        min={TIMEOUT.min}
        max={TIMEOUT.max}
        value={settings.timeoutSeconds}
        onchange={({ currentTarget }) =>
          settings.set({ timeoutSeconds: currentTarget.valueAsNumber || TIMEOUT.usual })}
      />
      seconds of silence
    </label>
  </div>
  {#if address && isBlockedBySafari(address, location.href, navigator.userAgent)}
    <Notice tone="warn">
      Safari, and any browser on an iPhone or iPad, does not let this page reach a model on your own machine.
      Use Chrome or Firefox on a computer, or Copy and paste.
    </Notice>
  {/if}
  {#if outcome?.of === current}
    {#if outcome.failure}
      <FailureNotice failure={outcome.failure} />
    {:else}
      <div role="status"><Notice tone="good">{outcome.text}</Notice></div>
    {/if}
  {/if}
  {#if settings.unsaved}<Notice tone="warn">
      This browser cannot store these settings. They last until you close the tab.
    </Notice>{/if}

  <ol class="muted" aria-label="Setting up {provider.label}">
    {#each provider.help as step (step)}<li>{step.replace(/\bORIGIN\b/, location.origin)}</li>{/each}
  </ol>
  <p class="muted">
    A key goes only to the address that it was entered for, and is in no export, link or backup. Listing and
    testing send nothing of your game.
  </p>
  {#if settings.rememberedAddresses.length > 0}
    <div class="row">
      <span class="muted">Keys are remembered for {settings.rememberedAddresses.join(', ')}.</span>
      <Button small onclick={() => settings.forgetKeys()}>Forget all keys</Button>
    </div>
  {/if}
</div>

<style>
  .form {
    padding: var(--space-3) 0 var(--space-2);
  }

  .endpoint {
    gap: var(--space-3) var(--space-4);
  }

  .endpoint > div,
  label:not(.inline) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }

  .patience input {
    width: 5rem;
  }

  .mistake:empty {
    display: none;
  }

  ol {
    margin: 0;
    padding-inline-start: var(--space-5);
  }

  .inline,
  .mistake,
  .muted {
    font-size: var(--text-sm);
  }
</style>
