<script lang="ts">
  import { GAME_FIELDS } from '../../../game/format/sections';
  import Fields from '../../forms/Fields.svelte';
  import EntryList from '../EntryList.svelte';
  import Part from '../Part.svelte';

  const { label, brief, credit, notes, approximations, players } = GAME_FIELDS;
</script>

<Part title="Basics">
  <div class="panel"><Fields at={[]} fields={{ label, brief, credit, notes, approximations }} /></div>
</Part>
<Part title="Players" at={['players']}>
  <div class="panel"><Fields at={['players']} fields={players.fields ?? {}} /></div>
</Part>
<EntryList
  name="options"
  title="Options"
  about="Choices made before a game begins, such as a difficulty or which cards are used. Any ƒx formula can read them."
/>
