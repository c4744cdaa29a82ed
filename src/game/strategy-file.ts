import { itemOf } from '../fx/fields';
import { isObject, joinPath, show, withoutUndefined } from '../fx/json';
import { createBuild, forgiving, named, placeAt, type Build } from './build';
import type { Definition, Strategy, StrategyRule } from './definition';
import { RULE_FIELDS } from './format/entries';
import { salvage } from './format/salvage';
import { SECTIONS, type StrategySource } from './format/sections';
import { emptyLabels } from './labels';
import { findBrokenLimit } from './limits';
import { compileFields } from './parts/fields';
import { errorAt, hasErrors, type Problem } from './problems';
import { readTrained } from './trained-file';

function compileRule(build: Build, rule: StrategySource['rules'][number], path: string): StrategyRule {
  const { choice, card, ability, ...checked } = rule;
  const { design: designs, verb: verbs } = build.labels;
  const absent = (key: string, id: string): void => {
    const kind = key === 'choice' && build.labels.deleted.verb.has(id) ? 'verb' : 'design';
    const { name, hint } = build.describeMissing(kind, id);
    const noun = kind === 'verb' ? kind : 'card';
    build.warn(`${path}.${key}`, `This game has no ${noun} ${name}, so this rule never matches.${hint}`);
  };

  if ((rule.verb === undefined) === (choice === undefined))
    build.error(path, 'A rule needs either "verb" or "choice".');
  const { values } = compileFields(RULE_FIELDS, checked, { ...placeAt(build, path), forBots: true });
  if (choice !== undefined && !designs.has(choice) && !verbs.has(choice)) absent('choice', choice);
  if (card !== undefined && !designs.has(card)) absent('card', card);
  return withoutUndefined({ ...values, choice, card, ability });
}

/** A rule that no longer fits its game is left out, with one warning for all that have the same fault. */
function soundRules(build: Build, source: StrategySource, path: string): StrategyRule[] {
  const faults = new Map<string, string[]>();
  const rules = source.rules.flatMap((rule, index) => {
    let fault: { at: string; message: string } | undefined;
    const lenient = forgiving(build, (at, message) => (fault ??= { at, message }));
    const compiled = compileRule(lenient, rule, joinPath(path, `rules.${index}`));
    if (!fault) return compiled;
    faults.set(fault.message, [...(faults.get(fault.message) ?? []), fault.at]);
    return [];
  });
  for (const [message, paths] of faults) {
    const skipped = paths.length > 1 ? `this rule and ${paths.length - 1} more like it` : 'this rule';
    build.warn(paths[0], `${message} The strategy skips ${skipped}.`);
  }
  return rules;
}

/** One of a game's own strategies, whose rules never keep the game from being played. */
export const compileOwnStrategy = (
  build: Build,
  source: StrategySource,
  id: string,
  path: string,
): Strategy => strategyOf(build, source, id, path, soundRules(build, source, path));

function strategyOf(
  build: Build,
  source: StrategySource,
  id: string,
  path: string,
  rules: StrategyRule[],
): Strategy {
  const trained = source.trained && readTrained(build, source.trained, joinPath(path, 'trained'));
  return { ...named(id, source), rules, ...(trained && { trained }) };
}

function buildAround(definition: Definition): Build {
  const labels = emptyLabels();
  const { zones, trackers, cards, options, phases, verbs, endings } = definition;
  const lists = {
    zone: zones,
    tracker: trackers,
    design: cards,
    option: options,
    phase: phases,
    verb: verbs,
    ending: endings,
  };
  for (const [kind, list] of Object.entries(lists)) {
    for (const { id, label } of list) labels[kind as keyof typeof lists].set(id, label);
  }
  return createBuild(labels);
}

/** Reads a strategy file for a game. A rule about a card that the game lacks is only a warning. */
export function compileStrategy(
  json: unknown,
  definition: Definition,
  id = 'strategy',
): { strategy: Strategy | null; problems: Problem[] } {
  const refusal = isObject(json)
    ? findBrokenLimit(json)
    : errorAt('', `A strategy is an object with "rules", not ${show(json)}.`);
  if (refusal) return { strategy: null, problems: [refusal] };
  const build = buildAround(definition);
  const source = salvage(itemOf(SECTIONS.strategies)!, json, '', build) as StrategySource | undefined;
  const rules = source?.rules.flatMap((rule, index) => compileRule(build, rule, `rules.${index}`)) ?? [];
  const strategy = source ? strategyOf(build, source, id, '', rules) : null;
  return { strategy: hasErrors(build.problems) ? null : strategy, problems: build.problems };
}
