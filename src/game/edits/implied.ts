import { builtInVerbs } from '../built-in-verbs';
import type { Draft } from '../draft';
import { labelsOf } from '../labels';
import { asList, setAt, type Edit } from './keys';

const ONLY_PHASE = [{ id: 'main' }];

/** The draft with the verbs and the phase that it has without saying so, for forms to show. */
export function spelledOut(draft: Draft): Draft {
  const phased = asList(draft.phases).length > 0 ? draft : { ...draft, phases: ONLY_PHASE };
  if (draft.action_definitions != null) return phased;
  return { ...phased, action_definitions: builtInVerbs(labelsOf(draft), draft) };
}

/** Edits the draft as forms show it. */
export function editSpelledOut(draft: Draft, edit: Edit): Draft {
  const shown = spelledOut(draft);
  return withoutImplied(draft, shown, edit(shown));
}

/** An implied section is written down only once an edit touches it. `shown` is `draft` spelled out. */
export function withoutImplied(draft: Draft, shown: Draft, edited: Draft): Draft {
  if (edited === shown) return draft;
  return ['phases', 'action_definitions'].reduce(
    (result, section) =>
      edited[section] === shown[section] ? setAt(result, [section], draft[section]) : result,
    edited,
  );
}
