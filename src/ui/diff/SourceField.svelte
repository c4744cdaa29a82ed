<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { parseGameFile } from '../../files/game-json';
  import { refuseOversizedGame } from '../../files/refusal';
  import Field from '../lab/Field.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Options from '../widgets/Options.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { openSource, THIS_GAME, type ComparedGame, type SourceChoice } from './sources';

  const FILE = 'file';

  let {
    label,
    choices,
    source = $bindable(),
  }: { label: string; choices: SourceChoice[]; source: ComparedGame } = $props();

  function choose(key: string): void {
    const choice = choices.find((other) => other.key === key);
    if (key !== FILE) void attempt(async () => (source = choice ? await openSource(choice) : THIS_GAME));
  }

  async function readFile([file]: File[]): Promise<void> {
    const read = refuseOversizedGame(file.size) ?? parseGameFile(new Uint8Array(await file.arrayBuffer()));
    if (!read.ok) throw new Error(`${file.name}: ${read.message}`);
    source = { key: FILE, label: file.name, draft: read.draft };
  }
</script>

<Field {label}>
  {#snippet children(labelled)}
    <div class="inline gap-1">
      <select {...labelled} bind:value={() => source.key, choose}>
        <option value={THIS_GAME.key}>{THIS_GAME.label}</option>
        {#if source.key === FILE}<option value={FILE}>{source.label}</option>{/if}
        <Options choices={choices.map((choice) => ({ ...choice, value: choice.key }))} />
      </select>
      <FileButton icon={FileUp} aria-label="{label}: a file" title="Use a game file" onfiles={readFile} />
    </div>
  {/snippet}
</Field>

<style>
  select {
    width: 16rem;
    min-width: 0;
  }
</style>
