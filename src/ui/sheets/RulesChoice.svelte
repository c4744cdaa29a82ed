<script lang="ts" module>
  import type { Fit, Rules } from '../../assist/sheet-rules';
  import type { ShippedGame } from '../../files/shipped';

  export interface Candidate extends ShippedGame, Fit {
    rules: Rules;
  }
</script>

<script lang="ts">
  import { listOf } from '../../fx/english';

  interface Props {
    /** The best suited first. */
    candidates: Candidate[];
    chosen: string;
    onchoose: (id: string) => void;
  }

  let { candidates, chosen, onchoose }: Props = $props();

  const quoted = (labels: string[]): string =>
    listOf(
      labels.map((label) => `“${label}”`),
      'and',
    );
</script>

<p class="muted text-sm">
  Choose the rules that are nearest to your game’s. Their example cards are left out, and you can change every
  rule later.
</p>
<div class="tiles gap-3" style:--least="20rem" role="radiogroup" aria-label="Rules to start from">
  {#each candidates as { id, summary, rules, lacking, score }, index (id)}
    <label class={['panel stack gap-2', { chosen: id === chosen }]}>
      <span class="row">
        <input type="radio" name="rules" checked={id === chosen} onchange={() => onchoose(id)} />
        <strong>{summary.label}</strong>
        {#if index === 0 && score > 0}<span class="chip">Suits your sheet best</span>{/if}
      </span>
      <span class="muted text-sm">{summary.brief}</span>
      {#if lacking.length > 0}<span class="warning text-sm">
          No column gives the {quoted(lacking)} that these rules read.
        </span>{/if}
      {#if rules.kept.length > 0}<span class="warning text-sm">
          These rules name {quoted(rules.kept)}, so that stays in the game.
        </span>{/if}
    </label>
  {/each}
</div>

<style>
  label {
    cursor: pointer;
  }

  .chosen {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
