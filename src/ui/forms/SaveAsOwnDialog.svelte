<script lang="ts">
  import { asList } from '../../game/edits/keys';
  import { describeSetting, saveAsOwn, settingsIn, type Selected } from '../../game/edits/own-presets';
  import { describeEffects } from '../../game/rules-summary-lines';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { getEditor } from './editor.svelte';

  let { selected }: { selected: Selected } = $props();

  const editor = getEditor();
  let name = $state('');
  let count = $state(1);
  let ticked = $state<string[]>([]);

  const { kind, keys } = $derived(selected);
  const context = $derived(editor.contextAt(keys));
  const effects = $derived(
    kind === 'effect' ? asList(editor.get(keys.slice(0, -1))).slice(Number(keys.at(-1))) : [],
  );
  const settings = $derived(settingsIn(editor.draft, { kind, keys, count }));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const [label, open] = [name.trim(), settings.filter(({ key }) => ticked.includes(key))];
    editor.edit(`save ${label} as your own`, (draft) => saveAsOwn(draft, { kind, keys, count }, label, open));
    editor.selected = undefined;
  }
</script>

<Dialog onclose={() => (editor.selected = undefined)} title="Save as my own">
  <form class="stack" {onsubmit}>
    <label class="stack gap-1">
      Name <input bind:value={name} dir="auto" autocomplete="off" required pattern=".*\S.*" />
    </label>
    {#if effects.length > 1}
      <fieldset>
        <legend>It takes in</legend>
        {#each effects as effect, index (index)}
          <label class="tick">
            <input
              type="checkbox"
              checked={index < count}
              disabled={index === 0}
              onchange={() => (count = index < count ? index : index + 1)}
            />
            {describeEffects([effect], context)}
          </label>
        {/each}
      </fieldset>
    {/if}
    {#if settings.length > 0}
      <fieldset>
        <legend>Each use can change</legend>
        {#each settings as setting (setting.key)}
          <label class="tick">
            <input type="checkbox" value={setting.key} bind:group={ticked} />
            {describeSetting(setting, context)}
          </label>
        {/each}
      </fieldset>
    {/if}
    <p class="hint">It will be listed in the pickers, and you can change it under Own presets.</p>
    <div><Button type="submit" variant="primary">Save</Button></div>
  </form>
</Dialog>
