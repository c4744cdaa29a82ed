<script lang="ts">
  let { text }: { text: string | number } = $props();
</script>

<span class="numeric inverse">{text}</span>

<style>
  span {
    position: absolute;
    z-index: 2;
    bottom: -5px;
    left: -5px;
    min-width: 1.6em;
    padding: 0 0.25em;
    border: 1px solid var(--surface);
    border-radius: 1em;
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 1.3;
  }
</style>
