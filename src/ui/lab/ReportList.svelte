<script lang="ts" generics="Kind extends StudyKind">
  import type { PartHashes } from '../../game/hash';
  import { plural } from '../../lab/figures';
  import type { StudyKind } from '../../workers/studies';
  import Button from '../widgets/Button.svelte';
  import Section from '../report/Section.svelte';
  import RemoveButton from '../widgets/RemoveButton.svelte';
  import { formatMoment, type StoredReports } from './stored-reports.svelte';

  const PAGE = 8;

  interface Props {
    reports: StoredReports<Kind>;
    hrefOf: (id: string) => string;
    /** Of the game as it is now. */
    hashes: PartHashes;
    currentId: string | undefined;
    ondelete: (id: string) => void;
  }

  let { reports, hrefOf, hashes, currentId, ondelete }: Props = $props();

  let shown = $state(PAGE);

  async function remove(id: string): Promise<void> {
    if (await reports.remove(id)) ondelete(id);
  }
</script>

{#if reports.rows.length > 0}
  <Section title="Stored reports">
    <ul class="plain-list">
      {#each reports.rows.slice(0, shown) as { id, createdAt, summary, hashes: measured } (id)}
        {const moment = $derived(formatMoment(createdAt))}
        <li>
          <div>
            <a href={hrefOf(id)} aria-current={id === currentId && 'page'} onclick={() => scrollTo(0, 0)}>
              {moment}
            </a>
            <span class="muted">{plural(summary.games, 'game')}, seed {summary.seed}</span>
            {#if summary.cancelled}<span class="chip">cancelled</span>{/if}
            {#if measured.rules !== hashes.rules}<span class="chip">other rules</span>{/if}
            {#if id === currentId}<span class="chip">shown</span>{/if}
            <p>{summary.text}</p>
          </div>
          <RemoveButton small bin label="Delete the report of {moment}" onclick={() => remove(id)} />
        </li>
      {/each}
    </ul>
    {#if reports.rows.length > shown}
      <div><Button small onclick={() => (shown += 5 * PAGE)}>Show older reports</Button></div>
    {/if}
  </Section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) 0;
    font-size: var(--text-sm);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    margin-inline-end: var(--space-2);
  }
</style>
