<!-- Picks one of a game's numbers: what it belongs to, then which. -->
<script lang="ts">
  import type { NumberField } from '../../game/changes/numbers';
  import SelectField from './SelectField.svelte';

  let {
    numbers,
    field,
    onpick,
  }: { numbers: NumberField[]; field: NumberField; onpick: (path: string) => void } = $props();

  const groups = $derived([...new Set(numbers.map(({ group }) => group))].map((id) => ({ id, label: id })));
  const choices = $derived(
    numbers
      .filter(({ group }) => group === field.group)
      .map(({ path, label, value }) => ({ id: path, label: `${label} (now ${value})` })),
  );

  function pickGroup(id: string): void {
    const within = numbers.filter(({ group }) => group === id);
    onpick((within.find(({ path }) => path.endsWith('.cost')) ?? within[0]).path);
  }
</script>

<SelectField label="Part of the game" choices={groups} bind:value={() => field.group, pickGroup} />
<SelectField label="Number" {choices} bind:value={() => field.path, onpick} />
