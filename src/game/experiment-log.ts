import { withoutUndefined } from '../fx/json';
import { describeChanges } from './changes';
import { applyLeaves, comparable, findLeaves, findMismatch, withRecordsOf } from './changes/leaves';
import { openVersion } from './changes/version';
import type { Draft } from './draft';
import { authoredOnly } from './edits/authored';
import { hashOf } from './hash';
import { readRecords, type Experiment, type Threshold } from './records';

/** Each experiment gets a seed of its own, so that it is not judged on the games that suggested it. */
const FRESH_SEEDS = 1000;

export type Proposal = Pick<Experiment, 'hypothesis' | 'thresholds' | 'settings'>;

const sealOf = ({ hypothesis, part, edits, thresholds, settings }: Omit<Experiment, 'seal'>): string =>
  hashOf({ hypothesis, part, edits, thresholds, settings });

/** Whether what was locked before the run has been edited since. */
export const isTampered = (experiment: Experiment): boolean => experiment.seal !== sealOf(experiment);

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
  return {
    part: rules ? 'rules' : 'bots',
    edits: findLeaves(comparable(before), comparable(after)).filter(
      ({ path }) => path !== 'label',
    ) as Experiment['edits'],
    changes: changes.map(({ path, summary }) => ({ path, summary })),
  };
}

function checkThreshold({ metric, min, max }: Threshold): void {
  if (min === undefined && max === undefined)
    throw new Error(`The threshold on ${metric} needs a least or a greatest value.`);
  if ((min ?? -Infinity) > (max ?? Infinity))
    throw new Error(`No value can meet the threshold on ${metric}.`);
}

/** Locks the proposal. `draft` is `after`, with the records of `game` and the new entry. */
export function beginExperiment(
  game: Draft,
  { before, after }: { before: Draft; after: Draft },
  proposal: Proposal,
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
  fields: Pick<Experiment, 'result' | 'decision' | 'notes' | 'version'>,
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

/** Puts back every field that the experiment changed. Refuses if one has been changed again. */
export function revertExperiment(draft: Draft, id: number): Draft {
  const { edits } = experimentIn(draft, id);
  const game = comparable(draft);
  const stray = findMismatch(game, edits, 'after');
  if (stray && findMismatch(game, edits, 'before')) {
    throw new Error(`${stray.path} has changed since experiment ${id}. Revert the later change first.`);
  }
  return amendExperiment(applyLeaves(authoredOnly(draft), edits, 'before'), id, { decision: 'reverted' });
}
