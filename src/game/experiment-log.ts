import { isObject, own, sameJson, withoutUndefined } from '../fx/json';
import { describeChanges } from './changes';
import {
  applyLeaves,
  comparable,
  findLeaves,
  findMismatch,
  keysOf,
  withRecordsOf,
  type Leaf,
} from './changes/leaves';
import { fingerprintsAlong, followItems } from './changes/list-items';
import { openVersion } from './changes/version';
import type { Draft } from './draft';
import { authoredOnly } from './edits/authored';
import { asList, getAt } from './edits/keys';
import { hashOf } from '../fx/hash';
import { readRecords, type Experiment, type Threshold } from './records';

/** Each experiment gets a seed of its own, so that it is not judged on the games that suggested it. */
const FRESH_SEEDS = 1000;

export type ExperimentPlan = Pick<Experiment, 'hypothesis' | 'thresholds' | 'settings'>;

const sealOf = ({ hypothesis, part, edits, thresholds, settings }: Omit<Experiment, 'seal'>): string =>
  hashOf({ hypothesis, part, edits, thresholds, settings });

/** Whether what was locked before the run has been edited since. */
export const isTampered = (experiment: Experiment): boolean => experiment.seal !== sealOf(experiment);

const editsBetween = (before: Draft, after: Draft): Leaf[] =>
  findLeaves(comparable(before), comparable(after)).filter(({ path }) => path !== 'label');

/**
 * The change from `before` to `after`, made on `game` as it stands, so that the rest of the game is kept.
 * Undefined if the game has neither side's values in the fields that change.
 */
export function changeWithin(
  game: Draft,
  pair: { before: Draft; after: Draft },
): { before: Draft; after: Draft } | undefined {
  if (pair.before === game || pair.after === game) return pair;
  const edits = editsBetween(pair.before, pair.after);
  const now = comparable(game);
  if (edits.some((edit) => hasNoPlace(now, edit))) return undefined;
  const withSide = (side: 'before' | 'after'): Draft => applyLeaves(authoredOnly(game), edits, side);
  if (!findMismatch(now, edits, 'before')) return { before: game, after: withSide('after') };
  return findMismatch(now, edits, 'after') ? undefined : { before: withSide('before'), after: game };
}

/** Whether what held the field, such as its card, has been deleted. */
function hasNoPlace(game: Draft, { path }: Leaf): boolean {
  const keys = keysOf(path);
  const holder = getAt(game, keys.slice(0, -1));
  return Array.isArray(holder) ? !(Number(keys.at(-1)) < holder.length) : !isObject(holder);
}

/** The change as an experiment holds it. Throws, with the reason, for one that cannot be an experiment. */
export function describeTrial(before: Draft, after: Draft): Pick<Experiment, 'part' | 'edits' | 'changes'> {
  const changes = describeChanges(
    openVersion(before, 'The earlier version'),
    openVersion(after, 'The changed version'),
  );
  const [rules, bots] = ['rules', 'bots'].map((part) => changes.find((change) => change.part === part));
  if (rules && bots) {
    throw new Error(
      `This changes both the rules (${rules.path}) and the bots (${bots.path}), so a result could not be put down to either. Make it two experiments.`,
    );
  }
  if (!rules && !bots) throw new Error('Neither the rules nor the bots differ, so there is nothing to test.');
  const changed = comparable(after);
  return {
    part: rules ? 'rules' : 'bots',
    edits: editsBetween(before, after).map((edit) => {
      const items = fingerprintsAlong(changed, edit.path);
      return { ...edit, ...(items.length > 0 && { items }) };
    }),
    changes: changes.map(({ path, summary }) => ({ path, summary })),
  };
}

function checkThreshold({ min, max }: Threshold, index: number): void {
  if (min === undefined && max === undefined)
    throw new Error(`Threshold ${index + 1} needs a least or a greatest value.`);
  if ((min ?? -Infinity) > (max ?? Infinity))
    throw new Error(`No value can meet threshold ${index + 1}: its least is above its greatest.`);
}

/** Locks the proposal. `draft` is `after`, with the records of `game` and the new entry. */
export function beginExperiment(
  game: Draft,
  { before, after }: { before: Draft; after: Draft },
  proposal: ExperimentPlan,
): { draft: Draft; experiment: Experiment } {
  const log = readRecords(game, 'experiments');
  const trial = describeTrial(before, after);
  const hypothesis = proposal.hypothesis.trim();
  if (hypothesis === '') throw new Error('State a hypothesis: what you expect the change to do.');
  if (proposal.thresholds.length === 0)
    throw new Error('Set at least one threshold that the change must meet.');
  proposal.thresholds.forEach(checkThreshold);
  const id = Math.max(0, ...log.map(({ id }) => id)) + 1;
  const locked = {
    id,
    hypothesis,
    ...trial,
    thresholds: proposal.thresholds.map(withoutUndefined),
    settings: withoutUndefined({ ...proposal.settings, seed: proposal.settings.seed ?? FRESH_SEEDS + id }),
  };
  const experiment = { ...locked, seal: sealOf(locked) };
  return { experiment, draft: { ...withRecordsOf(game, after), experiments: [...log, experiment] } };
}

