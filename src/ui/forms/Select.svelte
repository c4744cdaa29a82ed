<script lang="ts" module>
  export interface Choice {
    value: string;
    label: string;
    group?: string;
  }
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import Options from '../widgets/Options.svelte';

  const LONG_LIST = 100;

  interface Props extends Omit<HTMLSelectAttributes, 'value'> {
    value: string;
    choices: readonly Choice[];
    /** The select then shows `value` again, whether or not this changed it. */
    onpick: (value: string) => void;
  }

  let { value, choices, onpick, ...rest }: Props = $props();

  let approached = $state(false);

  // Thousands of options are drawn only for a designer who is about to look at them.
  const drawn = $derived(
    approached || choices.length < LONG_LIST ? choices : choices.filter((choice) => choice.value === value),
  );

  async function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    onpick(select.value);
    await tick();
    if (select.isConnected) select.value = value;
  }

  /** On a closed list an arrow would pick the next choice, and each pick here is an edit. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const select = event.currentTarget;
    if (!event.key.startsWith('Arrow') || event.altKey || !select.showPicker) return;
    event.preventDefault();
    select.showPicker();
  }
</script>

<select
  {...rest}
  {value}
  {onchange}
  {onkeydown}
  onfocus={() => (approached = true)}
  onpointerenter={() => (approached = true)}
>
  <Options choices={drawn} />
</select>
