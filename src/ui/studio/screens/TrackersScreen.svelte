<script lang="ts">
  import EntryList from '../EntryList.svelte';
</script>

<EntryList
  name="trackers"
  title="Trackers"
  about="The numbers that the game keeps: life, coins, points, or wounds on a card."
/>
