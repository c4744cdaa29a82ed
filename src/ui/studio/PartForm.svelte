<script lang="ts">
  import type { Field as Described } from '../../fx/fields';
  import { GAME_FIELDS } from '../../game/format/sections';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import AttributeList from './AttributeList.svelte';
  import BareTags from './BareTags.svelte';
  import CopyFromGame from './CopyFromGame.svelte';
  import EntryList from './EntryList.svelte';
  import Part from './Part.svelte';
  import type { PartKey } from './screens';

  const { label, brief, credit, notes, approximations } = GAME_FIELDS;
  /** Where a field's label would not do as a heading. */
  const TITLES: Partial<Record<PartKey, string>> = {
    setup: 'Setup',
    round_setup: 'Before each round',
    bots: 'How bots score a position',
  };

  /** One top-level key of the game, as its descriptor has it. */
  let { key }: { key: PartKey } = $props();

  const { hint, ...field }: Described = $derived(GAME_FIELDS[key]);
  const title = $derived(TITLES[key] ?? field.label);
</script>

{#if key === 'label'}
  <Part title="Basics">
    <div class="panel"><Fields at={[]} fields={{ label, brief, credit, notes, approximations }} /></div>
  </Part>
{:else if key === 'card_attributes'}
  <AttributeList />
{:else if field.type === 'group'}
  <Part {title} about={hint} at={[key]}>
    <div class="panel"><Fields at={[key]} fields={field.fields ?? {}} /></div>
  </Part>
  {#if key === 'bots'}<EntryList name="strategies" />{/if}
{:else if field.noForm}
  <EntryList name={key as never}>
    {#if key === 'tags'}<BareTags />{/if}
    {#if key === 'own_presets' || key === 'keywords'}<CopyFromGame />{/if}
  </EntryList>
{:else}
  <Part {title} about={hint}><Field at={[key]} {field} unlabelled /></Part>
{/if}
