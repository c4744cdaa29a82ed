<!-- Between two people at one device. The table is not in the page while this is. -->
<script lang="ts">
  import Button from '../widgets/Button.svelte';

  let { name, why, onready }: { name: string; why: string; onready: () => void } = $props();
</script>

<section class="stack" aria-label="Hand-over">
  <h2>Pass the device to {name}</h2>
  <p class="muted">{why} The cards stay hidden until then.</p>
  <Button variant="primary" onclick={onready} {@attach (button) => button.focus()}>I am {name}</Button>
</section>

<style>
  section {
    justify-items: center;
    padding-top: 22dvh;
    text-align: center;
  }

  h2 {
    font-size: var(--text-2xl);
  }
</style>
