<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { fieldIn, type Field as Described, type Fields } from '../../fx/fields';
  import { own } from '../../fx/json';
  import { asObject, pathOf, type Keys } from '../../game/edits/keys';
  import Button from '../widgets/Button.svelte';
  import { getEditor } from './editor.svelte';
  import Field from './Field.svelte';
  import { focusField } from './focus';
  import Notes from './Notes.svelte';

  /** The fields of the object at `at`. Optional ones that are empty wait behind buttons, unless `all`. */
  let { at, fields, all = false }: { at: Keys; fields: Fields; all?: boolean } = $props();

  const editor = getEditor();
  /** Asked for, or worked in: emptying a field must not pull it away from under the cursor. */
  const revealed = new SvelteSet<string>();

  const stored = $derived(editor.get(at));
  const values = $derived(asObject(stored));
  const keys = $derived(Object.keys(fields).filter((key) => !fields[key].noForm));
  const isFilled = (key: string): boolean => own(values, key) != null;
  const applies = (key: string): boolean => fields[key].when?.(values) ?? true;
  const isConstant = ({ required, shown, rare, type, default: usual }: Described): boolean =>
    Boolean(all || required || shown || (usual !== undefined && !rare && type !== 'name'));
  const isShown = (key: string): boolean =>
    isFilled(key) || (applies(key) && (isConstant(fields[key]) || revealed.has(key)));

  const shown = $derived(keys.filter(isShown));
  const waiting = $derived(keys.filter((key) => applies(key) && !isShown(key)));
  const strays = $derived(
    Object.keys(values).flatMap((key) => {
      if (Object.hasOwn(fields, key)) return [];
      const problems = [...editor.problemsAt(at), ...editor.problemsAt([...at, key])];
      const problem = problems.find(({ code, subject }) => code === 'unknown_key' && subject === key);
      return problem ? [{ key, problem }] : [];
    }),
  );

  $effect(() => {
    for (const key of keys) if (editor.aimsAt([...at, key])) revealed.add(key);
  });

  /** "Only" and "Of" say enough above a filter's own fields, but not on a button. */
  const offerOf = (field?: Described): string | undefined =>
    field?.type === 'card_filter' && ['Only', 'Of'].includes(field.label)
      ? 'Only certain cards'
      : field?.label;

  function reveal(key: string): void {
    const field = fields[key];
    revealed.add(key);
    const start =
      field.type === 'flag' && !field.default ? true : field.type === 'group' ? field.blank : undefined;
    if (start !== undefined) editor.set([...at, key], field, start);
    void focusField(pathOf([...at, key]));
  }

  function clear(key: string): void {
    revealed.delete(key);
    editor.set([...at, key], fields[key], undefined);
  }
</script>

<div class="field-grid">
  {#each shown as key (key)}
    {#if fields[key]}
      <Field
        at={[...at, key]}
        field={fieldIn(fields[key], values)}
        onremove={isConstant(fields[key]) && applies(key) ? undefined : () => clear(key)}
        onfocusin={() => queueMicrotask(() => isFilled(key) && revealed.add(key))}
      />
    {/if}
  {/each}
  {#each strays as { key, problem } (key)}
    <div class="wide row" data-path={pathOf([...at, key])}>
      <Notes problems={[problem]} />
      <Button small onclick={() => editor.set([...at, key], { label: key }, undefined)}>Remove it</Button>
    </div>
  {/each}
  {#if waiting.length > 0}
    <div class="wide row more">
      {#each waiting as key (key)}
        <button type="button" class="adder" title={fields[key]?.hint} onclick={() => reveal(key)}>
          + {offerOf(fields[key])}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .more {
    gap: 0 var(--space-1);
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
  }

  .more .adder:not(:hover) {
    border-color: transparent;
  }
</style>
