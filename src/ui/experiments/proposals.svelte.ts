import { SvelteMap } from 'svelte/reactivity';
import type { Draft } from '../../game/draft';
import type { ExperimentPlan } from '../../game/experiment-log';
import type { Threshold } from '../../game/records';
import type { ExperimentHints } from '../../lab/document/document';
import { remembered } from '../game/remembered.svelte';
import { compareFormOf, LADDER } from '../lab/compare-form.svelte';
import { labHref } from '../lab/pages';
import { navigate } from '../router.svelte';

export const ANY_GAME_HAS = 'turns_per_player';

export interface Pair {
  before: Draft;
  after: Draft;
}

interface ProposalFields {
  /** One number, or the edits since a version. */
  kind: 'number' | 'edits';
  path: string;
  value: number | null;
  since: string;
  hypothesis: string;
  method: ExperimentPlan['settings']['method'];
  thresholds: Threshold[];
}

const blank = (): ProposalFields => ({
  kind: 'number',
  path: '',
  value: null,
  since: '',
  hypothesis: '',
  method: 'diff',
  thresholds: [{ metric: ANY_GAME_HAS, of: 'after' }],
});

/** What the designer has written so far. It stays until it is locked or cancelled. */
export const proposalOf = (gameId: string): ProposalFields => remembered(gameId, 'experiment', blank());

/** By game. */
export const handed = new SvelteMap<string, Pair>();

export function clearProposal(gameId: string): void {
  Object.assign(proposalOf(gameId), blank());
}

/** Opens the form for a new experiment on this change. Nothing is edited until that is locked. */
export function propose(
  id: string,
  pair: Pair,
  { hypothesis, metric, of = 'after', target, players, bot = LADDER, rival }: ExperimentHints = {},
): void {
  handed.set(id, pair);
  if (hypothesis) proposalOf(id).hypothesis = hypothesis;
  if (metric)
    proposalOf(id).thresholds = [
      { metric, of, min: target?.min ?? undefined, max: target?.max ?? undefined },
    ];
  Object.assign(compareFormOf(id, 'experiment'), { players, bot, rival });
  navigate(labHref(id, 'experiments', 'new'));
}
