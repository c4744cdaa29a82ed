<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { refuseOversized } from '../../files/refusal';
  import { parseReplayFile } from '../../files/replay';
  import { hashParts } from '../../game/hash';
  import type { Draft } from '../../game/draft';
  import { getVersion, listVersions } from '../../store/versions';
  import type { OpenGame } from '../game/open-game';
  import { navigate } from '../router.svelte';
  import { keepSitting, replayHref } from '../table/sittings';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';

  let { game }: { game: OpenGame } = $props();

  let picker: HTMLInputElement;

  /** The saved version that the replay was made under, where the game has changed since. */
  async function versionWith(rules: string): Promise<Draft | undefined> {
    if (game.shipped || hashParts(game.draft).rules === rules) return undefined;
    for (const { id } of await listVersions(game.id)) {
      const version = await getVersion(id);
      if (version && hashParts(version.draft).rules === rules) return version.draft;
    }
  }

  async function open(file: File): Promise<void> {
    const read = refuseOversized(file.size) ?? parseReplayFile(new Uint8Array(await file.arrayBuffer()));
    if (!read.ok) throw new Error(`${file.name}: ${read.message}`);
    const { replay } = read;
    keepSitting('replay', game.id, { replay, title: file.name, draft: await versionWith(replay.game.rules) });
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
