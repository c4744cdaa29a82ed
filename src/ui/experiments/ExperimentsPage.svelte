<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrueNotice } from '../../game/card-face';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import { labHref } from '../lab/pages';
  import { recordsOf } from '../lab/records';
  import Section from '../report/Section.svelte';
  import Toolbar from '../studio/Toolbar.svelte';
  import UntrueCards from '../texts/UntrueCards.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Entry from './Entry.svelte';
  import ProposalForm from './ProposalForm.svelte';

  let { game, compiled, session, path }: TabProps = $props();

  const { records: log, fault } = $derived(recordsOf(game.draft, 'experiments'));
</script>

<div class="stack gap-4" data-own-undo>
  {#if fault}
    <Notice tone="bad" title="The log in this game’s file cannot be read">{fault}</Notice>
  {:else if !compiled.definition}
    <DraftNotice {compiled} />
  {:else if path[0] === 'new'}
    <ProposalForm {game} {session} definition={compiled.definition} />
  {:else}
    <div class="row spread">
      <Button variant="primary" icon={Plus} href={labHref(game.id, 'experiments', 'new')}>
        New experiment
      </Button>
      <Toolbar {session} />
    </div>
    {#if log.length === 0}
      <Section title="Did my change help?">
        <p class="muted">
          Say what you expect a change to do, and what would count as success, before you see the figures. The
          thresholds are then locked, and the log keeps the change, the result and your decision. It travels
          in the game’s file.
        </p>
      </Section>
    {/if}
  {/if}

  {#if log.length > 0}<UntrueCards gameId={game.id} notice={untrueNotice(compiled.faces)} />{/if}
  {#each log.toReversed() as entry, index (log.length - index)}
    <Entry {entry} {session} />
  {/each}
</div>
