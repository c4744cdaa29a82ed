<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { getAt, removeAt } from '../../game/edits/keys';
  import type { ReportDocument } from '../../lab/document/document';
  import type { Session } from '../game/session.svelte';
  import Exports from '../report/Exports.svelte';
  import { gameHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import { TRAINED_KEYS } from './candidate.svelte';

  let { session, document }: { session: Session; document: ReportDocument } = $props();

  function forget(): void {
    if (session.edit('forget the trained bot', (draft) => removeAt(draft, TRAINED_KEYS)))
      session.announce('The trained bot is forgotten.');
  }
</script>

<Button small href={gameHref(session.id, 'bots', 'round-robin')}>Try it against other bots</Button>
<Exports {document} json={getAt(session.draft, TRAINED_KEYS)} game={session.game} />
<Button small variant="quiet" data-once icon={Trash} onclick={forget}>Forget</Button>
