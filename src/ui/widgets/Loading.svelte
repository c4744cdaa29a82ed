<script lang="ts">
  let { text = 'Loading…' }: { text?: string } = $props();
</script>

<p class="muted" role="status">{text}</p>

<style>
  p {
    padding: var(--space-7) 0;
    text-align: center;
    /* Most loads end before this shows, so nothing flickers. */
    animation: appear 0.2s 0.4s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
