<script lang="ts">
  import type { Badge } from '../../lab/document/document';
  import { TONES } from './tones';

  let { tone, text }: Badge = $props();

  const { icon: Icon, colour, soft } = $derived(TONES[tone]);
</script>

<span style:color={colour} style:background={soft}><Icon size={13} aria-hidden="true" />{text}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 1px var(--space-2) 1px 5px;
    border-radius: 1em;
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
