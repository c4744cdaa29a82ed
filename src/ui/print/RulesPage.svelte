<script lang="ts">
  import { startingCards } from '../../files/print/copies';
  import { summarizeRules } from '../../game/rules-summary';
  import type { TabProps } from '../game/tabs';
  import { counted } from '../widgets/words';

  let { game, compiled, players }: Pick<TabProps, 'game' | 'compiled'> & { players: number } = $props();

  const sections: { title: string; lines: { term?: string; text: string }[] }[] = $derived.by(() => {
    const [opening, ...rest] = summarizeRules(game.draft, compiled.problems).sections;
    const lines = compiled.definition ? startingCards(compiled.definition, players) : [];
    const layout =
      lines.length > 0 ? [{ title: `Starting cards for ${counted(players, 'player')}`, lines }] : [];
    return [opening, ...layout, ...rest];
  });
  const { label, brief, credit } = $derived(game.summary);
  const notes = $derived(typeof game.draft.notes === 'string' ? game.draft.notes.trim() : '');
</script>

<article aria-label="Rules summary">
  <h3 dir="auto">{label}</h3>
  <p class="small">Rules summary</p>
  {#if brief}<p class="brief" dir="auto">{brief}</p>{/if}
  <div class="columns">
    {#each sections as { title, lines } (title)}
      <h4>{title}</h4>
      {#each lines as { term, text }, index (index)}<p dir="auto">
          {#if term}<b>{term}.</b>{/if}
          {text}
        </p>{/each}
    {/each}
    {#if notes}
      <h4>Notes</h4>
      <p class="notes" dir="auto">{notes}</p>
    {/if}
  </div>
  {#if credit}<p class="small" dir="auto">{credit}</p>{/if}
</article>

<style>
  article {
    padding: clamp(var(--space-4), 4vw, var(--space-7));
    background: #fff;
    color: #000;
    font-size: 9.5pt;
    line-height: 1.4;
  }

  h3 {
    font: 600 20pt var(--font-display);
  }

  .small {
    margin-top: 2pt;
    color: #444;
    font-size: 8pt;
  }

  .brief {
    margin-top: 6pt;
    font: 11.5pt / 1.4 var(--font-display);
  }

  .columns {
    margin: 12pt 0;
    columns: 2 70mm;
    column-gap: 8mm;
  }

  h4 {
    margin: 10pt 0 3pt;
    border-bottom: 0.5pt solid #999;
    font: 600 12pt var(--font-display);
    break-after: avoid;
  }

  h4:first-child {
    margin-top: 0;
  }

  .columns p {
    margin-bottom: 3pt;
  }

  .notes {
    white-space: pre-line;
  }

  @media print {
    article {
      padding: 0;
    }
  }
</style>
