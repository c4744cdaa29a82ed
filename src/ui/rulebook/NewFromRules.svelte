<script lang="ts">
  import { promptText } from '../../assist/model/prompt';
  import { LONGEST_RULES, MOST_REPAIRS, repairRequest } from '../../assist/rulebook/prompt';
  import { summarizeDraft } from '../../game/summary';
  import FailureNotice from '../assist/FailureNotice.svelte';
  import ModelSource from '../assist/ModelSource.svelte';
  import PasteSource from '../assist/PasteSource.svelte';
  import { settings } from '../assist/settings.svelte';
  import SourceChoice from '../assist/SourceChoice.svelte';
  import { startGameFrom } from '../game/actions';
  import { manualHref } from '../routes';
  import Page from '../shell/Page.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { reveal } from '../widgets/scrolling';
  import { attempt as reportingFailure } from '../widgets/toasts.svelte';
  import { drafting } from './drafting.svelte';
  import GameReview from './GameReview.svelte';
  import Verdict from './Verdict.svelte';

  let isNewChat = $state(false);
  let isChanging = $state(false);

  const { attempt, canRepair, waiting, failure } = $derived(drafting);
  const source = $derived(settings.source === 'model' ? 'model' : 'paste');
  const isTooLong = $derived(drafting.rules.length > LONGEST_RULES);
  const hasQuestion = $derived(
    attempt ? canRepair || drafting.remark.trim() !== '' : drafting.rules.trim() !== '' && !isTooLong,
  );
  const isFollowUp = $derived(attempt !== undefined && source === 'paste' && !isNewChat);
  const prompt = $derived(
    attempt && isFollowUp ? repairRequest(attempt.examination, drafting.remark) : promptText(drafting.prompt),
  );
  const contents = $derived(
    isFollowUp
      ? 'the problems, the start of a trial game, and any change that you ask for.'
      : source === 'model'
        ? `your rules and the list of presets. The game then goes back with its problems, up to ${MOST_REPAIRS} times.`
        : `your rules${attempt ? ', the game so far, its problems' : ''} and the list of presets.`,
  );

  async function create(): Promise<void> {
    const { draft } = attempt!.examination;
    await startGameFrom(draft, summarizeDraft(draft).label);
    drafting.discard();
    drafting.rules = '';
  }
</script>

{#snippet asking()}
  <SourceChoice sources={['paste', 'model']} chosen={source} />
  {#if source === 'model'}
    <ModelSource
      {prompt}
      {contents}
      isReady={hasQuestion && !waiting}
      isPrimary={!attempt?.examination.isPlayable}
      onsend={() => drafting.ask(settings.endpoint)}
    />
  {:else}
    {#if attempt}
      <label class="row"><input type="checkbox" bind:checked={isNewChat} /> I am starting a new chat</label>
    {/if}
    <PasteSource
      {prompt}
      {contents}
      chat={isFollowUp ? 'the same chat' : undefined}
      bind:pasted={drafting.pasted}
      isReady={hasQuestion}
      isPrimary={!attempt?.examination.isPlayable}
      onread={() => drafting.readPasted()}
    />
  {/if}
{/snippet}

{#snippet progress()}
  {#if waiting}
    <div class="row" {@attach reveal}>
      <progress aria-label="Waiting"></progress>
      <span role="status">{waiting}</span>
      <Button small onclick={() => drafting.cancel()}>Cancel</Button>
    </div>
  {/if}
  {#if failure}<FailureNotice {failure} />{/if}
{/snippet}

<Page title="New game from a rulebook">
  <div class="stack">
    <h1>New game from a rulebook</h1>
    {#if !attempt}
      <div class="stack column">
        <p class="muted">
          A language model writes the game from your rules, using only the presets that the studio has. Verb
          Forge checks it and plays it, and you review it before anything is stored.
          <a href={manualHref('assist', 'a-whole-game-from-its-rules')}>How it works</a>
        </p>
        <label class="stack gap-1 semibold">
          The rules, or a description
          <textarea
            rows="12"
            dir="auto"
            readonly={!!waiting}
            placeholder="Say how many play, list the cards, and describe the setup, a turn, the scoring and the end."
            bind:value={drafting.rules}></textarea>
        </label>
        {#if isTooLong}
          <Notice tone="bad" title="The rules are too long">
            <p>
              They may have up to {LONGEST_RULES.toLocaleString('en')} characters. Leave out examples, history and
              variants.
            </p>
          </Notice>
        {/if}
        {@render asking()}
        {@render progress()}
      </div>
    {:else}
      <div class="stack column">
        {#key attempt}<Verdict {attempt} />{/key}
        <div class="row">
          <Button
            data-once
            variant={attempt.examination.isPlayable ? 'primary' : 'default'}
            disabled={!!waiting}
            onclick={() => reportingFailure(create)}
          >
            {attempt.examination.isPlayable ? 'Create the game' : 'Keep it as an unfinished draft'}
          </Button>
          {#if !canRepair && !isChanging}<Button onclick={() => (isChanging = true)}>
              Ask for a change
            </Button>{/if}
          {#if drafting.attempts.length > 1}<Button onclick={() => drafting.takeBack()}>
              Undo the last answer
            </Button>{/if}
          <Button variant="quiet" onclick={() => drafting.discard()}>Discard, and edit the rules</Button>
        </div>
        {#if canRepair || isChanging}
          <section class="panel stack" aria-labelledby="repair">
            <h2 id="repair">
              {canRepair ? `Repair ${attempt.repairs + 1} of ${MOST_REPAIRS}` : 'Ask for a change'}
            </h2>
            <label class="stack gap-1 semibold">
              {canRepair ? 'Anything else to change?' : 'What should change?'}
              <textarea
                rows="2"
                dir="auto"
                maxlength="4000"
                readonly={!!waiting}
                placeholder="The loser of a round should start the next one."
                bind:value={drafting.remark}></textarea>
            </label>
            {@render asking()}
          </section>
        {/if}
        {@render progress()}
      </div>
      <GameReview {attempt} rules={drafting.rules} />
    {/if}
  </div>
</Page>

<style>
  .column {
    max-width: 52rem;
  }

  textarea {
    font-weight: 400;
  }
</style>
