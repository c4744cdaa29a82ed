import { entriesOf } from '../../fx/json';
import type { Draft } from '../draft';
import { asList, asObject } from '../edits/keys';

export interface Need {
  /** The top-level key of the game that meets it. */
  section: string;
  label: string;
  isMet: boolean;
}

/** What every game needs, in the order in which to add it. Empty once the game has all its rules. */
export function checklistOf(draft: Draft): Need[] {
  const { action_definitions: verbs, phases, endings, scoring } = draft;
  const has = (section: string): boolean => entriesOf(draft[section]).length > 0;
  const hasTurn =
    verbs == null ||
    entriesOf(verbs).some(([, verb]) => asObject(verb).enabled !== false) ||
    asList(phases).some((phase) => asList(asObject(phase).on_enter).length > 0);
  const results = asList(endings).map((ending) => asObject(ending).result ?? 'highest_score');
  const needsScore = results.length === 0 || results.includes('highest_score');
  const rules = [
    { section: 'action_definitions', label: 'Something to do on a turn', isMet: hasTurn },
    { section: 'endings', label: 'An ending', isMet: results.length > 0 },
    {
      section: 'scoring',
      label: 'A way to win',
      isMet: !needsScore || asObject(scoring).score !== undefined,
    },
  ];
  if (rules.every(({ isMet }) => isMet)) return [];
  return [
    { section: 'zones', label: 'Places for cards, such as a deck and a hand', isMet: has('zones') },
    { section: 'cards', label: 'Cards', isMet: has('cards') },
    ...rules,
  ];
}
