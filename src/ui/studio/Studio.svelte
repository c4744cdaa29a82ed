<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { authoredOnly } from '../../game/edits/authored';
  import { getEditor } from '../forms/editor.svelte';
  import { showField } from '../forms/focus';
  import { replaceRoute } from '../router.svelte';
  import NotFound from '../shell/NotFound.svelte';
  import CardsScreen from './cards/CardsScreen.svelte';
  import Checklist from './Checklist.svelte';
  import { splitAddress, studioHref } from './links';
  import PartForm from './PartForm.svelte';
  import ProblemsPanel from './ProblemsPanel.svelte';
  import ScreenList from './ScreenList.svelte';
  import { SCREENS } from './screens';
  import CardLookScreen from './screens/CardLookScreen.svelte';
  import CombinationsScreen from './screens/CombinationsScreen.svelte';
  import RulesScreen from './screens/RulesScreen.svelte';
  import RuleTestsScreen from './screens/RuleTestsScreen.svelte';
  import VersionsScreen from './screens/VersionsScreen.svelte';
  import Toolbar from './Toolbar.svelte';
  import VerbsScreen from './verbs/VerbsScreen.svelte';

  /** The screens that are more than the forms of their parts. `path` is the segments after their own. */
  const VIEWS: Partial<Record<string, Component<{ path: string[] }> | Component>> = {
    cards: CardsScreen,
    combinations: CombinationsScreen,
    look: CardLookScreen,
    verbs: VerbsScreen,
    rules: RulesScreen,
    tests: RuleTestsScreen,
    versions: VersionsScreen,
  };

  let { path }: { path: string[] } = $props();

  const editor = getEditor();
  const { session } = editor;

  const { place, field } = $derived(splitAddress(path));
  const screen = $derived(place.length === 0 ? SCREENS[0] : SCREENS.find(({ id }) => id === place[0]));
  const View = $derived(screen && VIEWS[screen.id]);
  const page = $derived(place.join('/'));

  // Both spare the first edit a wait. Without a database the copy simply keeps its usual name.
  authoredOnly(session.draft);
  session.prepareCopy().catch(() => undefined);

  $effect(() => {
    void page;
    scrollTo(0, 0);
  });

  $effect(() => {
    if (field !== undefined) void untrack(() => arriveAt(field));
  });

  async function arriveAt(target: string): Promise<void> {
    editor.target = target;
    await new Promise(requestAnimationFrame);
    await showField(target);
    editor.target = undefined;
    // The same link must work a second time.
    if (field === target) replaceRoute(studioHref(session.id, ...place));
  }
</script>

<div class="studio">
  <div class="screens unprinted"><ScreenList current={screen?.id} /></div>
  <aside class="unprinted" aria-label="Editing"><Toolbar /><Checklist /><ProblemsPanel /></aside>
  <div class="screen stack">
    {#if View}
      <View path={place.slice(1)} />
    {:else if screen}
      {#each screen.parts ?? [] as key (key)}<PartForm {key} />{/each}
    {:else}
      <NotFound title="The studio has no such screen" />
    {/if}
  </div>
</div>

<style>
  :global(body > main):has(.studio) {
    max-width: 100rem;
  }

  .studio {
    --top: calc(var(--bar-height) + var(--space-5));
    display: grid;
    grid-template: 'screens screen aside' / 10.5rem minmax(0, 1fr) clamp(14.5rem, 18vw, 19rem);
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }

  .screens {
    position: sticky;
    top: var(--top);
    grid-area: screens;
    max-height: calc(100dvh - var(--top));
    overflow-y: auto;
  }

  .screen {
    grid-area: screen;
    gap: var(--space-6);
  }

  aside {
    position: sticky;
    top: var(--top);
    display: flex;
    flex-direction: column;
    grid-area: aside;
    gap: var(--space-2);
    max-height: calc(100dvh - var(--top) - var(--space-4));
  }

  @media (width < 70rem) {
    .studio {
      grid-template: 'screens' 'aside' 'screen' / minmax(0, 1fr);
      margin-top: calc(-1 * var(--space-3));
    }

    .screens,
    aside {
      position: static;
      max-height: none;
    }
  }

  @media print {
    .studio {
      display: block;
    }
  }
</style>
