import { meanOf, zFor } from '../statistics';
import type { AuditPlaytest, TrainedBot } from './audit-playtest';
import { createCensus } from './census';
import { giftOf, PLACEBO, type Evidence, type Verdict } from './evidence';
import { MOST_TREATMENTS_PER_GAME } from './job';
import { createReadings, mergeReadings, type Treatment, type TrialsPlan } from './trials';

/** The first round tries every card alike, and each later one what is still unclear. These are shares of the games. */
const ROUNDS = [0.45, 0.15, 0.2, 0.2];
/** More readings than this of each treatment, in one round, are of no use. */
const ENOUGH_READINGS = 900;
/** Trials begin within this share of a usual game, so that they have time to tell. */
const WINDOW = 0.5;
/** More gifts than one in so many turns would make it another game. Those to a lone side all pull one way. */
const TURNS_PER_TREATMENT = 4;
const FEWEST_PER_GAME = 2;
/** In a later round, the share of the trials that goes to what is unclear. The rest keep the games as they were. */
const FOCUS = 0.8;
/** The chance that a game with nothing wrong gets any finding by luck. */
const FALSE_ALARM = 0.05;

export function startEvidence({ definition, sides }: AuditPlaytest): Evidence {
  const comparisons = definition.cards.length + definition.verbs.length + definition.decks.length + sides;
  return {
    definition,
    sides,
    z: zFor(FALSE_ALARM / (comparisons * ROUNDS.length)),
    baseline: createCensus(),
    restless: createCensus(),
    mirror: createCensus(),
    stock: [],
    readings: createReadings(),
  };
}

export function planTrials(
  { stock, mirror, sides }: Evidence,
  bot: TrainedBot,
  wanted: Treatment[],
): TrialsPlan {
  const turns = meanOf(mirror.lengths);
  const most = sides > 1 ? MOST_TREATMENTS_PER_GAME : FEWEST_PER_GAME;
  const usual = [
    { ...PLACEBO, weight: Math.max(2, Math.sqrt(stock.length)) },
    ...stock.map((item) => giftOf(item)),
  ];
  const weight = Math.max(1, ((FOCUS / (1 - FOCUS)) * usual.length) / Math.max(1, wanted.length));
  const treatments = new Map(
    [...usual, ...wanted.map((treatment) => ({ ...treatment, weight }))].map((one) => [one.key, one]),
  );
  return {
    task: 'trials',
    network: bot.trained.network ?? '',
    treatments: [...treatments.values()],
    perGame: Math.min(most, Math.max(FEWEST_PER_GAME, Math.round(turns / TURNS_PER_TREATMENT))),
    latestTurn: Math.ceil(turns * WINDOW),
  };
}

/** Adds to the readings only between rounds, since the intervals allow for that many looks. */
export async function runRounds(
  playtest: AuditPlaytest,
  evidence: Evidence,
  bot: TrainedBot,
  games: number,
  judge: () => Verdict[],
): Promise<void> {
  for (const [round, share] of ROUNDS.entries()) {
    const wanted = judge().flatMap((verdict) => verdict.wanted ?? []);
    if (wanted.length === 0 && (round > 0 || evidence.stock.length === 0)) return;
    const plan = planTrials(evidence, bot, round === 0 ? [] : wanted);
    if (round === 0) plan.treatments.push(...wanted);
    const open = round === 0 ? plan.treatments.length : new Set(wanted.map(({ key }) => key)).size / FOCUS;
    const needed = ENOUGH_READINGS * Math.max(1, open / plan.perGame);
    const readings = await playtest.trials(
      plan,
      Math.ceil(Math.min(games * share, needed)),
      `round ${round}`,
    );
    if (playtest.isCancelled) return;
    mergeReadings(evidence.readings, readings);
  }
}
