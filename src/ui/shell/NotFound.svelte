<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { LIBRARY_HREF } from '../routes';
  import Button from '../widgets/Button.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';

  let { title, text = 'The address may be mistyped or cut off.' }: { title: string; text?: string } =
    $props();
</script>

<EmptyState icon={SearchX} {title} {text}>
  <Button href={LIBRARY_HREF}>Go to the library</Button>
</EmptyState>
