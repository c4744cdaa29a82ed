<script lang="ts">
  import { present, type Block, type Blocks } from '../../lab/document/document';
  import Figure from '../charts/Figure.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ActionButton from './ActionButton.svelte';
  import { getSubject, perform } from './actions';
  import Badge from './Badge.svelte';
  import BlockView from './BlockView.svelte';
  import DataTable from './DataTable.svelte';
  import ItemList from './ItemList.svelte';
  import ProseText from './ProseText.svelte';
  import Sentences from './Sentences.svelte';

  let { block }: { block: Block } = $props();

  const subject = getSubject();

  // What the reader has done to a fold or a picker.
  let isToggled = $state<boolean>();
  let picked = $state<string>();
</script>

{#snippet inner(blocks: Blocks)}
  {#each blocks as part, index (index)}{#if part}<BlockView block={part} />{/if}{/each}
{/snippet}

{#if block.kind === 'paragraph'}
  <p class={{ muted: block.isMuted }}><ProseText text={block.text} /></p>
{:else if block.kind === 'notice'}
  <Notice title={block.title}>{block.text}</Notice>
{:else if block.kind === 'sentences'}
  <Sentences sentences={block.sentences} />
{:else if block.kind === 'list'}
  <ItemList label={block.label} items={block.items} gameId={subject().game.id} />
{:else if block.kind === 'actions'}
  <div
    class={block.actions.some((action) => 'detail' in action) ? 'tiles gap-2' : 'row'}
    style:--least="16rem"
  >
    {#each block.actions as action, index (index)}<ActionButton {action} />{/each}
  </div>
{:else if block.kind === 'columns'}
  <div class="columns" style:--least="{block.least ?? 24}rem">
    {#each block.columns as column, index (index)}
      {#if present(column).length > 0}<div class="stack gap-2">{@render inner(column)}</div>{/if}
    {/each}
  </div>
{:else if block.kind === 'fold'}
  {const isOpen = $derived(isToggled ?? block.isOpen)}
  <details open={isOpen} ontoggle={({ currentTarget }) => (isToggled = currentTarget.open)}>
    <summary class="muted text-sm">{block.title}</summary>
    {#if isOpen}<div class="stack gap-2">{@render inner(block.blocks)}</div>{/if}
  </details>
{:else if block.kind === 'topic'}
  <div class={['topic stack', block.layout]}>
    <div class="row">
      <h3 dir="auto">{block.label}</h3>
      {#if block.badge}<Badge {...block.badge} />{/if}
    </div>
    <div class="stack gap-2">{@render inner(block.blocks)}</div>
  </div>
{:else if block.kind === 'picker'}
  {const id = $derived(block.options.find((option) => option.id === picked)?.id ?? block.initial)}
  <div class="row">
    <SelectField label={block.label} choices={block.options} bind:value={() => id, (id) => (picked = id)} />
  </div>
  {@render inner(block.blocksOf(id))}
{:else if block.kind === 'table'}
  <DataTable table={block} />
{:else}
  <Figure figure={block} onaction={(action) => perform(action, subject())} />
{/if}

<style>
  .columns {
    gap: var(--space-5) var(--space-6);
  }

  .topic {
    align-items: start;
    gap: var(--space-2) var(--space-5);
  }

  .ruled,
  .beside {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .ruled > .stack {
    max-width: 52rem;
  }

  .beside > .row {
    justify-content: space-between;
  }

  @media (width >= 48rem) {
    .beside {
      grid-template-columns: 18rem minmax(0, 1fr);
    }
  }
</style>