export function experimentIn(draft: Draft, id: number): Experiment {
  const log = readRecords(draft, 'experiments');
  const experiment = log.find((entry) => entry.id === id);
  if (experiment) return experiment;
  throw new Error(
    `There is no experiment ${id}. The log has ${log.map((entry) => entry.id).join(', ') || 'none'}.`,
  );
}

/** All that can be written after the lock. */
export function amendExperiment(
  draft: Draft,
  id: number,
  fields: Pick<Experiment, 'result' | 'decision' | 'notes'>,
): Draft {
  const experiments = readRecords(draft, 'experiments').map((entry) =>
    entry.id === id ? withoutUndefined({ ...entry, ...fields }) : entry,
  );
  return { ...draft, experiments };
}

/** The game on both sides of a logged experiment, found by undoing the later ones. */
export function versionsOf(draft: Draft, id: number): { before: Draft; after: Draft } {
  const { edits } = experimentIn(draft, id);
  const log = readRecords(draft, 'experiments');
  let game = comparable(draft);
  for (const later of log.slice(log.findIndex((entry) => entry.id === id) + 1).reverse()) {
    if (later.decision !== 'reverted' && !findMismatch(game, later.edits, 'after'))
      game = applyLeaves(game, later.edits, 'before');
  }
  const stray = findMismatch(game, edits, 'after');
  if (!stray) return { before: applyLeaves(game, edits, 'before'), after: game };
  if (!findMismatch(game, edits, 'before')) return { before: game, after: applyLeaves(game, edits, 'after') };
  throw new Error(
    `${stray.path} has been edited outside the log, so the versions of experiment ${id} cannot be rebuilt.`,
  );
}

/** A field of an experiment that has been edited since, or whose item in a list cannot be recognised. */
export interface LaterChange extends Leaf {
  now: unknown;
  /** It cannot be put back. */
  isGone: boolean;
}

export type OnLaterChange = 'refuse' | 'keep' | 'overwrite';

/** Objects whose keys have nothing to do with each other. */
const COLLECTION = /^(bots|bots\.strategies|options|trackers|decks|card_types|keywords|.*\.attributes)$/;

/** An experiment that made a collection owns only what it put there, and not what was added later. */
function ownFields(game: Draft, leaf: Leaf): Leaf[] {
  const { path, before, after } = leaf;
  const now = getAt(game, keysOf(path));
  const isShared = COLLECTION.test(path) && isObject(after) && isObject(now) && !sameJson(now, after);
  if (before !== undefined || !isShared) return [leaf];
  return Object.keys(after).flatMap((key) =>
    ownFields(game, { path: `${path}.${key}`, after: own(after, key) }),
  );
}

function planRevert(draft: Draft, id: number): { untouched: Leaf[]; changed: LaterChange[] } {
  const game = comparable(draft);
  const fields = experimentIn(draft, id).edits.flatMap(({ before, after, ...edit }) => {
    const { path, isSure } = followItems(game, edit.path, asList(edit.items).map(String));
    return ownFields(game, { path, before, after }).flatMap((leaf) => {
      const [now, isGone] = [getAt(game, keysOf(leaf.path)), hasNoPlace(game, leaf)];
      const isUntouched = isSure && !isGone && sameJson(now, leaf.after);
      return sameJson(now, leaf.before) ? [] : { ...leaf, now, isGone, isUntouched };
    });
  });
  return {
    untouched: fields.filter(({ isUntouched }) => isUntouched),
    changed: fields.filter(({ isUntouched }) => !isUntouched),
  };
}

export const changedSince = (draft: Draft, id: number): LaterChange[] => planRevert(draft, id).changed;

/** Puts back the fields that the experiment changed, and nothing else. */
export function revertExperiment(draft: Draft, id: number, onLaterChange: OnLaterChange = 'refuse'): Draft {
  const { untouched, changed } = planRevert(draft, id);
  if (changed.length > 0 && onLaterChange === 'refuse') {
    throw new Error(`${changed[0].path} has changed since experiment ${id}. Revert the later change first.`);
  }
  const overwritten = changed.filter(({ isGone }) => !isGone && onLaterChange === 'overwrite');
  const reverted = applyLeaves(authoredOnly(draft), [...untouched, ...overwritten], 'before');
  return amendExperiment(reverted, id, { decision: 'reverted' });
}
