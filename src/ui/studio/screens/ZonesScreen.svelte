<script lang="ts">
  import EntryList from '../EntryList.svelte';
</script>

<EntryList
  name="zones"
  title="Zones"
  about="The places where cards can be. A new zone starts as its name suggests: try Market, Hand or Scrap heap."
/>
