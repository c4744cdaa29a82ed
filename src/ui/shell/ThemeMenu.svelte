<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { theme, THEME_CHOICES } from '../theme.svelte';
  import Menu from '../widgets/Menu.svelte';

  const LOOKS = {
    system: { label: 'As the system', icon: Monitor },
    light: { label: 'Light', icon: Sun },
    dark: { label: 'Dark', icon: Moon },
  };

  const items = $derived(
    THEME_CHOICES.map((choice) => ({
      ...LOOKS[choice],
      checked: choice === theme.choice,
      onSelect: () => theme.choose(choice),
    })),
  );
</script>

<Menu label="Theme" icon={theme.dark ? Moon : Sun} {items} />
