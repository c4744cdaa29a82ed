<!-- Named settings, kept in the game file so that the command line can run them too. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Profile } from '../../game/records';
  import { plural } from '../../lab/figures';
  import { DEFAULT_PROBE_GAMES, DEFAULT_SEED } from '../../lab/settings';
  import type { Session } from '../game/session.svelte';
  import { recordsOf } from '../lab/records';
  import Section from '../report/Section.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import RemoveButton from '../widgets/RemoveButton.svelte';

  interface Props {
    session: Session;
    /** The settings now on screen. */
    current: (label: string) => Profile;
    onrun: (profile: Profile) => void;
    busy: boolean;
  }

  let { session, current, onrun, busy }: Props = $props();

  let name = $state('');

  const { records: profiles, fault } = $derived(recordsOf(session.draft, 'profiles'));

  const write = (step: string, list: Profile[]): boolean =>
    session.edit(step, (draft) => ({ ...draft, profiles: list }));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const label = name.trim();
    const isTaken = profiles.some((other) => other.label === label);
    const changed = write(`save the profile ${label}`, [
      ...profiles.filter((other) => other.label !== label),
      current(label),
    ]);
    if (changed && isTaken) session.announce(`Replaced the profile “${label}”.`);
    name = '';
  }

  function remove(profile: Profile): void {
    write(
      `delete the profile ${profile.label}`,
      profiles.filter((other) => other !== profile),
    );
    session.announce(`Deleted the profile “${profile.label}”.`);
  }
</script>

<Section
  title="Profiles"
  lead="Keep these bots, games and seed with the game, to run them again after each change."
>
  {#if fault}
    <Notice tone="warn" title="The profiles in this game’s file cannot be read">{fault}</Notice>
  {:else}
    {#each profiles as profile, index (index)}
      {const { label, bots, games = DEFAULT_PROBE_GAMES, seed = DEFAULT_SEED } = $derived(profile)}
      <div class="row">
        <Button small icon={Play} disabled={busy} aria-label="Run {label}" onclick={() => onrun(profile)}>
          Run
        </Button>
        <p>
          <strong>{label}</strong>
          <span class="muted">
            {bots.join(', ').replaceAll('_', ' ')} · {plural(games, 'game')} · seed {seed}
          </span>
        </p>
        <RemoveButton small bin label="Delete {label}" onclick={() => remove(profile)} />
      </div>
    {/each}
    <form class="row" onsubmit={save}>
      <input
        aria-label="Profile name"
        placeholder="Name"
        required
        pattern=".*\S.*"
        maxlength="80"
        bind:value={name}
      />
      <Button type="submit">Save as a profile</Button>
    </form>
  {/if}
</Section>

<style>
  p {
    flex: 1 1 8rem;
  }
</style>
