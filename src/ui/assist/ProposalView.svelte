<script lang="ts">
  import type { Proposal } from '../../assist/proposal';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { reveal } from '../widgets/scrolling';
  import { counted } from '../widgets/words';
  import ProposalItem from './ProposalItem.svelte';
  import QuickProbe from './QuickProbe.svelte';

  const PAGE = 50;
  const FEW_NOTES = 5;

  interface Props {
    proposal: Proposal;
    author: string;
    /** From a model, whose form takes up the first screen. */
    isAnswer: boolean;
    onchoose: (path: string, isAccepted: boolean) => void;
  }

  let { proposal, author, isAnswer, onchoose }: Props = $props();

  let shown = $state(PAGE);

  const { items, notes, unchanged, stale, compiled, problems } = $derived(proposal);
  const accepted = $derived(items.filter((item) => item.accepted));
  const strategy = $derived(accepted.find(({ change }) => change.kind === 'strategy')?.change.id);
  const rough = $derived(items.filter(({ change }) => change.approximations?.length).length);

  const chooseAll = (isAccepted: boolean): void => items.forEach(({ path }) => onchoose(path, isAccepted));
</script>

{#snippet list(texts: string[])}
  <ul class={texts.length === 1 ? 'plain-list' : 'bullets'}>
    {#each texts as text, index (index)}<li>{text}</li>{/each}
  </ul>
{/snippet}

<section class="stack" aria-label="Proposal" {@attach isAnswer && reveal}>
  <div class="row spread">
    <h3>
      {items.length > 0 ? `${counted(items.length, 'change')} proposed` : 'No change is proposed'} by {author}
      {#if rough > 0}<span class="muted">· {rough} only approximate</span>{/if}
    </h3>
    {#if items.length > 1}
      <div class="row">
        <Button small variant="quiet" onclick={() => chooseAll(true)}>Tick all</Button>
        <Button small variant="quiet" onclick={() => chooseAll(false)}>Tick none</Button>
      </div>
    {/if}
  </div>
  {#if stale}
    <Notice tone="warn">
      The game has changed since you asked. The proposal has been checked again, against the game as it is
      now.
    </Notice>
  {/if}
  {#if unchanged.length > 0}<p class="muted">Already as suggested: {unchanged.join(', ')}.</p>{/if}
  {#if notes.length > 0}
    <Notice>
      {@render list(notes.slice(0, FEW_NOTES))}
      {#if notes.length > FEW_NOTES}
        <details>
          <summary>{notes.length - FEW_NOTES} more</summary>
          {@render list(notes.slice(FEW_NOTES))}
        </details>
      {/if}
    </Notice>
  {/if}
  {#if accepted.length > 0 && compiled.definition}
    <QuickProbe definition={compiled.definition} {strategy} />
  {:else if accepted.length > 0}
    <Notice tone="warn" title="No quick probe">
      With the ticked changes the game has errors, so it cannot be played.
    </Notice>
  {/if}
  {#if accepted.length > 0 && problems.length > 0}
    <details>
      <summary>{counted(problems.length, 'problem')} elsewhere in the game, with the ticked changes</summary>
      <ProblemList {problems} />
    </details>
  {/if}
  {#each items.slice(0, shown) as item (item.path)}
    <ProposalItem {item} onchoose={(isAccepted) => onchoose(item.path, isAccepted)} />
  {/each}
  {#if items.length > shown}
    <div><Button onclick={() => (shown += 2 * PAGE)}>Show more ({items.length - shown} left)</Button></div>
  {/if}
</section>

<style>
  section {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  h3 span {
    font-weight: 400;
  }
</style>
