import type { Ending, Phase, Script, Trigger, Verb } from '../definition';
import {
  compareFields,
  compareLists,
  differs,
  quoted,
  reworded,
  ruleChange,
  type Change,
  type Pair,
} from './compare';
import { listLeaves, valueAt, type Version } from './version';
import { WITNESS } from './witness';

const HINTS = { category: 'the category for bots', core: 'being a core verb' };

export function compareVerbs(pair: Pair): Change[] {
  const { before, after } = pair;
  const pathOf = ({ id }: Verb): string => `action_definitions.${id}`;
  const toggled = (other: Version, switched: string, whole: (path: string) => string) => (verb: Verb) => {
    const path = pathOf(verb);
    const isSwitched = valueAt(other, path) !== undefined;
    const summary = `The verb ${verb.label} is ${isSwitched ? `switched ${switched}.` : whole(path)}`;
    return [ruleChange(isSwitched ? `${path}.enabled` : path, summary, [WITNESS.verb(verb.id)])];
  };
  return compareLists(before.definition.verbs, after.definition.verbs, {
    added: toggled(before, 'on', (path) => `new: ${quoted(after.summaries[path])}`),
    removed: toggled(after, 'off', () => 'removed.'),
    changed(old, verb) {
      const witnesses = [WITNESS.verb(verb.id)];
      const place = { path: pathOf(verb), subject: `The verb ${verb.label}`, witnesses: () => witnesses };
      const recipe = differs([old.offer, old.script], [verb.offer, verb.script]);
      return [
        ...(recipe ? [ruleChange(place.path, reworded(pair, place.subject, place.path), witnesses)] : []),
        // A preset's own condition is compiled into `requires`, and is told with its recipe.
        ...compareFields(
          pair,
          place,
          [
            old,
            recipe && !listLeaves(before, after, `${place.path}.requires`)
              ? { ...verb, requires: old.requires }
              : verb,
          ],
          {
            phase_types: 'the list of phases',
            requires: 'the condition',
            play_costs: 'the cost',
            uses_per_turn: 'the limit per turn',
          },
        ),
        ...compareFields(pair, place, [old, verb], HINTS).map((change): Change => ({
          ...change,
          part: 'bots',
        })),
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

/** Phases and endings are lists, so their order is a rule too. */
function compareOrder<Item extends Phase | Ending>(path: string, before: Item[], after: Item[]): Change[] {
  const shared = (items: Item[], others: Item[]): string[] =>
    items.filter(({ id }) => others.some((other) => other.id === id)).map(({ id }) => id);
  if (!differs(shared(before, after), shared(after, before))) return [];
  return [ruleChange(path, `The ${path} now go: ${after.map(({ label }) => label).join(', ')}.`, [])];
}

export function comparePhases(pair: Pair): Change[] {
  const [before, after] = [pair.before.definition.phases, pair.after.definition.phases];
  const whole = (phases: Phase[], verb: string) => (phase: Phase) => [
    ruleChange(`phases.${phases.indexOf(phase)}`, `The phase ${phase.label} is ${verb}.`, []),
  ];
  const changes = compareLists(before, after, {
    added: whole(after, 'new'),
    removed: whole(before, 'removed'),
    changed(old, phase) {
      const place = {
        path: `phases.${after.indexOf(phase)}`,
        subject: `The phase ${phase.label}`,
        witnesses: () => [],
      };
      return [
        ...compareFields(pair, place, [old, phase], { automatic: 'automatic' }),
        ...compareScript(pair, `At the start of ${phase.label}`, phase.id, old.on_enter, phase.on_enter),
        ...compareScript(pair, `At the end of ${phase.label}`, phase.id, old.on_exit, phase.on_exit),
      ];
    },
  });
  return [...changes, ...compareOrder('phases', before, after)];
}

export function compareTriggers(pair: Pair): Change[] {
  const change = (trigger: Trigger, summary: (path: string) => string): Change[] => {
    const path = `triggers.${trigger.id}`;
    return [ruleChange(path, summary(path), [WITNESS.script(trigger.id, trigger.script.path)])];
  };
  return compareLists(pair.before.definition.triggers, pair.after.definition.triggers, {
    added: (rule) =>
      change(rule, (path) => `The rule ${rule.label} is new: ${quoted(pair.after.summaries[path])}`),
    removed: (rule) => change(rule, () => `The rule ${rule.label} is removed.`),
    changed: (_, rule) => change(rule, (path) => reworded(pair, `The rule ${rule.label}`, path)),
  });
}

export function compareEndings(pair: Pair): Change[] {
  const [before, after] = [pair.before.definition.endings, pair.after.definition.endings];
  const pathIn = (endings: Ending[], ending: Ending): string => `endings.${endings.indexOf(ending)}`;
  const change = (path: string, ending: Ending, rest: string): Change[] => [
    ruleChange(path, rest, [WITNESS.ending(ending.id)]),
  ];
  const changes = compareLists(before, after, {
    added(ending) {
      const path = pathIn(after, ending);
      return change(path, ending, `The ending ${ending.label} is new: ${quoted(pair.after.summaries[path])}`);
    },
    removed: (ending) => change(pathIn(before, ending), ending, `The ending ${ending.label} is removed.`),
    changed(old, ending) {
      const path = pathIn(after, ending);
      return change(path, ending, reworded(pair, `The ending ${ending.label}`, pathIn(before, old), path));
    },
  });
  return [...changes, ...compareOrder('endings', before, after)];
}
