<script lang="ts">
  import { lookOf } from '../../files/cards/look';

  const PATTERNS = ['rays', 'rings', 'lattice', 'scales', 'stripes', 'dots'] as const;

  /** Stands in for art: fills its box with the inherited `--tint`, in a pattern that `seed` picks. */
  let { seed }: { seed: string } = $props();

  const look = $derived(lookOf(seed));
</script>

<span class={PATTERNS[look % PATTERNS.length]} style:--focus="{20 + ((look >>> 3) % 60)}%"></span>

<style>
  span {
    --ink: rgb(255 255 255 / 17%);
    position: absolute;
    inset: 0;
    background:
      var(--pattern),
      linear-gradient(
        160deg,
        color-mix(in srgb, var(--tint) 82%, white),
        color-mix(in srgb, var(--tint) 78%, black)
      );
  }

  .rays {
    --pattern: repeating-conic-gradient(at var(--focus) 115%, var(--ink) 0 7deg, transparent 7.4deg 14deg);
  }

  .rings {
    --pattern: repeating-radial-gradient(
      circle at var(--focus) 100%,
      transparent 0 0.7em,
      var(--ink) 0.75em 1.1em,
      transparent 1.15em
    );
  }

  .lattice {
    --pattern: repeating-conic-gradient(from 45deg, var(--ink) 0 25%, transparent 0 50%) 50% / 1.6em 1.6em;
  }

  .scales {
    --pattern: radial-gradient(
        circle at 50% 0,
        transparent 0.55em,
        var(--ink) 0.6em 0.8em,
        transparent 0.85em
      )
      50% 0 / 1.6em 0.9em;
  }

  .stripes {
    --pattern: repeating-linear-gradient(
      120deg,
      transparent 0 0.8em,
      var(--ink) 0.85em 1.3em,
      transparent 1.35em
    );
  }

  .dots {
    --pattern: radial-gradient(var(--ink) 0.25em, transparent 0.3em) 50% / 1em 1em;
  }
</style>
