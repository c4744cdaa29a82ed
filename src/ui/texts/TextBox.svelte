<script lang="ts">
  import { tick } from 'svelte';
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import type { Span } from '../../assist/card-text';
  import type { Draft } from '../../game/draft';
  import { cardText } from './card-text.svelte';
  import Marked from './Marked.svelte';

  /** A field for card text, which offers what can come next and underlines what was not read. */
  interface Props extends Omit<HTMLTextareaAttributes, 'value'> {
    draft: Draft;
    value: string;
    marks?: Span[];
  }

  let { draft, value = $bindable(), marks = [], onkeydown, onblur, ...rest }: Props = $props();

  const listId = $props.id();
  let field: HTMLTextAreaElement;
  /** Where the caret was after the last keystroke, while choices are wanted there. */
  let caret = $state<number>();
  let picked = $state(-1);

  const completion = $derived(caret === undefined ? undefined : cardText()?.complete(draft, value, caret));
  const choices = $derived(completion?.choices ?? []);

  function offer(at: number | undefined): void {
    const isMidSentence =
      at !== undefined && /[^\s.][ \p{L}]$|^\p{L}$|[.\n] ?\p{L}$/u.test(value.slice(Math.max(0, at - 3), at));
    [caret, picked] = [isMidSentence ? at : undefined, -1];
  }

  async function take(choice: string): Promise<void> {
    const { start } = completion!;
    const isCapital = start === 0 || /[.:\n]\s*$/.test(value.slice(0, start));
    const word = `${isCapital ? choice[0].toUpperCase() + choice.slice(1) : choice} `;
    value = value.slice(0, start) + word + value.slice(caret);
    offer(start + word.length);
    await tick();
    field.setSelectionRange(start + word.length, start + word.length);
  }

  function onKey(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { key } = event;
    // Tab takes the first choice only in the middle of a word, so that it can still leave the field.
    const chosen = key === 'Tab' && !event.shiftKey && picked < 0 && completion?.start !== caret ? 0 : picked;
    if (choices.length === 0 || event.isComposing) return onkeydown?.(event);
    if (key === 'ArrowDown' || key === 'ArrowUp')
      picked =
        (Math.max(picked, key === 'ArrowUp' ? 0 : -1) + (key === 'ArrowUp' ? -1 : 1) + choices.length) %
        choices.length;
    else if (key === 'Escape') offer(undefined);
    else if ((key === 'Enter' || key === 'Tab') && chosen >= 0) void take(choices[chosen]);
    else {
      if (/^(Arrow|Home|End)/.test(key)) offer(undefined);
      return onkeydown?.(event);
    }
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="box">
  <div class="under" aria-hidden="true" dir="auto"><Marked text={`${value} `} {marks} /></div>
  <textarea
    {...rest}
    bind:this={field}
    bind:value
    dir="auto"
    spellcheck="false"
    aria-autocomplete="list"
    aria-controls={choices.length > 0 ? listId : undefined}
    aria-activedescendant={picked >= 0 ? `${listId}-${picked}` : undefined}
    oninput={() => offer(field.selectionEnd)}
    onpointerdown={() => offer(undefined)}
    onkeydown={onKey}
    onblur={(event) => {
      offer(undefined);
      onblur?.(event);
    }}></textarea>
</div>
<ul
  id={listId}
  class="choices inline plain-list gap-1"
  role={choices.length > 0 ? 'listbox' : undefined}
  aria-label="What can come next"
>
  {#each choices as choice, index (choice)}
    <li
      id="{listId}-{index}"
      class="chip"
      role="option"
      aria-selected={index === picked}
      onpointerdown={(event) => {
        event.preventDefault();
        void take(choice);
      }}
    >
      <bdi>{choice}</bdi>
    </li>
  {/each}
</ul>

<style>
  .box {
    position: relative;
    background: var(--surface);
    border-radius: var(--radius);
  }

  /* The two must wrap alike. The lower one gives the box its height. */
  .under,
  textarea {
    width: 100%;
    margin: 0;
    padding: var(--space-2);
    border: 1px solid transparent;
    line-height: 1.5;
    overflow-wrap: break-word;
    white-space: pre-wrap;
  }

  .under {
    min-height: 2.4rem;
    color: transparent;
  }

  textarea {
    position: absolute;
    inset: 0;
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border-color: var(--line-strong);
    background: none;
    resize: none;
    scroll-margin-bottom: 9rem;
  }

  .choices {
    height: 1.5rem;
    margin: var(--space-1) 0 0;
    overflow: hidden;
    white-space: nowrap;
  }

  li {
    cursor: pointer;
  }

  li:hover,
  li[aria-selected='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
