<script lang="ts">
  import { describePlace } from '../../game/edits/wording';
  import { router } from '../router.svelte';
  import { fieldHref } from '../studio/links';
  import { sessions } from './sessions';

  /** A dotted path in the game that is open. */
  let { path }: { path: string } = $props();

  const session = $derived(router.route.screen === 'game' ? sessions.get(router.route.id) : undefined);
</script>

{#if session}<a class="text-sm" href={fieldHref(session.id, path)} title={path} dir="auto">
    {describePlace(session.draft, path)}
  </a>{/if}
