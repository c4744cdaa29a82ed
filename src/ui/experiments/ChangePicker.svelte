<!-- Says which two drafts an experiment compares: one number changed, or all the edits since a version. -->
<script lang="ts">
  import { listNumbers, withValue } from '../../game/changes/numbers';
  import SourceField from '../diff/SourceField.svelte';
  import { likelyEarlier, listSources, openSource, THIS_GAME, type SourceChoice } from '../diff/sources';
  import type { OpenGame } from '../game/open-game';
  import NumberField from '../lab/NumberField.svelte';
  import NumberPicker from '../lab/NumberPicker.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import { proposalOf, type Pair } from './proposals.svelte';

  const KINDS: { id: 'number' | 'edits'; label: string }[] = [
    { id: 'number', label: 'One number' },
    { id: 'edits', label: 'My edits since a version' },
  ];

  let { game, onchange }: { game: OpenGame; onchange: (pair?: Pair) => void } = $props();

  let choices = $state.raw<SourceChoice[]>([]);
  let since = $state.raw(THIS_GAME);

  const { id: gameId, draft } = $derived(game);
  const fields = $derived(proposalOf(gameId));
  const { kind, path, value } = $derived(fields);
  const numbers = $derived(listNumbers(draft));
  const field = $derived(numbers.find((other) => other.path === path) ?? numbers.at(0));

  $effect(() => {
    void listSources(gameId).then(async (sources) => {
      choices = sources;
      const earlier =
        sources.find(({ key }) => key === fields.since) ?? likelyEarlier(sources, game.summary.label);
      if (earlier) since = await openSource(earlier).catch(() => THIS_GAME);
    });
  });

  $effect(() => {
    if (kind === 'edits') onchange(since.draft && { before: since.draft, after: draft });
    else
      onchange(
        field && value !== null ? { before: draft, after: withValue(draft, field.path, value) } : undefined,
      );
  });
</script>

<SelectField label="Change" choices={KINDS} bind:value={fields.kind} />
{#if kind === 'edits'}
  <SourceField
    label="Since"
    {choices}
    bind:source={() => since, (source) => (fields.since = (since = source).key)}
  />
{:else if field}
  <NumberPicker {numbers} {field} onpick={(picked) => (fields.path = picked)} />
  <NumberField label="New value" step="any" bind:value={fields.value} />
{/if}
