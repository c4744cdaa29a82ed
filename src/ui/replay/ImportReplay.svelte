<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { refuseOversized } from '../../files/refusal';
  import { parseReplayFile } from '../../files/replay';
  import type { OpenGame } from '../game/open-game';
  import { navigate } from '../router.svelte';
  import { replayHref, startSitting } from '../table/sittings';
  import { versionWith } from '../table/versions';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';

  let { game }: { game: OpenGame } = $props();

  let picker: HTMLInputElement;

  async function open(file: File): Promise<void> {
    const read = refuseOversized(file.size) ?? parseReplayFile(new Uint8Array(await file.arrayBuffer()));
    if (!read.ok) throw new Error(`${file.name}: ${read.message}`);
    const { replay } = read;
    const draft = await versionWith(replay.game.rules, game.id, game.draft);
    startSitting('replay', game.id, { replay, title: file.name, draft });
    navigate(replayHref(game.id));
  }
</script>

<Button variant="quiet" icon={Upload} onclick={() => picker.click()}>Import a replay</Button>
<input
  type="file"
  accept=".json,application/json"
  hidden
  bind:this={picker}
  onchange={() => {
    const file = picker.files?.[0];
    if (file) void attempt(() => open(file));
    picker.value = '';
  }}
/>
