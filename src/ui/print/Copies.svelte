<!-- How the number of cards comes about. -->
<script lang="ts">
  import { totalOf, type Lot } from '../../files/print/copies';
  import { groupedBy } from '../../files/print/page';

  let { lots }: { lots: Lot[] } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>How the copies are counted</summary>
  {#if open}
    <p class="muted">
      With the default options. Where an option picks among cards, all of them are included.
    </p>
    <table>
      <thead><tr><th>Card</th><th>Copies</th><th>Because</th></tr></thead>
      <tbody>
        {#each groupedBy(lots, ({ face }) => face) as design (design[0].face.id)}
          <tr>
            <td><bdi>{design[0].face.label}</bdi></td>
            <td>{totalOf(design)}</td>
            <td>{design.map(({ reason }) => reason).join('; ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  p {
    margin: var(--space-2) 0;
  }
</style>
