<script lang="ts">
  import { cardsToRead } from '../../assist/cards';
  import { buildPrompt, CARDS_PER_PROMPT, promptText, WHAT_IS_SENT } from '../../assist/model/prompt';
  import { VERB_PRESETS } from '../../game/catalog';
  import type { Draft } from '../../game/draft';
  import { asText, getAt } from '../../game/edits/keys';
  import Button from '../widgets/Button.svelte';
  import { reveal } from '../widgets/scrolling';
  import { counted } from '../widgets/words';
  import type { AssistJob } from './job.svelte';
  import ModelSource from './ModelSource.svelte';
  import PasteSource from './PasteSource.svelte';
  import { settings, SOURCES } from './settings.svelte';
  import SourceChoice from './SourceChoice.svelte';

  const QUESTIONS = {
    verb: ['What should it do?', 'Draw 2 cards, then discard a card.'],
    game: ['What does a player do on a turn?', 'Play cards for coins, and buy better ones from the market.'],
    strategy: [
      'How should it play?',
      'Name the cards or verbs, most wanted first: “Buy one Scout, then Knight until turn 8, and nothing else.”',
    ],
  };

  let { job, draft }: { job: AssistJob; draft: Draft } = $props();

  const { source } = $derived(settings);
  const cards = $derived(job.task.kind === 'cards' ? cardsToRead(draft, job.redo).length : undefined);
  const isReady = $derived(!job.lacksDescription && cards !== 0);
  const prompt = $derived(promptText(buildPrompt(draft, job.request)));
  const question = $derived.by(() => {
    const { task } = job;
    if (task.kind === 'cards') return undefined;
    if (task.kind !== 'verb' || source !== 'built_in') return QUESTIONS[task.kind];
    const preset = VERB_PRESETS.get(
      asText(getAt(draft, ['action_definitions', task.id, 'authored', 'preset'])),
    );
    return preset?.slots.effects?.required ? QUESTIONS.verb : undefined;
  });

  /** The rules' results are free to make again; a model's are kept until they are discarded. */
  function refresh(): void {
    if (job.isPending) return;
    if (settings.source === 'built_in' && !job.lacksDescription) job.useRules(draft);
    else job.clear();
  }
</script>

<div class="stack">
  <SourceChoice sources={SOURCES} chosen={source} onchange={refresh} />

  {#if question}
    <label class="stack gap-1 semibold">
      {question[0]}
      <textarea rows="3" placeholder={question[1]} maxlength="4000" bind:value={job.description}></textarea>
    </label>
  {/if}
  {#if cards !== undefined}
    <div class="row spread">
      <p>
        {#if cards === 0}
          No card has text{job.redo ? '' : ' without abilities'}. Import a sheet with a text column, or type a
          card’s text.
        {:else}
          {counted(cards, 'card has', 'cards have')} text{job.redo ? '' : ' but no abilities'}.
          {#if source !== 'built_in' && cards > CARDS_PER_PROMPT}A model takes the first {CARDS_PER_PROMPT} at a
            time.{/if}
        {/if}
      </p>
      <label class="row">
        <input
          type="checkbox"
          bind:checked={
            () => job.redo,
            (redo) => {
              job.redo = redo;
              refresh();
            }
          }
        />
        Also redo cards that have abilities
      </label>
    </div>
  {/if}

  {#if source === 'built_in'}
    <div class="row spread">
      <p class="muted">Fixed rules read your game. No model is used, and nothing leaves this browser.</p>
      <Button
        variant={job.result ? 'default' : 'primary'}
        disabled={!isReady}
        onclick={() => job.useRules(draft)}
      >
        {job.result ? 'Suggest again' : 'Suggest'}
      </Button>
    </div>
  {:else if source === 'model'}
    <ModelSource
      {prompt}
      contents={WHAT_IS_SENT}
      isReady={isReady && !job.waiting}
      isPrimary={!job.result}
      onsend={() => job.ask(draft, settings.endpoint)}
    />
  {:else}
    <PasteSource
      {prompt}
      contents={WHAT_IS_SENT}
      bind:pasted={job.pasted}
      {isReady}
      isPrimary={!job.result}
      oncopy={() => job.noteCopied(draft)}
      onread={() => job.readPasted(draft)}
    />
  {/if}
  {#if job.waiting}
    <div class="row" {@attach reveal}>
      <progress aria-label="Waiting"></progress>
      <span role="status">{job.waiting}</span>
      <Button small onclick={() => job.clear()}>Cancel</Button>
    </div>
  {/if}
</div>

<style>
  input {
    margin: 0;
  }

  textarea {
    font-weight: 400;
  }
</style>
