<script lang="ts">
  import Form from '../forms/Form.svelte';
  import type { TabProps } from '../game/tabs';
  import Strategies from './Strategies.svelte';

  let { session, path }: TabProps = $props();
</script>

<Form {session}><Strategies wanted={path[0]} /></Form>
