<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** Text that is not stored yet. It waits here, by game, field and formula, while other screens are open. */
  const unfinished = new SvelteMap<string, string>();
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { capitalize } from '../../fx/english';
  import { describeValue } from '../../fx/value';
  import { pathOf } from '../../game/edits/keys';
  import { namesAt } from '../../game/edits/names';
  import { completeFormula, type Offer } from '../../game/formula-text/completion';
  import { readFormulaText } from '../../game/formula-text/read';
  import { scopeAt } from '../../game/formula-text/scope';
  import { writeFormulaText } from '../../game/formula-text/write';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Notes from './Notes.svelte';

  /** A ƒx value as one line of text. Enter, or leaving the field, stores it; Escape gives it up. */
  interface Props extends WidgetProps {
    /** Each rise brings the keyboard here. */
    asked: number;
    /** What an empty text stores. */
    emptied: unknown;
    ondone: () => void;
  }

  let { at, field, asked, emptied, ondone }: Props = $props();

  const editor = getEditor();
  const id = $props.id();
  let box = $state<HTMLTextAreaElement>();
  /** Where the caret is, while the field has the keyboard. */
  let caret = $state<number>();
  let isOffering = $state(false);
  let isRefused = $state(false);
  let picked = $state(-1);

  const scope = $derived(scopeAt(editor.draft, editor.labels, at));
  const stored = $derived(writeFormulaText(editor.get(at), scope));
  const key = $derived(JSON.stringify([editor.session.id, pathOf(at), stored]));
  const text = $derived(unfinished.get(key) ?? stored ?? '');
  const reading = $derived(text === (stored ?? '') ? undefined : readFormulaText(text, field, scope));
  const completion = $derived.by(() => {
    if (caret === undefined) return undefined;
    const names = [...namesAt(editor.draft, at).keys()].map((name) => `$${name}`);
    const parameters = [...(editor.contextAt(at).parameters?.keys() ?? [])].map((name) => `@${name}`);
    return completeFormula(text, caret, field, scope, [...names, ...parameters]);
  });
  const offers = $derived.by((): Offer[] => (isOffering ? (completion?.offers ?? []) : []));

  $effect(() => {
    if (asked === 0) return;
    box?.focus();
    box?.select();
  });

  function type(typed: string, position: number): void {
    unfinished.set(key, typed);
    [caret, isOffering, isRefused, picked] = [position, true, false, -1];
  }

  async function take(offer: Offer): Promise<void> {
    const before = text.slice(0, completion!.start) + offer.text;
    type(before + text.slice(caret), before.length);
    isOffering = /[( ]$/.test(offer.text);
    await tick();
    box?.setSelectionRange(before.length, before.length);
  }

  /** False if the text cannot be read, and so stays as it is. */
  function store(): boolean {
    const read = reading;
    [isOffering, isRefused] = [false, read?.mistake !== undefined];
    if (read?.mistake !== undefined) return false;
    unfinished.delete(key);
    if (read) editor.set(at, field, read.value ?? emptied);
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key: pressed, shiftKey } = event;
    // Tab takes the first offer only in the middle of a word, so that it can still leave the field.
    const chosen = pressed === 'Tab' && !shiftKey && picked < 0 && completion?.start !== caret ? 0 : picked;
    const step = offers.length > 0 && { ArrowDown: 1, ArrowUp: -1 }[pressed];
    if (step) picked = (Math.max(picked, step < 0 ? 0 : -1) + step + offers.length) % offers.length;
    else if ((pressed === 'Enter' || pressed === 'Tab') && offers[chosen]) void take(offers[chosen]);
    else if (pressed === 'Enter' && !shiftKey) store();
    else if (pressed === 'Escape' && offers.length > 0) isOffering = false;
    else if (pressed === 'Escape' && reading) unfinished.delete(key);
    else {
      if (/^(Arrow|Home|End)/.test(pressed)) isOffering = false;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function onblur(): void {
    caret = undefined;
    if (document.hasFocus() && store()) ondone();
  }

  const follow = (): void => void (caret = box?.selectionEnd);
</script>

<svelte:window onpagehide={() => caret === undefined || store()} />

{#if stored !== undefined || asked > 0}
  <div class="typed">
    <span class="equals" aria-hidden="true">=</span>
    <textarea
      bind:this={box}
      rows="1"
      value={text}
      spellcheck="false"
      autocapitalize="off"
      placeholder={field.type === 'condition' ? 'count(Hand) > 3' : 'count(Hand) * 2 + 1'}
      aria-label={`Formula for ${field.label}`}
      aria-invalid={reading?.mistake !== undefined && (isRefused || caret === undefined)}
      aria-autocomplete="list"
      aria-controls={offers.length > 0 ? id : undefined}
      aria-activedescendant={offers[picked] ? `${id}-${picked}` : undefined}
      oninput={({ currentTarget }) => type(currentTarget.value, currentTarget.selectionEnd)}
      onpointerdown={() => (isOffering = false)}
      onpointerup={follow}
      onkeyup={follow}
      {onkeydown}
      {onblur}></textarea>
    {#if caret !== undefined && (offers.length > 0 || completion?.help || reading)}
      <div class="help stack gap-1">
        {#if reading && reading.mistake === undefined && reading.value !== undefined}
          <p>{capitalize(describeValue(reading.value, editor.contextAt(at)))}</p>
        {:else if isRefused && reading}
          <div role="alert">
            <Notes problems={[{ severity: 'error', path: '', message: reading.mistake ?? '' }]} />
          </div>
        {:else}
          <p class="muted">{completion?.help ?? 'Enter stores the formula, and Escape gives it up.'}</p>
        {/if}
        {#if offers.length > 0}
          <ul {id} class="plain-list" role="listbox" aria-label="What can come next">
            {#each offers as offer, index (offer.text)}
              <li
                id="{id}-{index}"
                role="option"
                aria-selected={index === picked}
                onpointerdown={(event) => {
                  event.preventDefault();
                  void take(offer);
                }}
              >
                <bdi>{offer.text}</bdi><span>{offer.about}</span>
              </li>
            {/each}
          </ul>
        {/if}
      </div>
    {/if}
  </div>
  {#if reading?.mistake !== undefined && caret === undefined}
    <Notes problems={[{ severity: 'error', path: '', message: `Not stored. ${reading.mistake}` }]} />
  {/if}
{/if}

<style>
  .typed {
    position: relative;
    display: grid;
  }

  textarea,
  .equals,
  bdi {
    font: var(--text-sm) / 1.5 var(--font-mono);
  }

  textarea {
    width: 100%;
    min-height: var(--control);
    padding: var(--space-1) var(--space-2) var(--space-1) 1.5rem;
    resize: none;
    field-sizing: content;
    scroll-margin-bottom: 14rem;
  }

  textarea[aria-invalid='true'] {
    border-color: var(--bad);
  }

  .equals {
    position: absolute;
    inset: calc(var(--space-1) + 1px) auto auto var(--space-2);
    color: var(--muted);
    pointer-events: none;
  }

  /* It floats, so that nothing moves under the pointer when the field is left. */
  .help {
    position: absolute;
    inset: calc(100% + var(--space-1)) 0 auto;
    z-index: 5;
    padding: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    font-size: var(--text-sm);
    pointer-events: none;
  }

  li {
    display: flex;
    gap: var(--space-3);
    padding: 2px var(--space-2);
    border-radius: var(--radius);
    white-space: nowrap;
    cursor: pointer;
    pointer-events: auto;
  }

  li span {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
  }

  li:hover,
  li[aria-selected='true'] {
    background: var(--accent-soft);
  }
</style>
