<script lang="ts">
  import EntryList from '../EntryList.svelte';
</script>

<EntryList
  name="triggers"
  title="Triggers"
  about="Standing rules: whenever something happens, these effects follow. A rule that belongs to one card is an ability of that card."
/>
