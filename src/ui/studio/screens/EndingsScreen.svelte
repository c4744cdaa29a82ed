<script lang="ts">
  import { GAME_FIELDS } from '../../../game/format/sections';
  import Fields from '../../forms/Fields.svelte';
  import EntryList from '../EntryList.svelte';
  import Part from '../Part.svelte';
</script>

<EntryList
  name="endings"
  title="Endings"
  about="The ways in which the game can end. If several hold at once, the first in this list decides."
/>
<Part
  title="Scoring"
  at={['scoring']}
  about="What an ending by score compares. Preview a formula to try it on a sample hand."
>
  <div class="panel"><Fields at={['scoring']} fields={GAME_FIELDS.scoring.fields} /></div>
</Part>
<Part
  title="Limits"
  at={['limits']}
  about="A game that reaches one of these stops as unfinished, so that a loop cannot go on for ever."
>
  <div class="panel"><Fields at={['limits']} fields={GAME_FIELDS.limits.fields} /></div>
</Part>
