<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { ReportDocument } from '../../lab/document/document';
  import type { OpenGame } from '../game/open-game';
  import Button from '../widgets/Button.svelte';
  import { downloadText, fileStem } from '../widgets/download';
  import { exportDocument } from './actions';

  const LABELS = [
    ['html', 'HTML'],
    ['csv', 'CSV'],
    ['txt', 'Text'],
  ] as const;

  let { document, json, game }: { document: ReportDocument; json: unknown; game: OpenGame } = $props();

  const downloadJson = (): void =>
    downloadText(
      `${fileStem(`${game.summary.label} ${document.title}`)}.json`,
      `${JSON.stringify(json, null, 2)}\n`,
    );
</script>

{#snippet button(label: string, onclick: () => unknown)}
  <Button small variant="quiet" icon={Download} aria-label="Download {label}" {onclick}>{label}</Button>
{/snippet}

<div role="group" aria-label="Export">
  {#each LABELS as [extension, label] (extension)}
    {@render button(label, () => exportDocument(document, extension, game))}
  {/each}
  {@render button('JSON', downloadJson)}
</div>
