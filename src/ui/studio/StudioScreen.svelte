<script lang="ts">
  import Form from '../forms/Form.svelte';
  import type { TabProps } from '../game/tabs';
  import Studio from './Studio.svelte';

  let { session, path }: TabProps = $props();
</script>

{#key session}<Form {session}><Studio {path} /></Form>{/key}
