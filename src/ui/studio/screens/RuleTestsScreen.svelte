<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import { labelOf } from '../../../fx/context';
  import { asText } from '../../../game/edits/keys';
  import { removeRuleTest } from '../../../game/edits/rule-tests';
  import { readRuleTests, RULE_TESTS } from '../../../game/rule-tests';
  import { describeExpectation, describeMove } from '../../../lab/rule-tests/wording';
  import { getEditor } from '../../forms/editor.svelte';
  import Notes from '../../forms/Notes.svelte';
  import Badge from '../../report/Badge.svelte';
  import { ruleTestHref, tableHref } from '../../table/sittings';
  import Button from '../../widgets/Button.svelte';
  import EmptyState from '../../widgets/EmptyState.svelte';
  import RemoveButton from '../../widgets/RemoveButton.svelte';
  import { counted } from '../../widgets/words';
  import Part from '../Part.svelte';

  const editor = getEditor();
  const { session, checker } = editor;

  const tests = $derived(readRuleTests(editor.draft));
  const isPlayable = $derived(checker.findings?.playable !== false);

  function remove(id: string, label: string): void {
    if (editor.edit(`delete the test “${label}”`, (draft) => removeRuleTest(draft, id)))
      session.announce(`Deleted the test “${label}”.`);
  }
</script>

<Part
  title="Rule tests"
  about="A test is a position from the table, with what must be legal there or what must follow from a move. All of them run after each edit."
>
  {#if tests.length === 0}
    <EmptyState
      icon={ListChecks}
      title="No tests yet"
      text="Play until a rule matters, or set the cards up in Designer mode. Then choose “Keep this as a test”."
    >
      <Button href={tableHref(session.id)}>Go to the table</Button>
    </EmptyState>
  {/if}
  <ul class="plain-list stack" aria-label="Rule tests">
    {#each tests as { id, test } (id)}
      {const at = $derived([RULE_TESTS, id, 'label'])}
      {const label = $derived(labelOf(id, editor.get([RULE_TESTS, id])))}
      {const failures = $derived(checker.ruleTests.find((result) => result.id === id)?.failures)}
      <li class="panel stack" data-path="{RULE_TESTS}.{id}">
        <div class="row">
          <input
            aria-label="Name of the test"
            dir="auto"
            autocomplete="off"
            value={asText(editor.get(at))}
            disabled={!test}
            oninput={({ currentTarget }) =>
              editor.type(at, { label: 'the test’s name' }, currentTarget.value)}
          />
          {#if failures}
            <Badge
              tone={failures.length > 0 ? 'bad' : 'good'}
              text={failures.length > 0 ? 'Fails' : 'Passes'}
            />
          {:else}
            <span class="hint">{isPlayable ? 'Running…' : 'Runs once there are no errors'}</span>
          {/if}
          {#if test && isPlayable}
            <Button small icon={Play} href={ruleTestHref(session.id, id)}>Open at the table</Button>
          {/if}
          <RemoveButton small bin title="Delete" label="Delete {label}" onclick={() => remove(id, label)} />
        </div>
        <Notes
          most={8}
          problems={(failures ?? []).map((message) => ({ severity: 'warning', path: '', message }))}
        />
        {#if test}
          {const { position, moves = [], expect } = $derived(test)}
          <details class="text-sm">
            <summary class="muted">
              {counted(position.players, 'player')}, turn {Math.max(1, position.turn)}: {counted(
                expect.length,
                'check',
              )}
            </summary>
            {#if moves.length > 0}
              <p>After {moves.map((move) => `“${describeMove(editor.labels, move)}”`).join(', then ')}:</p>
            {/if}
            <ul>
              {#each expect as expected, index (index)}<li>
                  {describeExpectation(editor.labels, expected)}.
                </li>{/each}
            </ul>
          </details>
        {/if}
      </li>
    {/each}
  </ul>
</Part>

<style>
  .panel {
    gap: var(--space-2);
    padding-block: var(--space-3);
  }

  input {
    flex: 1 1 14rem;
    min-width: 0;
    font-weight: 600;
  }
</style>
