<!-- Between two people at one device. The table is not in the page while this is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../widgets/Button.svelte';
  import type { Sight } from './sight.svelte';

  interface Props {
    sight: Sight;
    names: string[];
    /** Those who may take the device. */
    seats: number[];
    children: Snippet;
  }

  let { sight, names, seats, children }: Props = $props();
</script>

{#key seats.join()}
  <!-- With the focus on a button, the Enter that came here could go straight on. -->
  <section class="stack" aria-label="Hand-over" tabindex="-1" {@attach (section) => section.focus()}>
    <h2>{seats.length > 1 ? 'Who is watching?' : `Pass the device to ${names[seats[0]]}`}</h2>
    <p class="muted">{@render children()} The cards stay hidden until then.</p>
    <div class="row" data-once>
      {#each seats as seat (seat)}
        <Button variant="primary" onclick={() => sight.uncover(seat)}>I am {names[seat]}</Button>
      {/each}
    </div>
  </section>
{/key}

<style>
  section {
    justify-items: center;
    padding-top: 22dvh;
    outline: none;
    text-align: center;
  }

  h2 {
    font-size: var(--text-2xl);
  }

  .row {
    justify-content: center;
  }
</style>
