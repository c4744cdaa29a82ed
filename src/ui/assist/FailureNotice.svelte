<script lang="ts">
  import type { AssistFailure } from '../../assist/model/failure';
  import { excerpt } from '../../assist/model/failure';
  import Notice from '../widgets/Notice.svelte';
  import { reveal } from '../widgets/scrolling';

  let { failure, after = '' }: { failure: AssistFailure; after?: string } = $props();
</script>

<div {@attach reveal}>
  <Notice tone="bad" title={failure.title}>
    <p>{failure.message} {after}</p>
    {#if failure.quote}<blockquote class="muted">{excerpt(failure.quote)}</blockquote>{/if}
  </Notice>
</div>

<style>
  blockquote {
    margin: var(--space-2) 0 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line-strong);
    overflow-wrap: anywhere;
  }
</style>
