<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { capitalize } from '../../fx/english';
  import Button from '../widgets/Button.svelte';

  let { noun, onadd }: { noun: string; onadd: (name: string) => void } = $props();

  let name = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onadd(name.trim() || capitalize(noun));
    name = '';
  }
</script>

<!-- The browser's own undo suits a name that is not in the game yet. -->
<form class="inline" {onsubmit} data-own-undo>
  <input
    bind:value={name}
    dir="auto"
    autocomplete="off"
    aria-label={`Name of a new ${noun}`}
    placeholder={`Name of a new ${noun}`}
  />
  <Button type="submit" icon={Plus}>Add {noun}</Button>
</form>

<style>
  form {
    max-width: 100%;
  }

  input {
    flex: 0 1 14rem;
    width: 14rem;
    min-width: 0;
  }
</style>
