<script lang="ts">
  import type { Meaning, Question } from '../../assist/card-text';
  import { someOf } from '../../files/sheets/remarks';
  import type { Draft } from '../../game/draft';
  import { addEntry, freeIdIn } from '../../game/edits/entries';
  import type { Edit } from '../../game/edits/keys';
  import { capitalize } from '../../fx/english';
  import { SECTIONS } from '../../game/format/sections';
  import Button from '../widgets/Button.svelte';
  import { counted } from '../widgets/words';
  import type { CardText } from './card-text.svelte';
  import Marked from './Marked.svelte';
  import MeaningView from './MeaningView.svelte';
  import { Settled } from './settled.svelte';
  import TextBox from './TextBox.svelte';

  interface Props {
    api: typeof CardText;
    draft: Draft;
    question: Question;
    onteach: (label: string, lesson: Edit) => void;
  }

  let { api, draft, question, onteach }: Props = $props();

  let open = $state(false);
  /** The unknown word that is being taught, or else nothing, for the whole. */
  let word = $state('');
  let means = $state('');
  const settled = new Settled(() => means);

  const { text, cards, unknown, meanings } = $derived(question);
  const isHeading = $derived(text.endsWith(':'));
  const noun = $derived(isHeading ? 'heading' : 'sentence');
  const marks = $derived(
    unknown.map((each) => ({ start: text.indexOf(each), end: text.indexOf(each) + each.length })),
  );
  const lesson =
    (words: string): Edit =>
    (game) =>
      api.teachWords(game, word || text, isHeading && !word ? words.trim().replace(/[,:]?$/, ':') : words);
  const taught = $derived(open && settled.value.trim() ? lesson(settled.value)(draft) : undefined);
  const tried = $derived(taught && api.tryLesson(taught, question));
  const leftOut = $derived(taught && tried && !word ? api.cardsLeftOut(taught, question) : []);
  /** A sentence may have another unknown word, which is taught next. */
  const canTeach = $derived(
    means.trim() !== '' && (tried !== undefined || (word !== '' && unknown.length > 1)),
  );

  function teach(): void {
    if (canTeach) onteach(`teach “${word || text}”`, lesson(means));
    [word, means] = ['', ''];
  }

  function choose(meaning: Meaning): void {
    const forOneCard = question.isWholeCard || Object.keys(meaning.keywords).length > 0;
    onteach(`settle “${text}”`, (game) =>
      forOneCard
        ? api.buildCards(game, new Map([[cards[0].id, meaning]]))
        : api.teachExample(game, text, meaning),
    );
  }

  function addTracker(): void {
    const label = capitalize(word.replace(/[{}[\]:]/g, ''));
    onteach(`add the tracker ${label}`, (game) =>
      addEntry(game, SECTIONS.trackers, freeIdIn(game, SECTIONS.trackers, label), { label }),
    );
  }
</script>

<li class="stack gap-1">
  <div class="head">
    <span class="chip numeric">{counted(cards.length, 'card')}</span>
    <div class="words">
      <strong><bdi><Marked {text} {marks} /></bdi></strong>
      <span class="muted">{someOf(cards.map(({ label }) => label))}</span>
    </div>
    {#if !meanings}
      <Button small aria-expanded={open} onclick={() => (open = !open)}>Teach</Button>
    {/if}
  </div>
  {#if meanings}
    <div class="answer stack gap-1 well" role="group" aria-label="Its readings">
      <span>This can be read in {meanings.length} ways. Which do you mean?</span>
      {#each meanings as meaning, index (index)}
        <button type="button" class="reading" onclick={() => choose(meaning)}>
          <MeaningView {meaning} />
        </button>
      {/each}
    </div>
  {:else if open}
    <div class="answer stack gap-1 well">
      {#if unknown.length > 0 && !isHeading}
        <div class="row" role="radiogroup" aria-label="What to teach">
          {#each ['', ...unknown] as each (each)}
            <label class="row">
              <input type="radio" bind:group={word} value={each} />{each
                ? `Only “${each}”`
                : 'The whole sentence'}
            </label>
          {/each}
        </div>
      {/if}
      <span>
        {#if word}Say what “{word}” means, such as “Coins” or “discard”.
        {:else if isHeading}Say when such an ability works, such as “Once a turn, if you have another card of
          the same faction in play”.
        {:else}Say it in other words, such as “Draw 2 cards”. Other cards may have other numbers and names.{/if}
      </span>
      <div>
        <TextBox
          {draft}
          bind:value={means}
          aria-label={`“${word || text}” means`}
          onkeydown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (canTeach) teach();
          }}
        />
      </div>
      <div role="status">
        {#if tried}<MeaningView meaning={tried} />
          {#if leftOut.length > 0}
            <p class="muted">
              {someOf(leftOut.map(({ label }) => label))} will not follow. Write each number or name of “{text}”
              wherever it counts, or teach the rest afterwards.
            </p>
          {/if}
        {:else if settled.value.trim()}<span class="muted">
            With that, the {noun} is still not read.
          </span>{/if}
      </div>
      <div class="row">
        <Button small variant="primary" disabled={!canTeach} onclick={teach}>Teach it</Button>
        {#if word}
          <Button small onclick={addTracker}>It is a new tracker</Button>
        {:else if !isHeading}
          <Button
            small
            onclick={() => onteach(`call “${text}” flavour`, (game) => api.teachExample(game, text, {}))}
          >
            This sentence is flavour
          </Button>
        {/if}
      </div>
    </div>
  {/if}
</li>

<style>
  .head {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr) auto;
    align-items: baseline;
    justify-items: start;
    gap: var(--space-3);
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .answer {
    max-width: 44rem;
    padding: var(--space-3);
  }

  .reading {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  .reading:hover {
    border-color: var(--accent);
  }
</style>
