<script lang="ts">
  import type { FxKind } from '../../fx/catalog';
  import { previewValue } from '../../fx/preview';
  import { compileFx } from '../../game/build';
  import { pathOf, type Keys } from '../../game/edits/keys';
  import { freeValue, levelOfValue, logicOf } from '../../game/edits/presets';
  import { isSpelledValue } from '../../fx/value';
  import { getEditor } from './editor.svelte';
  import Notes from './Notes.svelte';
  import SampleHand from './SampleHand.svelte';

  let { at, kind }: { at: Keys; kind: FxKind } = $props();

  const editor = getEditor();

  /** By the compiler that checks the game, so that the two cannot disagree about an error. */
  const compiled = $derived.by(() => {
    const stored = editor.get(at);
    const isBare = levelOfValue(stored) === 'free' && !isSpelledValue(stored);
    const context = editor.contextAt(at);
    const { expr } = compileFx(isBare ? freeValue(logicOf(stored)) : stored, kind, {
      context,
      path: pathOf(at),
    });
    const errors = [...context.problems, ...editor.problemsUnder(at)].filter(
      ({ severity }) => severity === 'error',
    );
    return { expr, error: errors.at(0) };
  });
  const answer = $derived(previewValue({ expr: compiled.expr }));

  const shown = (result: unknown): string =>
    kind === 'condition'
      ? result
        ? 'yes'
        : 'no'
      : typeof result === 'number'
        ? String(+result.toFixed(4))
        : JSON.stringify(result);
</script>

<div class="stack well" role="group" aria-label="Preview">
  <div role="status">
    {#if compiled.error}
      <Notes problems={[compiled.error]} />
    {:else if answer.success}
      <strong class="numeric">
        {Object.entries(answer.preview)
          .map(([players, result]) => `${players}p: ${shown(result)}`)
          .join(' · ')}
      </strong>
      <p class="hint">{answer.note}</p>
    {:else}
      <Notes problems={[{ severity: 'error', path: '', message: answer.error }]} />
    {/if}
  </div>
  {#if !compiled.error && ['scoring', 'bots', 'endings'].includes(String(at[0]))}
    <SampleHand formula={compiled.expr} {shown} />
  {/if}
</div>
