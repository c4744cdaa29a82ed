<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { LINK_ROOM, makeLinkId } from '../../files/links/link';
  import { pictureHashes } from '../../files/pictures';
  import { downloadGame } from '../game/actions';
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import SheetButtons from '../sheets/SheetButtons.svelte';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';

  let { game }: TabProps = $props();

  let field = $state<HTMLInputElement>();

  const draft = $derived(game.draft);
  const making = $derived(
    makeLinkId(draft).then((id) => `${location.origin}${location.pathname}${gameHref(id)}`),
  );
  const pictures = $derived(pictureHashes(draft).length);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  async function copy(link: string): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      showToast('The link is copied.');
    } catch {
      showToast('This browser would not copy the link. It is selected: copy it yourself.');
    }
  }

  function tooLongFor(length: number): string | undefined {
    if (length > LINK_ROOM.slack) return 'Discord (2,000) or Slack (about 4,000)';
    return length > LINK_ROOM.discord ? 'Discord (2,000)' : undefined;
  }
</script>

{#snippet fileButton()}
  <Button icon={Download} onclick={() => attempt(() => downloadGame(game.id))}>Download the file</Button>
{/snippet}

<div class="stack share">
  <section class="panel stack" aria-labelledby="share-link">
    <h2 id="share-link">Share a link</h2>
    <p class="muted">
      The whole game is inside the link, and nothing is uploaded. Whoever opens it can play it, verify it and
      keep a copy. Your later edits do not change it.
    </p>
    {#await making}
      <Loading text="Making the link…" />
    {:then link}
      {const size = $derived(counted(link.length, 'character'))}
      {#if link.length > LINK_ROOM.browsers}
        <Notice tone="warn" title="This game is too large for a link" actions={fileButton}>
          <p>It would take {size}, more than some browsers open. Send the file instead.</p>
        </Notice>
      {:else}
        <div class="inline">
          <input
            class="grow monospace"
            bind:this={field}
            readonly
            value={link}
            aria-label="Link"
            onfocus={() => field?.select()}
          />
          <Button variant="primary" icon={Copy} onclick={() => copy(link)}>Copy link</Button>
        </div>
        {#if tooLongFor(link.length)}
          <Notice tone="warn" title="Chat apps may cut this link off" actions={fileButton}>
            <p>
              It has {size}, more than a message holds in {tooLongFor(link.length)}. Send it by e-mail, or
              send the file.
            </p>
          </Notice>
        {:else}
          <p class="muted">{size}: short enough for a chat message.</p>
        {/if}
        {#if pictures > 0}
          <Notice title={`The link leaves out ${counted(pictures, 'picture')}`}>
            <p>The game’s file includes pictures.</p>
          </Notice>
        {/if}
        {#if isLocal}
          <Notice title="This copy of Verb Forge runs on your own computer">
            <p>The receiver needs a copy too, and can paste the link into its library wherever that runs.</p>
          </Notice>
        {/if}
      {/if}
    {/await}
  </section>

  <div class="others columns" style:--least="17rem">
    <section class="panel stack">
      <h3>As a file</h3>
      <p class="muted">The whole game with its pictures, as text that suits version control.</p>
      <div class="row">{@render fileButton()}</div>
    </section>
    <section class="panel stack">
      <h3>As a spreadsheet</h3>
      <p class="muted">One card to a row. Change it there, and import it again.</p>
      <div class="row"><SheetButtons gameId={game.id} {draft} /></div>
    </section>
    <section class="panel stack">
      <h3>On paper</h3>
      <p class="muted">Cards to cut out, with the rules, or files for a virtual table.</p>
      <div class="row"><Button icon={Printer} href={gameHref(game.id, 'print')}>Print and play</Button></div>
    </section>
  </div>
</div>

<style>
  .share {
    gap: var(--space-4);
    max-width: 60rem;
    margin-inline: auto;
  }

  .others section {
    grid-template-rows: auto 1fr auto;
  }
</style>
