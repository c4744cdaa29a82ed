<!-- The two things to do with any game: measure it, by the method that suits it, and play it. -->
<script lang="ts">
  import Microscope from '@lucide/svelte/icons/microscope';
  import Play from '@lucide/svelte/icons/play';
  import Scale from '@lucide/svelte/icons/scale';
  import { suitsVerify, type DraftSummary } from '../../game/summary';
  import { gameHref, probeNowHref, verifyNowHref } from '../routes';
  import Button from '../widgets/Button.svelte';

  /** `named` adds the game's name for screen readers, where several games stand side by side. */
  let { id, summary, named }: { id: string; summary: DraftSummary; named?: boolean } = $props();

  const nameOf = (action: string): string | undefined => (named ? `${action} ${summary.label}` : undefined);
</script>

{#if suitsVerify(summary)}
  <Button variant="primary" icon={Scale} href={verifyNowHref(id)} aria-label={nameOf('Verify')}>
    Verify
  </Button>
{:else}
  <Button variant="primary" icon={Microscope} href={probeNowHref(id)} aria-label={nameOf('Probe')}>
    Probe
  </Button>
{/if}
<Button icon={Play} href={gameHref(id, 'play')} aria-label={nameOf('Play')}>Play</Button>
