<script lang="ts">
  import { GAME_FIELDS } from '../../../game/format/sections';
  import Field from '../../forms/Field.svelte';
  import Part from '../Part.svelte';
</script>

<Part
  title="Setup"
  about="First every card is put where it starts, and the zones that are shuffled are shuffled. Then these effects happen, with the first player as “you”."
>
  <Field at={['setup']} field={GAME_FIELDS.setup} unlabelled />
</Part>
<Part
  title="Before each round"
  about="Done after the setup, and again whenever an effect has ended a round. A game without rounds needs none."
>
  <Field at={['round_setup']} field={GAME_FIELDS.round_setup} unlabelled />
</Part>
