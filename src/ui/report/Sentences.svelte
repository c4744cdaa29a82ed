<script lang="ts">
  import type { Sentence } from '../../lab/report';
  import { TONES } from './tones';

  let { sentences }: { sentences: Sentence[] } = $props();
</script>

<ul class="plain-list stack gap-2">
  {#each sentences as { tone, text }, index (index)}
    {const { icon: Icon, label, colour } = $derived(TONES[tone])}
    <li class="with-icon">
      <span style:color={colour}><Icon size={16} role="img" aria-label={label} /></span>
      <p>{text}</p>
    </li>
  {/each}
</ul>

<style>
  span {
    display: flex;
    padding-top: 2px;
  }
</style>
