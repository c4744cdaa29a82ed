<!-- Offers to keep a bot that a study trained. -->
<script lang="ts">
  import { trainedOf } from '../../bots/registry';
  import type { Definition } from '../../game/definition';
  import { writeTrained } from '../../game/trained-file';
  import { isStale } from '../../lab/train/train';
  import { withBot } from '../bots/candidate.svelte';
  import type { Session } from '../game/session.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { spareBotOf } from './spare-bots.svelte';

  let { session, definition }: { session: Session; definition: Definition } = $props();

  const bot = $derived(spareBotOf(session.id, definition));
  const own = $derived(trainedOf(definition));

  function keep(): void {
    const strategy = bot && { label: 'Trained', rules: [], trained: writeTrained(bot) };
    if (strategy && session.edit('keep the trained bot', (draft) => withBot(draft, { strategy })))
      session.announce('The game has a newly trained bot.');
  }
</script>

{#if bot && !isStale(bot, definition) && (!own?.network || isStale(own, definition))}
  <Notice title="A bot has just learned this game">
    Keep it with the game to play against it, and to skip its training on your next visit.
    {#snippet actions()}<Button small onclick={keep}>Keep this bot</Button>{/snippet}
  </Notice>
{/if}
