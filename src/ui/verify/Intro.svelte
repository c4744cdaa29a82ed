<script lang="ts">
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import { QUESTIONS } from './questions';
</script>

<Section title="Is this game fair, tense and worth playing?">
  {#snippet lead()}Verify has bots play thousands of two-player games, here in your browser, and answers four
    questions.{/snippet}
  <Columns least="13rem">
    {#each QUESTIONS as { text, method } (text)}
      <div>
        <h3>{text}</h3>
        <p class="muted">{method}</p>
      </div>
    {/each}
  </Columns>
</Section>
