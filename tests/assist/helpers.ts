import { suggestByRules } from '../../src/assist/built-in/suggest';
import { acceptedChanges, applyChanges, editable, review } from '../../src/assist/proposal';
import { draftOf } from '../support/games';

export const withoutVerbs = (name) => ({ ...draftOf(name), action_definitions: {} });

export function byRules(draft, task, description = '') {
  return review(suggestByRules(draft, { task, description }), draft, draft)();
}

export const accept = (draft, proposal) => applyChanges(editable(draft), acceptedChanges(proposal));
export const itemAt = ({ items }, path) => items.find((item) => item.path === path);
