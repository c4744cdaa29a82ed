<script lang="ts">
  import EntryList from '../EntryList.svelte';
</script>

<EntryList
  name="phases"
  title="Phases"
  about="The parts of a turn, in order. Each verb says which phases offer it, and a phase with nothing left to do passes by itself."
/>
