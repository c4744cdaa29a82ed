<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { entriesIn } from '../../game/edits/entries';
  import AssistButton from '../assist/AssistButton.svelte';
  import AddByName from '../forms/AddByName.svelte';
  import { SECTIONS } from '../../game/format/sections';
  import { getEditor } from '../forms/editor.svelte';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import FoldList from '../forms/FoldList.svelte';
  import { navigate } from '../router.svelte';
  import { gameHref } from '../routes';
  import { entryMenu } from '../studio/entry-menu';
  import EntryDialogs from '../studio/EntryDialogs.svelte';
  import Toolbar from '../studio/Toolbar.svelte';
  import { downloadText, fileStem } from '../widgets/download';
  import Menu from '../widgets/Menu.svelte';
  import { describeRule } from './rule-text';

  let { wanted }: { wanted: string | undefined } = $props();

  const section = SECTIONS.strategies;
  const editor = getEditor();
  const { session } = editor;
  let dialogs: EntryDialogs;

  session.prepareCopy().catch(() => undefined);

  const entries = $derived(entriesIn(editor.draft, section));
  const entry = $derived(entries.find(({ id }) => id === wanted) ?? entries.at(0));

  const hrefOf = (id: string): string => gameHref(session.id, 'bots', 'strategies', id);
  const show = (id: string): void => navigate(hrefOf(id));

  function onadd(label: string): void {
    const id = editor.add(section, label);
    if (id) show(id);
  }
</script>

<div class="strategies stack gap-4">
  <div class="stack">
    <Toolbar />
    <nav aria-label="Strategies">
      {#each entries as { id, label } (id)}
        <a href={hrefOf(id)} aria-current={id === entry?.id && 'page'}><bdi>{label}</bdi></a>
      {/each}
    </nav>
    <AddByName noun="strategy" {onadd} />
    <div>
      <AssistButton
        {session}
        task={{ kind: 'strategy' }}
        onaccepted={(keys) => show(String(keys[0]?.at(-1) ?? ''))}
      />
    </div>
  </div>

  {#if entry}
    {const { keys, label, value } = $derived(entry)}
    {const save = {
      label: 'Download as a file',
      icon: Download,
      onSelect: () => downloadText(`${fileStem(label)}.json`, `${JSON.stringify(value, null, 2)}\n`),
    }}
    {#key entry.id}
      <section class="panel stack" aria-label={label}>
        <div class="row spread">
          <h2><bdi>{label}</bdi></h2>
          <Menu
            label="Actions for {label}"
            items={entryMenu(editor, section, entry, {
              dialogs: () => dialogs,
              onduplicate: show,
              more: [save],
            })}
          />
        </div>
        <div class="field-grid">
          <Field at={[...keys, 'label']} field={section.fields.label} />
          <Field at={[...keys, 'notes']} field={section.fields.notes} />
        </div>
        <p class="muted">
          The first rule that matches a legal action decides. If none does,
          {value.trained ? 'it plays as it learned in training' : 'Baseline decides'}.
        </p>
        <FoldList
          at={[...keys, 'rules']}
          noun="rule"
          describe={(rule, index) => ({
            summary: `${index + 1}. ${describeRule(rule, editor.contextAt(keys))}`,
          })}
        >
          {#snippet form(at)}<Fields {at} fields={section.fields.rules.fields} />{/snippet}
          {#snippet adder(add)}
            <button type="button" class="adder" onclick={() => add({})}>+ Add rule</button>
          {/snippet}
        </FoldList>
      </section>
    {/key}
  {:else}
    <section class="panel stack">
      <h2>Bots that follow a plan of yours</h2>
      <p class="muted">
        A strategy is a list of priorities, such as “buy the dearest card, but no more than two”. Write one
        for each way that you think the game can be played, and a round-robin shows whether one beats all the
        rest.
      </p>
    </section>
  {/if}
</div>
<EntryDialogs bind:this={dialogs} {section} onchange={(id) => id && show(id)} />

<style>
  .strategies {
    align-items: start;
  }

  @media (width >= 48rem) {
    .strategies {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }

  nav {
    display: grid;
    gap: 2px;
  }

  a {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover,
  a[aria-current='page'] {
    background: var(--sunken);
  }

  a[aria-current='page'] {
    font-weight: 600;
  }
</style>
