<script lang="ts">
  import { GAME_FIELDS } from '../../../game/format/sections';
  import Fields from '../../forms/Fields.svelte';
  import EntryList from '../EntryList.svelte';
  import Part from '../Part.svelte';
</script>

<Part
  title="How bots score a position"
  about="Bots pick the action that leaves them best off. Unless you give a formula, they go by the score or the distance to an ending, plus what their cards cost. Nothing here changes the rules."
>
  <div class="panel"><Fields at={['bots']} fields={GAME_FIELDS.bots.fields} /></div>
</Part>
<EntryList
  name="strategies"
  title="Strategies"
  about="Bots that follow a plan of yours, such as “buy Gold whenever you can”. Probe can play them against each other."
/>
