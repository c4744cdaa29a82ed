<script lang="ts">
  import { ICON_CREDIT } from '../../files/cards/icon-files';
  import { COMMON_ICONS } from '../../game/card-style';
  import { asText } from '../../game/edits/keys';
  import Icon from '../card/Icon.svelte';
  import { iconNames } from '../card/icons';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';

  /** Each icon shown may cost a small download. */
  const MOST_SHOWN = 40;

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const chosen = $derived(asText(editor.get(at)));
  let open = $state(false);
  let query = $state('');

  const inWords = (name: string): string => name.replaceAll('-', ' ');

  function matching(names: string[]): string[] {
    const words = query.toLowerCase().match(/[a-z\d]+/g) ?? [];
    const common = Object.entries(COMMON_ICONS).filter(([token]) =>
      words.every((word) => token.startsWith(word)),
    );
    const found = words.length > 0 ? names.filter((name) => words.every((word) => name.includes(word))) : [];
    found.sort((a, b) => a.length - b.length);
    return [...new Set([...common.map(([, name]) => name), ...found])];
  }

  function choose(name: string | undefined): void {
    open = false;
    editor.set(at, field, name);
  }
</script>

<div class="row">
  <Button {id} aria-haspopup="dialog" onclick={() => (open = true)}>
    {#if chosen}<Icon name={chosen} />{inWords(chosen)}{:else}Choose…{/if}
  </Button>
  {#if chosen && field.shown}<Button small variant="quiet" onclick={() => choose(undefined)}>
      No icon
    </Button>{/if}
</div>

{#if open}
  <Dialog bind:open title="Choose an icon">
    <input
      type="search"
      aria-label="Search the icons"
      placeholder="Search, as in “dragon”"
      bind:value={query}
    />
    {#await iconNames() then names}
      {const found = $derived(matching(names))}
      <div class="icons">
        {#each found.slice(0, MOST_SHOWN) as name (name)}
          <button type="button" aria-label={inWords(name)} title={inWords(name)} onclick={() => choose(name)}>
            <Icon {name} />
          </button>
        {/each}
      </div>
      <p class="hint" role="status">
        {#if found.length === 0}No icon has that name.
        {:else if found.length > MOST_SHOWN}The first {MOST_SHOWN} of {found.length}.{/if}
      </p>
    {:catch error}
      <p role="alert">{error.message}</p>
    {/await}
    <p class="hint">{ICON_CREDIT}</p>
  </Dialog>
{/if}

<style>
  .icons {
    --icon-size: 2.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    place-content: center;
    height: 3.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  button:hover {
    background: var(--accent-soft);
  }
</style>
