// Parts of a game that are well formed, and yet change nothing.
import { show } from '../../fx/json';
import type { Build } from '../build';
import type { GameRules } from '../definition';
import type { GameSource } from '../format/sections';
import { idsOf, inRules, type Contents } from '../format/visit';
import { allSteps, bodiesOf, type Step } from '../steps';
import { allScripts } from '../walk-steps';

function isIdle(step: Step): boolean {
  switch (step.do) {
    case 'adjust':
      return step.add === 0;
    case 'create':
      return step.count === 0;
    case 'move':
      return typeof step.cards === 'object' && step.cards.count === 0;
    case 'watch':
      return step.kind === 'trigger' ? step.steps.every(isIdle) : step.kind === 'modifier' && step.add === 0;
    case 'if':
    case 'repeat':
    case 'for_each':
      return bodiesOf(step).every(({ steps }) => steps.every(isIdle));
    default:
      return false;
  }
}

function checkIdleAbilities(build: Build, { cards }: GameRules): void {
  for (const { script } of new Set(cards.flatMap(({ abilities }) => abilities))) {
    if (script.steps.length > 0 && script.steps.every(isIdle))
      build.warn(
        script.path,
        'This ability does nothing: each of its effects is empty, or has an amount of 0.',
      );
  }
}

/** The ids that are mentioned more often than in `writes`. */
function readIds(mentions: string[], writes: string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const id of mentions) counts.set(id, (counts.get(id) ?? 0) + 1);
  for (const id of writes) counts.set(id, (counts.get(id) ?? 0) - 1);
  return new Set(mentions.filter((id) => (counts.get(id) ?? 0) > 0));
}

const modifiedAttribute = (step: Step): string[] =>
  step.do === 'watch' && step.kind === 'modifier' && step.attribute !== undefined ? [step.attribute] : [];

function checkModifiers(build: Build, rules: GameRules, contents: Contents): void {
  const read = readIds(idsOf(contents, 'attribute'), contents.steps.flatMap(modifiedAttribute));
  for (const { path, steps } of allScripts(rules)) {
    for (const id of new Set(allSteps(steps).flatMap(modifiedAttribute))) {
      if (read.has(id) || build.labels.attribute.has(id)) continue;
      const { name, hint } = build.describeMissing('attribute', id);
      build.warn(path, `This changes the attribute ${name}, which no card has and no rule reads.${hint}`);
    }
  }
}

/** A step that names its result reads the tracker too, since the result is the change that the bounds allowed. */
const changedTracker = (step: Step): string[] =>
  (step.do === 'adjust' && step.as === undefined) || (step.do === 'watch' && step.kind === 'modifier')
    ? [step.tracker ?? []].flat()
    : [];

function checkTrackersAreRead(build: Build, { trackers }: GameSource, contents: Contents): void {
  const read = readIds(idsOf(contents, 'tracker'), contents.steps.flatMap(changedTracker));
  for (const [id, { notes, resource }] of Object.entries(trackers)) {
    if (!read.has(id) && !notes && !resource)
      build.warn(
        `trackers.${id}`,
        `No rule reads ${show(build.label('tracker', id))}: no cost, condition, ending or score depends on it. If it is only there to be seen, say so in its notes.`,
      );
  }
}

export function checkIdleParts(build: Build, rules: GameRules, source: GameSource): void {
  const contents = inRules(rules);
  checkIdleAbilities(build, rules);
  checkModifiers(build, rules, contents);
  checkTrackersAreRead(build, source, contents);
}
