<script lang="ts">
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';

  const QUESTIONS = [
    ['Does skill win?', 'Three bots of rising skill play each other. Each should beat the one below it.'],
    ['Is it fair?', 'Equal bots play from both seats, to show what moving first is worth.'],
    ['Is it tense?', 'Each player’s chance is followed turn by turn, for swings, comebacks and lulls.'],
    ['Does every verb matter?', 'Every action is counted, to find rules that good play never touches.'],
  ];
</script>

<Section title="Is this game fair, tense and worth playing?">
  {#snippet lead()}Verify has bots play thousands of two-player games, here in your browser, and answers four
    questions.{/snippet}
  <Columns least="13rem">
    {#each QUESTIONS as [question, method] (question)}
      <div>
        <h3>{question}</h3>
        <p class="muted">{method}</p>
      </div>
    {/each}
  </Columns>
</Section>
