<script lang="ts">
  import type { Sentence } from '../../lab/report';
  import { TONES } from './tones';

  let { sentences }: { sentences: Sentence[] } = $props();
</script>

<ul class="plain-list">
  {#each sentences as { tone, text }, index (index)}
    {const { icon: Icon, label, colour } = $derived(TONES[tone])}
    <li>
      <span style:color={colour}><Icon size={16} role="img" aria-label={label} /></span>
      <p>{text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
  }

  span {
    display: flex;
    padding-top: 2px;
  }
</style>
