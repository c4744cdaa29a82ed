<!-- "Keep this as a test": the designer ticks what must stay true of the game on the table. -->
<script lang="ts">
  import { isEdit } from '../../files/replay';
  import { labelsOf } from '../../game/labels';
  import type { Expectation, RuleTest } from '../../game/rule-tests';
  import { proposeLegality, proposeOutcome, type ProposedTest } from '../../lab/rule-tests/propose';
  import { describeExpectation, describeMove } from '../../lab/rule-tests/wording';
  import { toTestMove } from '../../lab/rule-tests/moves';
  import { messageOf } from '../../sim/errors';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { counted } from '../widgets/words';
  import { SvelteSet } from 'svelte/reactivity';
  import type { TableSession } from './table-session.svelte';

  interface Props {
    session: TableSession;
    onkeep: (test: RuleTest) => void;
    onclose: () => void;
  }

  let { session, onkeep, onclose }: Props = $props();

  const { recording, sight, state: now, lastOwnMove: last } = $derived(session);
  const { timeline, game } = $derived(recording);
  const labels = $derived(labelsOf(recording.draft));
  const canAskLegal = $derived(!now.result.done && (sight.limit ?? now.currentPlayer) === now.currentPlayer);
  const lastMove = $derived.by(() => {
    const move = last && timeline.moves[last.first];
    return move && !isEdit(move) ? describeMove(labels, toTestMove(move)) : undefined;
  });

  let wanted = $state<'legal' | 'outcome'>('legal');
  let name = $state('');
  const unticked = new SvelteSet<Expectation>();

  const kind = $derived(!canAskLegal ? 'outcome' : wanted);
  const proposal = $derived.by((): ProposedTest | string => {
    const { moves, beginning } = timeline;
    const played = { ...beginning, definition: game.definition, moves, viewer: sight.limit };
    try {
      if (kind === 'legal') return proposeLegality(played);
      return last ? proposeOutcome(played, last.from, last.to) : 'Make a move first, or wait for your turn.';
    } catch (error) {
      return messageOf(error);
    }
  });
  const offered = $derived(typeof proposal === 'string' ? [] : proposal.expect);
  const ticked = $derived(offered.filter((expected) => !unticked.has(expected)));
  const groups = $derived(
    Object.entries({
      'Must be legal': offered.filter(({ that }) => that === 'legal'),
      'Must not be legal': offered.filter(({ that }) => that === 'illegal'),
      'Must follow': offered.filter((expected) => !('move' in expected)),
    }).filter(([, members]) => members.length > 0),
  );
  const usualName = $derived(
    kind === 'legal'
      ? `What is legal in ${now.turn === 0 ? 'the setup' : `turn ${now.turn}`}`
      : (lastMove ?? ''),
  );

  function tick(members: Expectation[], isOn: boolean): void {
    for (const expected of members) unticked[isOn ? 'delete' : 'add'](expected);
  }

  function keep(event: Event): void {
    event.preventDefault();
    if (typeof proposal === 'string' || ticked.length === 0) return;
    const { moves, position } = proposal;
    onkeep({ label: name.trim() || usualName, ...(moves.length > 0 && { moves }), expect: ticked, position });
    onclose();
  }
</script>

<Dialog {onclose} title="Keep this as a test" wide>
  <form class="stack" onsubmit={keep}>
    <p class="muted">The test is saved in the game. It runs after each edit, and says what broke.</p>
    <label class="name">
      Name <input bind:value={name} dir="auto" autocomplete="off" placeholder={usualName} />
    </label>
    <div role="radiogroup" aria-label="What to test">
      <label class="row">
        <input
          type="radio"
          name="kind"
          checked={kind === 'legal'}
          disabled={!canAskLegal}
          onchange={() => (wanted = 'legal')}
        />
        What is legal now
      </label>
      <label class="row">
        <input
          type="radio"
          name="kind"
          checked={kind === 'outcome'}
          disabled={!lastMove}
          onchange={() => (wanted = 'outcome')}
        />
        What followed from {lastMove ? `“${lastMove}”` : 'the last move'}
      </label>
    </div>
    {#each groups as [title, members] (title)}
      {const areAll = $derived(members.every((expected) => !unticked.has(expected)))}
      <div role="group" aria-label={title}>
        <div class="row">
          <h3>{title}</h3>
          <Button small variant="quiet" onclick={() => tick(members, !areAll)}>
            {areAll ? 'Untick all' : 'Tick all'}
          </Button>
        </div>
        <div class="ticks tiles" style:--least="20rem">
          {#each members as expected (expected)}
            <label class="row">
              <input
                type="checkbox"
                bind:checked={() => !unticked.has(expected), (isOn) => tick([expected], isOn)}
              />
              {'move' in expected
                ? describeMove(labels, expected.move)
                : describeExpectation(labels, expected)}
            </label>
          {/each}
        </div>
      </div>
    {/each}
    {#if typeof proposal === 'string'}
      <p role="alert">{proposal}</p>
    {:else if proposal.byChance > 0}
      <p class="muted">What depended on a shuffle or a roll is left out.</p>
    {/if}
  </form>
  {#snippet actions()}
    <span class="muted">{counted(ticked.length, 'check')}</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" onclick={keep} disabled={ticked.length === 0}>Keep the test</Button>
  {/snippet}
</Dialog>

<style>
  .name {
    display: grid;
    gap: 3px;
  }

  label.row {
    flex-wrap: nowrap;
    padding-block: 2px;
  }

  label.row input {
    flex: none;
  }

  .ticks {
    gap: 0 var(--space-3);
    font-size: var(--text-sm);
  }
</style>
