<script lang="ts" module>
  import { getImage } from '../../store/images';

  /** Many copies of a card show one picture, so each is read once and its address kept. */
  const addresses: Record<string, Promise<string | undefined>> = Object.create(null);

  function addressOf(hash: string): Promise<string | undefined> {
    return (addresses[hash] ??= getImage(hash)
      .catch(() => undefined)
      .then((blob) => {
        if (blob) return URL.createObjectURL(blob);
        delete addresses[hash];
      }));
  }
</script>

<script lang="ts">
  /** Shows nothing where this browser lacks the picture. */
  let { hash }: { hash: string } = $props();
</script>

{#await addressOf(hash) then src}
  {#if src}<img {src} alt="" />{/if}
{/await}

<style>
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
