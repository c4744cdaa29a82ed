<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { refuseOversized } from '../../files/refusal';
  import { parseReplayFile } from '../../files/replay';
  import type { OpenGame } from '../game/open-game';
  import { navigate } from '../router.svelte';
  import { replayHref, startSitting } from '../table/sittings';
  import { versionWith } from '../table/versions';
  import FileButton from '../widgets/FileButton.svelte';

  let { game }: { game: OpenGame } = $props();

  async function open([file]: File[]): Promise<void> {
    const read = refuseOversized(file.size) ?? parseReplayFile(new Uint8Array(await file.arrayBuffer()));
    if (!read.ok) throw new Error(`${file.name}: ${read.message}`);
    const { replay } = read;
    const draft = await versionWith(replay.game.rules, game.id, game.draft);
    startSitting('replay', game.id, { replay, title: file.name, draft });
    navigate(replayHref(game.id));
  }
</script>

<FileButton variant="quiet" icon={Upload} onfiles={open}>Import a replay</FileButton>
