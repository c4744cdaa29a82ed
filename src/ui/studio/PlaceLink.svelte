<script lang="ts">
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { describePlace } from '../../game/edits/wording';
  import { getEditor } from '../forms/editor.svelte';
  import { fieldHref } from './links';

  let { path, ...rest }: { path: string } & HTMLAnchorAttributes = $props();

  const editor = getEditor();
</script>

<a {...rest} href={fieldHref(editor.session.id, path)}>{describePlace(editor.draft, path)}</a>
