import { nameOfBot, TRAINED } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import { unbuiltCards } from '../../game/unbuilt';
import { errorOf } from '../goals/mirror';
import { REVISIONS } from '../plan';
import type { Status } from '../report';
import { DEFAULT_SEED, SettingsError, type RunControl } from '../settings';
import { around, Z_95 } from '../statistics';
import { Journal, Stopped } from './journal';
import { Judge } from './judge';
import { basisOf, MOST_PROPOSALS } from './plan';
import type { Assessment, BalanceReport, BalanceSettings, BalanceProposal } from './report';
import { flawsIn, isConfirmed, isMeasured, Search, type Offer } from './search';
import { changedIn, nameOf, variablesOf, type Variable } from './variables';
import { Versions, type Trial } from './versions';

function assess(trial: Trial, variables: Variable[], players: number): Assessment {
  const { point, readings, goals } = trial;
  const flaws = new Map(flawsIn(trial).map(({ card, label, isStrong }) => [card, { card, label, isStrong }]));
  return {
    changes: changedIn(variables, point).map((at) => {
      const { path, value } = variables[at];
      return { path, label: nameOf(variables[at]), before: value, after: point[at] };
    }),
    goals,
    figures: Object.fromEntries(
      Object.entries(readings[players].figures).map(([name, sums]) => [
        name,
        around(sums.sum / sums.games, Z_95 * errorOf(sums)),
      ]),
    ),
    flaws: [...flaws.values()],
    doubts: [...new Set(Object.values(readings).flatMap(({ doubts }) => doubts))],
  };
}

/** Searches the given numbers for few and small changes that meet the goals. It does not depend on the workers. */
export async function balance(
  { definition }: { definition: Definition },
  settings: BalanceSettings,
  { onProgress, ...control }: RunControl<BalanceReport> = {},
): Promise<BalanceReport> {
  const { draft, vary, resume, proposals: most = MOST_PROPOSALS, seed = DEFAULT_SEED } = settings;
  if (!(Number.isInteger(most) && most >= 1 && most <= MOST_PROPOSALS))
    throw new SettingsError(`Balance offers from 1 to ${MOST_PROPOSALS} proposals, not ${most}.`);
  const variables = variablesOf(draft, vary);
  const journal = new Journal(
    basisOf(definition, settings),
    { ...control, onProgress: (progress) => onProgress?.(progress, () => report('running')) },
    resume,
  );
  const unbuilt = unbuiltCards(draft, definition);
  const judge = new Judge(definition, { ...settings, unbuilt }, control, journal);
  const versions = new Versions(definition, draft, variables, judge, journal);
  const search = new Search(variables, judge, versions, journal);

  function report(status: Status): BalanceReport {
    const isComplete = status === 'complete';
    const first = versions.trials.at(0);
    const start = first ? assess(first, variables, judge.counts[0]) : null;
    const soFar = first && !isComplete && search.offers.length === 0 && search.compromise;
    const offers: Offer[] = soFar ? [{ trial: soFar }] : search.offers;
    const proposals = offers.map(({ trial, favours }): BalanceProposal => ({
      met: isConfirmed(trial),
      ...assess(trial, variables, judge.counts[0]),
      favours,
    }));
    const isUnjudged = first && !isMeasured(first);
    const { played } = journal.progress;
    return {
      met: proposals.at(0)?.met ?? (first !== undefined && isConfirmed(first)),
      changes: proposals.at(0)?.changes ?? [],
      goals: (proposals.at(0) ?? start)?.goals ?? judge.resultsOf({}),
      start,
      proposals,
      obstacles: search.obstacles,
      unjudged: isUnjudged ? (start?.doubts ?? []) : [],
      players: judge.counts,
      bot: settings.bot ? nameOfBot(settings.bot) : TRAINED,
      decks: definition.decks.map(({ id, label }) => ({ id, label })),
      versions: versions.played,
      stage: isComplete ? 'done' : search.stage,
      ...(!isComplete && { checkpoint: journal.checkpoint }),
      status,
      progress: isComplete ? { played, planned: played } : journal.progress,
      seed,
      revisions: REVISIONS,
    };
  }

  try {
    await search.run(most);
  } catch (error) {
    if (error instanceof Stopped) return report('cancelled');
    throw error;
  }
  return report('complete');
}
