<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import type { Doubt, Finding } from '../../lab/audit/report';
  import { figureRow, KIND_LABELS } from '../../lab/audit/wording';
  import DataTable from '../charts/DataTable.svelte';
  import Badge from '../lab/Badge.svelte';
  import { getReplayer } from '../lab/replays';
  import { fieldHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';

  let { remarks, gameId }: { remarks: (Finding | Doubt)[]; gameId: string } = $props();

  const replay = getReplayer();
  const OPEN_AT_FIRST = 3;
  const COLUMNS = [
    'Evidence',
    'Measured',
    {
      label: 'Range',
      explanation:
        'Where the true figure lies. It is wider than usual, because the audit makes many comparisons and some would look odd by luck alone.',
    },
    'Games',
  ];
</script>

{#if remarks.length > 0}
  <ol class="plain-list">
    {#each remarks as remark, rank (`${remark.kind} ${remark.path} ${remark.subject}`)}
      {const { kind, label, message, evidence, examples, path } = $derived(remark)}
      {const isFinding = $derived('severity' in remark)}
      <li>
        <div class="row">
          <h3 dir="auto">{label}</h3>
          <Badge tone={isFinding ? 'bad' : 'unclear'} text={KIND_LABELS[kind]} />
        </div>
        <p>{message}</p>
        <details open={isFinding && rank < OPEN_AT_FIRST}>
          <summary>Evidence{examples.length > 0 ? ' and example games' : ''}</summary>
          <DataTable label="Evidence on {label}" columns={COLUMNS} rows={evidence.map(figureRow)} />
          <ul class="plain-list">
            {#each examples as example, index (index)}
              <li>
                <button
                  class="tile-button"
                  onclick={() => replay({ ...example, title: `${label}. ${example.title}` })}
                >
                  <Play size={14} aria-hidden="true" />{example.title}
                </button>
              </li>
            {/each}
          </ul>
        </details>
        <div>
          <Button small icon={Pencil} href={fieldHref(gameId, path)}>
            Change {path.endsWith('setup') ? 'the setup' : path === 'endings' ? 'the endings' : label}
          </Button>
        </div>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol > li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-4);
    border-top: 1px solid var(--line);
  }

  ol > li:last-child {
    padding-bottom: 0;
  }

  p,
  details {
    max-width: 52rem;
  }

  details :global(th[scope='row']) {
    min-width: 9rem;
    white-space: normal;
  }

  summary {
    color: var(--muted);
    font-size: var(--text-sm);
    cursor: pointer;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2);
  }
</style>
