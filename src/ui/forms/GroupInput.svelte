<script lang="ts">
  import { labelOf } from '../../fx/context';
  import type { Field, Fields as Described } from '../../fx/fields';
  import { FILTER_FIELDS, eventFields } from '../../fx/selections';
  import { asObject } from '../../game/edits/keys';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';

  let { at, field }: WidgetProps = $props();

  const editor = getEditor();

  function parametersOf(keyword: string | number): Described {
    const parameters = Object.entries(asObject(editor.get(['keywords', keyword, 'parameters'])));
    return Object.fromEntries(
      parameters.map(([id, parameter]): [string, Field] => {
        const { default: usual = 1 } = asObject(parameter);
        const given = typeof usual === 'number' ? { default: usual } : { shown: true, empty: 'As usual' };
        return [id, { type: 'count', label: labelOf(id, parameter), ...given }];
      }),
    );
  }

  const fields = $derived.by(() => {
    if (field.type === 'keyword_arguments') return parametersOf(at[at.length - 1]);
    return field.type === 'event' ? eventFields(field) : (field.fields ?? FILTER_FIELDS);
  });
</script>

<div class={{ nested: field.type !== 'keyword_arguments' }}><Fields {at} {fields} /></div>
