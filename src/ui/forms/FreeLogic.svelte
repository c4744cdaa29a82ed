<script lang="ts">
  import { findTooDeep, isObject } from '../../fx/json';
  import { asText } from '../../game/edits/keys';
  import { freeValue, logicOf } from '../../game/edits/presets';
  import { messageOf } from '../../sim/errors';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Notes from './Notes.svelte';

  const DEEPEST = 40;
  const ONE_LINE = 70;

  let { at, field }: WidgetProps = $props();

  const editor = getEditor();
  const value = $derived(editor.get(at));
  const expr = $derived(logicOf(value));
  /** Text that is not JSON yet is stored too, in place of the formula, so that a reload does not lose it. */
  const unreadable = $derived(isObject(value) && expr == null ? asText(value.typed) : undefined);

  function read(text: string): { expr: unknown } | { mistake: string } {
    try {
      const parsed: unknown = JSON.parse(text);
      if (findTooDeep(parsed, DEEPEST)) return { mistake: `it is nested more than ${DEEPEST} deep.` };
      return parsed === null ? { mistake: 'it is empty.' } : { expr: parsed };
    } catch (error) {
      return { mistake: messageOf(error) };
    }
  }

  function oninput({ currentTarget: { value: typed } }: { currentTarget: HTMLTextAreaElement }): void {
    const result = read(typed);
    editor.type(at, field, 'expr' in result ? freeValue(result.expr) : { ...freeValue(undefined), typed });
  }

  /** The designer's own spacing stays for as long as it means what is stored. */
  function show(area: HTMLTextAreaElement): void {
    const typed = read(area.value);
    const compact = JSON.stringify(expr) ?? '';
    if (unreadable !== undefined) area.value = unreadable;
    else if (!('expr' in typed) || JSON.stringify(typed.expr) !== compact)
      area.value = compact.length > ONE_LINE ? JSON.stringify(expr, null, 2) : compact;
  }

  const syntax = $derived(unreadable === undefined ? undefined : read(unreadable));
</script>

<textarea
  class="fill"
  aria-label={`JSON Logic for ${field.label}`}
  spellcheck="false"
  {oninput}
  {@attach show}></textarea>
{#if syntax && 'mistake' in syntax}
  <Notes problems={[{ severity: 'error', path: '', message: `This is not JSON yet: ${syntax.mistake}` }]} />
{/if}
<Notes
  problems={[
    {
      severity: 'warning',
      path: '',
      message:
        'Free JSON Logic is checked less than a preset, and card text cannot put it into words. Use a preset where one fits.',
    },
  ]}
/>

<style>
  textarea {
    min-height: 3.5rem;
    max-height: 20rem;
    font: var(--text-sm) / 1.45 var(--font-mono);
    field-sizing: content;
  }
</style>
