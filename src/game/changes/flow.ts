import type { Script, Verb } from '../definition';
import {
  changeAt,
  compareEntries,
  compareFields,
  differs,
  forBots,
  reworded,
  ruleChange,
  type Change,
  type Pair,
  type ChangedPart,
} from './compare';
import { listLeaves, valueAt, type Version } from './version';
import { WITNESS } from './witness';

const HINTS = { category: 'the category for bots', core: 'being a core verb' };

export function compareVerbs(pair: Pair): Change[] {
  const { before, after } = pair;
  const switchedIn =
    (other: Version, state: string) =>
    (_: Verb, { path, subject, witnesses }: ChangedPart<Verb>) =>
      valueAt(other, path) === undefined
        ? undefined
        : ruleChange(`${path}.enabled`, `${subject} is switched ${state}.`, witnesses());
  return compareEntries<Verb>(pair, {
    section: 'action_definitions',
    noun: 'verb',
    entries: ({ verbs }) => verbs,
    witnesses: ({ id }) => [WITNESS.verb(id)],
    added: switchedIn(before, 'on'),
    removed: switchedIn(after, 'off'),
    changed([old, verb], place) {
      const recipe = differs([old.offer, old.script], [verb.offer, verb.script]);
      // A preset's own condition is compiled into `requires`, and is told with its recipe.
      const { requires } = recipe && !listLeaves(before, after, `${place.path}.requires`) ? old : verb;
      return [
        ...(recipe ? [changeAt(place, reworded(pair, place.subject, place.path))] : []),
        ...compareFields(pair, place, [old, { ...verb, requires }], {
          phase_types: 'the list of phases',
          requires: 'the condition',
          play_costs: 'the cost',
          uses_per_turn: 'the limit per turn',
        }),
        ...compareFields(pair, place, [old, verb], HINTS).map(forBots),
      ];
    },
  });
}

export function compareScript(
  pair: Pair,
  subject: string,
  owner: string,
  was: Script,
  now: Script,
): Change[] {
  if (!differs(was, now)) return [];
  const witnesses = [was, now].map(({ path }) => WITNESS.script(owner, path));
  return [ruleChange(now.path, reworded(pair, subject, was.path, now.path), witnesses)];
}

export const comparePhases = (pair: Pair): Change[] =>
  compareEntries(pair, {
    section: 'phases',
    noun: 'phase',
    entries: ({ phases }) => phases,
    order: 'The phases now go',
    changed: ([old, phase], place) => [
      ...compareFields(pair, place, [old, phase], { automatic: 'automatic' }),
      ...compareScript(pair, `At the start of ${phase.label}`, phase.id, old.on_enter, phase.on_enter),
      ...compareScript(pair, `At the end of ${phase.label}`, phase.id, old.on_exit, phase.on_exit),
    ],
  });

export const compareTriggers = (pair: Pair): Change[] =>
  compareEntries(pair, {
    section: 'triggers',
    noun: 'rule',
    entries: ({ triggers }) => triggers,
    witnesses: ({ id, script }) => [WITNESS.script(id, script.path)],
  });

export const compareEndings = (pair: Pair): Change[] =>
  compareEntries(pair, {
    section: 'endings',
    noun: 'ending',
    entries: ({ endings }) => endings,
    witnesses: ({ id }) => [WITNESS.ending(id)],
    order: 'The endings now go',
  });
