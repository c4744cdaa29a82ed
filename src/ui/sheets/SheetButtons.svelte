<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Sheet from '@lucide/svelte/icons/file-spreadsheet';
  import { compileGame } from '../../game/compile';
  import type { Draft } from '../../game/draft';
  import { summarizeDraft } from '../../game/summary';
  import { gameHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import { downloadText, fileStem } from '../widgets/download';
  import { attempt } from '../widgets/toasts.svelte';

  let { gameId, draft }: { gameId: string; draft: Draft } = $props();

  async function download(): Promise<void> {
    const { exportCards } = await import('../../files/sheets/export');
    const name = `${fileStem(summarizeDraft(draft).label)}-cards.csv`;
    downloadText(name, exportCards(draft, compileGame(draft).faces), 'text/csv');
  }
</script>

<Button icon={Sheet} href={gameHref(gameId, 'sheet')}>Import sheet</Button>
<Button icon={Download} onclick={() => attempt(download)}>Export CSV</Button>
