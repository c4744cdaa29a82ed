<script lang="ts">
  import EntryList from '../EntryList.svelte';
</script>

<EntryList
  name="decks"
  title="Decks"
  about="Lists of cards that a seat starts with. With one deck everyone gets a copy of it; with several, each seat can have its own."
/>
