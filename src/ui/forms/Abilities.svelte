<script lang="ts">
  import { own } from '../../fx/json';
  import { asObject, asText } from '../../game/edits/keys';
  import { ABILITY_FIELDS, ABILITY_KIND_ENGLISH } from '../../game/format/cards';
  import { describeEffects } from '../../game/rules-summary-lines';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import FoldList from './FoldList.svelte';
  import Select from './Select.svelte';

  const CHOICES = [
    { value: '', label: '+ Add ability' },
    ...Object.entries(ABILITY_KIND_ENGLISH).map(([value, label]) => ({ value, label })),
  ];

  let { at }: WidgetProps = $props();

  const editor = getEditor();

  function describe(ability: unknown): { title: string; summary: string } {
    const { label, kind = 'played', effects } = asObject(ability);
    return {
      title: asText(label) || (own<string>(ABILITY_KIND_ENGLISH, asText(kind)) ?? 'Ability'),
      summary: describeEffects(effects, editor.contextAt(at)) || 'No effects yet.',
    };
  }

  const blank = (kind: string) => ({
    kind,
    ...(kind === 'triggered' && { on: { event: 'play' } }),
    effects: [],
  });
</script>

<FoldList {at} noun="ability" {describe} opensUpTo={1}>
  {#snippet form(keys)}<Fields at={keys} fields={ABILITY_FIELDS} />{/snippet}
  {#snippet adder(add)}
    <Select
      class="adder"
      aria-label="Add ability"
      value=""
      choices={CHOICES}
      onpick={(kind) => kind && add(blank(kind))}
    />
  {/snippet}
</FoldList>
