<script lang="ts">
  import { doubtDoubledFeeds } from '../../files/sheets/feeds';
  import type { Edit } from '../../game/edits/keys';
  import { TEXT_FAULTS } from '../../game/text-checks';
  import FieldLink from '../game/FieldLink.svelte';
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import { studioHref } from '../studio/links';
  import Toolbar from '../studio/Toolbar.svelte';
  import BuiltTexts from '../texts/BuiltTexts.svelte';
  import Texts from '../texts/Texts.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { counted } from '../widgets/words';
  import ActionBar from './ActionBar.svelte';
  import Steps, { STEPS } from './Steps.svelte';

  /** The steps that follow an import. They edit the stored game, so each can be undone and come back to. */
  let { game, compiled, session, step }: Omit<TabProps, 'path'> & { step: 'texts' | 'rest' } = $props();

  const hrefs = $derived({
    texts: gameHref(game.id, 'sheet', 'texts'),
    rest: gameHref(game.id, 'sheet', 'rest'),
    play: gameHref(game.id, 'play'),
  });
  const { problems, faces, definition } = $derived(compiled);
  const others = $derived(
    problems.filter(({ code = '' }) => !(code in TEXT_FAULTS) && code !== 'silent_ability'),
  );
  const untrue = $derived(faces.filter((face) => face.untrue).length);
  const standing = $derived.by(() => {
    if (!definition) return 'The game has errors, and cannot be played yet.';
    const marked = untrue > 0 ? `, with ${counted(untrue, 'card')} still marked` : '';
    if (others.length > 0)
      return `The game can be started${marked}, but its rules have ${counted(others.length, 'warning')}, and play may go wrong.`;
    return marked ? `The game can be played${marked}.` : 'The game is ready to play.';
  });

  const hrefOf = (id: string): string => studioHref(game.id, 'cards', 'edit', id);
  const onedit = (label: string, edit: Edit): unknown => session.edit(label, edit);
</script>

<div class="stack" data-own-undo>
  <div class="row spread">
    <h2>From your sheet to a game</h2>
    <Toolbar {session} />
  </div>
  <Steps current={step} {hrefs} />
  <Texts draft={game.draft} {problems} {onedit} {hrefOf} only={step === 'texts' ? 'lessons' : 'cards'} />
  {#each doubtDoubledFeeds(game.draft) as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
  {#if step === 'texts'}
    <BuiltTexts draft={game.draft} {hrefOf} />
  {:else if others.length > 0}
    <section class="panel stack" aria-label="The rules">
      <h3>The rules <span class="hint">Each links to the place where it is mended</span></h3>
      <ProblemList problems={others} Place={FieldLink} />
    </section>
  {/if}
  <ActionBar text={standing}>
    {#if step === 'texts'}
      <Button variant="primary" href={hrefs.rest}>Next: {STEPS.rest}</Button>
    {:else}
      <Button variant={definition ? undefined : 'primary'} href={studioHref(game.id)}>
        Change the rules
      </Button>
      {#if definition}<Button variant="primary" href={hrefs.play}>Play the game</Button>{/if}
    {/if}
  </ActionBar>
</div>
