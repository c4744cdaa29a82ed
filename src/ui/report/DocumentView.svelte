<!-- Sections take a new document one at a time, since all at once would stall the page. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft } from '../../game/draft';
  import type { ReportDocument } from '../../lab/document/document';
  import type { OpenGame } from '../game/open-game';
  import { setSubject } from './actions';
  import BlockView from './BlockView.svelte';
  import Section from './Section.svelte';
  import { nextTurn } from './turns';

  interface Props {
    sections: ReportDocument['sections'];
    game: OpenGame;
    /** The version that the report is of, if not the present one. */
    measured?: Draft;
    /** Another document will follow soon, so sections that are out of sight can do without this one. */
    isPassing?: boolean;
  }

  let { sections, game, measured, isPassing = false }: Props = $props();

  setSubject(() => ({ game, measured: measured ?? game.draft }));

  const boxes: (HTMLElement | null)[] = $state([]);
  /** By section: the document that it was last offered, and the one that it shows. */
  let offered = $state.raw([untrack(() => sections)]);
  let shown = $state.raw([untrack(() => sections)]);
  let isWaiting = $state(false);
  let isMounted = true;
  let last = 0;

  const places = $derived([...sections.keys()]);

  function isOutOfSight(index: number): boolean {
    const box = boxes[index]?.getBoundingClientRect();
    return box !== undefined && (box.bottom < 0 || box.top > innerHeight);
  }

  /** Round and round, so that frequent documents cannot starve the later sections. */
  function updateNext(): void {
    isWaiting = false;
    for (const index of places.map((step) => (last + 1 + step) % places.length)) {
      if (offered[index] === sections) continue;
      offered = Object.assign([...offered], { [index]: sections });
      if (isPassing && isOutOfSight(index)) continue;
      shown = Object.assign([...shown], { [index]: sections });
      last = index;
      if (sections[index]) return;
    }
  }

  $effect(() => {
    if (isWaiting || places.every((index) => offered[index] === sections)) return;
    isWaiting = true;
    void nextTurn().then(() => isMounted && updateNext());
  });

  $effect(() => () => (isMounted = false));
</script>

{#each places as index (index)}
  {const section = $derived(shown[index]?.[index])}
  {#if section}
    <div bind:this={boxes[index]}>
      <Section title={section.title} name={section.name} lead={section.lead}>
        {#each section.blocks as block, at (at)}{#if block}<BlockView {block} />{/if}{/each}
      </Section>
    </div>
  {/if}
{/each}
