<script lang="ts">
  import type { Fields } from '../../fx/fields';
  import { asObject, getAt, setAt } from '../../game/edits/keys';
  import type { Session } from '../game/session.svelte';

  interface Props {
    session: Session;
    section: 'verbs' | 'zones';
    field: { label: string; fields: Fields };
    entries: { id: string; label: string; scope?: string }[];
    facts: object[];
  }

  let { session, section, field, entries, facts }: Props = $props();

  const columns = $derived(Object.entries(field.fields));
  const isGiven = (id: string, key: string): boolean =>
    getAt(session.draft, ['bots', 'facts', section, id, key]) !== undefined;

  /** A second click takes the designer's answer back, with whatever that leaves empty. */
  function toggle(id: string, key: string, value: boolean): void {
    const keys = ['bots', 'facts', section, id, key];
    session.edit(`change ${field.fields[key].label}`, (before) => {
      let draft = setAt(before, keys, isGiven(id, key) ? undefined : value);
      while (keys.pop() && keys.length > 1 && Object.keys(asObject(getAt(draft, keys))).length === 0)
        draft = setAt(draft, keys, undefined);
      return draft;
    });
  }
</script>

<section class="stack" aria-label={field.label}>
  <h2>{field.label}</h2>
  <ul class="muted">
    {#each columns as [key, { label, hint }] (key)}<li><strong>{label}.</strong> {hint}</li>{/each}
  </ul>
  <div class="panel">
    <table>
      <thead>
        <tr>
          <th>Name</th>
          {#each columns as [key, { label }] (key)}<th>{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each entries as { id, label, scope }, row (id)}
          <tr>
            <th scope="row">{label}</th>
            {#each columns as [key, fact] (key)}
              {const holds = $derived(asObject(facts[row])[key] === true)}
              <td>
                <input
                  type="checkbox"
                  aria-label="{label}: {fact.label}"
                  checked={holds}
                  disabled={scope === 'shared'}
                  onchange={({ currentTarget }) => {
                    currentTarget.checked = holds;
                    toggle(id, key, !holds);
                  }}
                />

                {#if isGiven(id, key)}<small>yours</small>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  ul {
    margin: 0;
  }

  div {
    overflow-x: auto;
  }
</style>
