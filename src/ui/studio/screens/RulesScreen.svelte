<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import { summarizeRules, type RuleLine } from '../../../game/rules-summary';
  import { getEditor } from '../../forms/editor.svelte';
  import { counted } from '../../widgets/words';
  import { fieldHref } from '../links';
  import Part from '../Part.svelte';
  import PlaceLink from '../PlaceLink.svelte';

  const MOST_GAPS = 6;

  const editor = getEditor();
  const { sections, checklist } = $derived(summarizeRules(editor.session.draft, editor.checker.problems));
  const open = $derived(checklist.filter(({ gaps }) => gaps.length > 0).length);
  const verdict = $derived(
    !editor.checker.findings
      ? 'Checking…'
      : open === 0
        ? 'Everything on it is specified.'
        : `${counted(open, 'point is', 'points are')} still open.`,
  );
</script>

{#snippet rule({ term, text, path }: RuleLine)}
  <li>
    <a href={fieldHref(editor.session.id, path)} title="Edit">
      {#if term}<strong><bdi>{term}</bdi>:</strong>{/if}
      {text}
    </a>
  </li>
{/snippet}

<Part
  title="Rules summary"
  about="Written from the game itself, so it is always what the engine plays. Choose a line to edit it."
>
  <div class="panel stack rules">
    {#each sections as { title, ordered, lines } (title)}
      <div>
        <h3>{title}</h3>
        <svelte:element this={ordered ? 'ol' : 'ul'}>
          {#each lines as line (line.path)}{@render rule(line)}{/each}
        </svelte:element>
      </div>
    {/each}
  </div>
</Part>

<Part title="Checklist" about={`What rules must settle before a machine can play them. ${verdict}`}>
  <ul class="panel stack plain-list">
    {#each checklist as { title, answer, gaps } (title)}
      {const Icon = $derived(gaps.length > 0 ? CircleDashed : CircleCheck)}
      <li class={['point with-icon', { open: gaps.length > 0 }]}>
        <Icon size={18} role="img" aria-label={gaps.length > 0 ? 'Open' : 'Specified'} />
        <div>
          <h3>{title}</h3>
          <p class="muted">{answer}</p>
          {#each gaps.slice(0, MOST_GAPS) as { path, text }, index (index)}
            <p><PlaceLink {path} />: {text}</p>
          {/each}
          {#if gaps.length > MOST_GAPS}<p>And {gaps.length - MOST_GAPS} more.</p>{/if}
        </div>
      </li>
    {/each}
  </ul>
</Part>

<style>
  .rules {
    gap: var(--space-4);
    padding: var(--space-5);
  }

  .rules h3 {
    font: 600 var(--text-lg) var(--font-display);
  }

  .rules :is(ul, ol) {
    margin: var(--space-1) 0 0;
    padding-inline-start: var(--space-5);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline var(--accent);
  }

  strong {
    font-weight: 600;
  }

  ul.panel {
    padding: var(--space-4);
  }

  .point > :global(svg) {
    margin-top: 2px;
    color: var(--good);
  }

  .open > :global(svg) {
    color: var(--warn);
  }
</style>
