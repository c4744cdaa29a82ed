<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { getAt, removeAt } from '../../game/edits/keys';
  import type { Session } from '../game/session.svelte';
  import { gameHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import { downloadText, fileStem } from '../widgets/download';
  import { TRAINED_KEYS } from './training.svelte';

  let { session }: { session: Session } = $props();

  function download(): void {
    const text = `${JSON.stringify(getAt(session.draft, TRAINED_KEYS), null, 2)}\n`;
    downloadText(`${fileStem(session.game.summary.label)}-trained.json`, text);
  }

  function forget(): void {
    if (session.edit('forget the trained bot', (draft) => removeAt(draft, TRAINED_KEYS)))
      session.announce('The trained bot is forgotten.');
  }
</script>

<Button small href={gameHref(session.id, 'bots', 'round-robin')}>Try it against other bots</Button>
<Button small variant="quiet" icon={Download} onclick={download}>Download</Button>
<Button small variant="quiet" data-once icon={Trash} onclick={forget}>Forget</Button>
