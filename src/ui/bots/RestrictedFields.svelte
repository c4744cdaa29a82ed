<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RestrictedSpec } from '../../bots/registry';
  import type { Definition } from '../../game/definition';
  import { botChoices } from '../lab/bot-choices';
  import SelectField from '../lab/SelectField.svelte';
  import Button from '../widgets/Button.svelte';
  import { restrictedEntrant, targetChoices } from './entrants';

  const WAYS: { id: 'bar' | 'steer'; label: string }[] = [
    { id: 'bar', label: 'Barred from' },
    { id: 'steer', label: 'Steered towards' },
  ];

  let { definition, onadd }: { definition: Definition; onadd: (entrant: RestrictedSpec) => void } = $props();

  let botId = $state('trained');
  let how = $state<'bar' | 'steer'>('bar');
  let targetId = $state('');

  const bots = $derived(botChoices(definition));
  const targets = $derived(targetChoices(definition));
  const bot = $derived(bots.find(({ id }) => id === botId) ?? bots[1]);
  const target = $derived(targets.find(({ id }) => id === targetId) ?? targets.at(0));
</script>

{#if target}
  <div class="fields align-end">
    <SelectField label="Restricted bot" choices={bots} bind:value={() => bot.id, (id) => (botId = id)} />
    <SelectField
      label="Restriction"
      explanation="A barred bot never gets the card or takes the verb, unless nothing else is legal. A steered one does whenever it can. What it then wins or loses is what the card is worth."
      choices={WAYS}
      bind:value={how}
    />
    <SelectField
      label="Card or verb"
      choices={targets}
      bind:value={() => target.id, (id) => (targetId = id)}
    />
    <Button data-once icon={Plus} onclick={() => onadd(restrictedEntrant(bot, how, target))}>
      Add to the field
    </Button>
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
