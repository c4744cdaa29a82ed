<script lang="ts">
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { counted } from '../widgets/words';
  import FieldLink from './FieldLink.svelte';
  import type { TabProps } from './tabs';

  let { compiled }: Pick<TabProps, 'compiled'> = $props();

  const errors = $derived(compiled.problems.filter(({ severity }) => severity === 'error').length);
</script>

<Notice tone="warn" title={`This game is a draft with ${counted(errors, 'error')}`}>
  <p>Nothing in it is lost, but it cannot be played until {errors === 1 ? 'that is' : 'they are'} mended.</p>
  <ProblemList problems={compiled.problems} Place={FieldLink} />
</Notice>
