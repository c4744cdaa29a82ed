<script lang="ts">
  import { MOST_REPAIRS } from '../../assist/rulebook/prompt';
  import { labelFromId, labelOf } from '../../fx/context';
  import { own } from '../../fx/json';
  import { asList, asObject } from '../../game/edits/keys';
  import { sectionAt } from '../../game/edits/entries';
  import { summarizeDraft } from '../../game/summary';
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { reveal } from '../widgets/scrolling';
  import { counted } from '../widgets/words';
  import type { Attempt } from './drafting.svelte';

  let { attempt }: { attempt: Attempt } = $props();

  const { draft, isPlayable, problems, trials } = $derived(attempt.examination);
  const name = $derived(`“${summarizeDraft(draft).label}”`);
  const title = $derived(
    !isPlayable
      ? `${name} cannot be played yet`
      : problems.length > 0
        ? `${name} can be played, with ${counted(problems.length, 'warning')}`
        : `${name} can be played`,
  );

  /** The entry that a problem is about, by its name. */
  function placeOf(path: string): string {
    const [top, id] = path.split('.');
    const section = sectionAt([top, id]);
    if (!section || id === undefined) return labelFromId(top);
    const entry =
      own(asObject(draft[top]), id) ?? asList(draft[top]).find((item) => asObject(item).id === id);
    return `${labelOf(id, entry)} (${section.noun})`;
  }

  const placed = $derived(
    problems.map((problem) => ({
      ...problem,
      path: '',
      message: `${problem.path && `${placeOf(problem.path)}: `}${problem.message}`,
    })),
  );
</script>

<div {@attach reveal}>
  <Notice tone={!isPlayable ? 'bad' : problems.length > 0 ? 'warn' : 'good'} {title}>
    <div class="stack">
      {#if trials}
        <p>
          {trials.summary} No check can tell whether it is true to your rules, so read it below before you create
          it.
        </p>
      {/if}
      {#if problems.length > 0}<div><ProblemList problems={placed} /></div>{/if}
      {#if attempt.isUnchanged}<p>The last answer changed nothing.</p>{/if}
      {#if problems.length > 0 && attempt.repairs >= MOST_REPAIRS}
        <p>
          All {MOST_REPAIRS} repairs are used. Finish the game in the studio, or say in your own words what to change.
        </p>
      {/if}
    </div>
  </Notice>
</div>
