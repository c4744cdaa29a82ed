<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Meaning } from '../../assist/card-text';
  import { withoutUndefined } from '../../fx/json';
  import { asObject, asText, setAt } from '../../game/edits/keys';
  import { generatedText } from '../../game/edits/wording';
  import { TEXT_FAULTS, acceptText, ownAbilities, textFault } from '../../game/text-checks';
  import { getEditor } from '../forms/editor.svelte';
  import { studioHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { cardText, loadCardText } from './card-text.svelte';
  import MeaningView from './MeaningView.svelte';
  import { Settled } from './settled.svelte';
  import TextBox from './TextBox.svelte';

  /** A card's text, typed in place of its forms. It is built when the field is left. */
  interface Props {
    id: string;
    /** Further cards that get whatever is typed. */
    others?: string[];
    fieldId?: string;
    label?: string;
    /** With this, Enter ends the typing and Escape drops it. */
    onleave?: () => void;
  }

  let { id, others = [], fieldId = 'card-text', label = 'Text', onleave }: Props = $props();

  const editor = getEditor();
  const cardId = untrack(() => id);
  const card = $derived(asObject(editor.get(['cards', cardId])));
  const hasWords = $derived(asText(card.text).trim() !== '');
  const stored = $derived(hasWords ? asText(card.text) : generatedText(editor.draft, editor.labels, cardId));
  const fault = $derived(textFault(card));

  /** What has been typed and is not yet in the game. */
  let typed = $state<string>();
  /** The selection may have moved on by the time that the text is built. */
  let typedFor: string[] = [];
  let wantsWords = $state(false);
  const text = $derived(typed ?? stored);
  const settled = new Settled(() => text);
  const isRead = $derived(typed !== undefined || fault !== undefined);
  const reading = $derived(isRead ? cardText()?.readText(editor.draft, settled.value, cardId) : undefined);
  const marks = $derived(
    reading?.status === 'unread' && settled.value === text
      ? reading.unread.flatMap((each) => each.marks)
      : [],
  );

  function type(words: string): void {
    typed = words;
    typedFor = others;
  }

  async function build(words: string, alsoFor: string[] = [], meaning?: Meaning): Promise<void> {
    const keepsWords = hasWords || wantsWords;
    const { typeText } = cardText() ?? (await loadCardText());
    const ids = [cardId, ...alsoFor].filter((each) => editor.get(['cards', each]));
    if (ids.length > 0)
      editor.edit('type a card’s text', (draft) =>
        ids.reduce((built, each) => typeText(built, each, words, { keepsWords, meaning }), draft),
      );
    typed = undefined;
  }

  function commit(): void {
    const words = typed;
    if (words !== undefined && (words !== stored || typedFor.length > 0))
      void attempt(() => build(words, typedFor));
    else typed = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const isDone = event.key === 'Enter' && (onleave ? !event.shiftKey : event.ctrlKey || event.metaKey);
    if (!isDone && !(event.key === 'Escape' && onleave)) return;
    event.preventDefault();
    if (isDone) commit();
    else typed = undefined;
    onleave?.();
  }

  function setWords(keeps: boolean): void {
    wantsWords = keeps;
    const worded = withoutUndefined({ ...card, text: keeps ? stored : undefined, text_check: undefined });
    if (stored)
      editor.edit('change a card’s wording', (draft) =>
        keeps
          ? acceptText(setAt(draft, ['cards', cardId], worded), cardId)
          : setAt(draft, ['cards', cardId], worded),
      );
  }

  /** The one sentence that was not read means what the forms say, here and on other cards. */
  function learn(): void {
    const api = cardText()!;
    editor.edit(
      'teach a sentence by example',
      (draft) =>
        api.buildTexts(acceptText(api.teachExample(draft, stored, { abilities: ownAbilities(card) }), cardId))
          .draft,
    );
  }

  const isExample = $derived(
    reading?.status === 'unread' &&
      ownAbilities(card).length > 0 &&
      stored.slice(reading.unread[0].start, reading.unread[0].end) === stored.trim().replace(/\.$/, ''),
  );

  onDestroy(commit);
</script>

<svelte:window onpagehide={commit} />

<div class="stack gap-1" data-path="cards.{cardId}.text">
  <div class="row spread">
    <span>
      <label for={fieldId}><strong><bdi>{label}</bdi></strong></label>
      <span class="hint">Typing it builds the card</span>
    </span>
    <label class="row hint">
      <input
        type="checkbox"
        checked={hasWords || wantsWords}
        onchange={({ currentTarget }) => setWords(currentTarget.checked)}
      />
      Print my own words
    </label>
  </div>
  <div>
    <TextBox
      id={fieldId}
      draft={editor.draft}
      bind:value={() => text, type}
      {marks}
      placeholder="Draw 2 cards. If you have 3 or more coins, gain 1 life."
      onfocus={cardText}
      onblur={commit}
      {onkeydown}
    />
  </div>
  <div class="stack gap-1" role="status" aria-label="Reading">
    {#if reading?.status === 'whole'}
      <div class="reading"><span class="chip">Reads as</span><MeaningView meaning={reading.meaning} /></div>
    {:else if reading?.status === 'ambiguous'}
      <span>This can be read in {reading.meanings.length} ways. Which do you mean?</span>
      {#each reading.meanings as meaning, index (index)}
        <div class="reading">
          <Button
            small
            onpointerdown={(event) => event.preventDefault()}
            onclick={() => attempt(() => build(text, others, meaning))}
          >
            This one
          </Button>
          <MeaningView {meaning} />
        </div>
      {/each}
    {:else if reading?.status === 'unread'}
      <span class="muted">
        The underlined words are not read, and a text is built whole or not at all. Reword them, or teach them
        under <a href={studioHref(editor.session.id, 'cards', 'texts')}>Texts</a>.
      </span>
    {/if}
  </div>
  {#if fault && typed === undefined}
    <Notice tone="warn" title={TEXT_FAULTS[fault]}>
      {#snippet actions()}
        {#if reading?.status === 'whole'}<Button
            small
            variant="primary"
            onclick={() => attempt(() => build(stored))}
          >
            Build it from its text
          </Button>{/if}
        <Button
          small
          onclick={() => editor.edit('accept a card’s text', (draft) => acceptText(draft, cardId))}
        >
          {ownAbilities(card).length > 0 ? 'Its abilities do this' : 'It is flavour'}
        </Button>
        {#if isExample}<Button small onclick={learn}>They do, and other cards can follow it</Button>{/if}
      {/snippet}
    </Notice>
  {/if}
</div>

<style>
  .reading {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }

  .chip {
    flex: none;
  }
</style>
