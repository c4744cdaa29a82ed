import type { VerbInfo } from '../../sim/arena';
import { IDLE, type Experience } from './experience';
import { sumOf } from '../math';
import type { BotUsage, MatchupId, MatchupReport, PatternId } from '../report';
import { listed, roundedPercent } from '../figures';

const MIN_GAMES = 30;
const STRONG_WINS = 0.6;
/** A verb rarer than this is not part of how a bot plays. */
const IN_USE = 0.01;
const MAX_DEGENERATE_VERBS = 2;
const FLIP = 0.8;
const IDLE_GAMES = 0.25;

export interface PatternEvidence {
  matchups: Record<MatchupId, MatchupReport>;
  usage: readonly BotUsage[];
  verbs: readonly VerbInfo[];
  experience: Experience;
}

const quoted = (verbs: readonly { label: string }[]): string =>
  listed(verbs.map(({ label }) => `"${label}"`));

function degenerateStrongPlay({ matchups, usage }: PatternEvidence): string[] {
  const { games, win_rate } = matchups.strong_vs_random;
  const verbs = usage.find(({ bot }) => bot === 'strong')?.verbs ?? [];
  const used = verbs.filter(({ share }) => share >= IN_USE);
  const ignored = verbs.filter((verb) => verb.share < IN_USE && verb.taken_when_offered !== null);
  const wins = games >= MIN_GAMES && win_rate.value >= STRONG_WINS && win_rate.interval[0] > 0.5;
  if (!wins || used.length > MAX_DEGENERATE_VERBS || ignored.length === 0) return [];
  return [`Strong wins with only ${quoted(used)}, and all but ignores ${quoted(ignored)}.`];
}

/** Random takes whatever it is offered, so only the other bots can show that a verb is not worth taking. */
function deadMechanic({ usage, verbs }: PatternEvidence): string[] {
  const thinkers = usage.filter(({ bot, games }) => bot !== 'random' && games >= MIN_GAMES);
  if (thinkers.length < 2) return [];
  return verbs.flatMap(({ label, category, core }, at) => {
    if (sumOf(thinkers, (bot) => bot.verbs[at].taken) > 0) return [];
    if (usage.some((bot) => bot.verbs[at].taken_when_offered !== null)) {
      return `Neither Baseline nor Strong ever chose "${label}". It may be too weak or too costly, or worth more than their score can see.`;
    }
    // Conceding is such a verb, and is never offered to a bot.
    if (category === 'flow' && !core) return [];
    return `"${label}" could not be taken in any game. Check its phases, its requirements and its cost.`;
  });
}

function seatOrderFlip({ matchups }: PatternEvidence): string[] {
  const names = {
    baseline_mirror: 'between two Baseline bots',
    strong_mirror: 'between two Strong bots',
    strong_vs_baseline: 'between Strong and Baseline',
  };
  for (const [id, name] of Object.entries(names)) {
    const { games, win_rate_by_seat: rates, first_player_win_rate: first } = matchups[id as MatchupId];
    const [asFirst, asSecond] = rates;
    if (games < MIN_GAMES || asFirst === null || asSecond === null) continue;
    if (Math.max(asFirst, asSecond) < FLIP || 1 - Math.min(asFirst, asSecond) < FLIP) continue;
    const share = roundedPercent(Math.max(first.value, 1 - first.value));
    return [
      `Swapping seats swaps the winner: whoever moves ${first.value > 0.5 ? 'first' : 'second'} wins ${share} of games ${name}.`,
    ];
  }
  return [];
}

/** Either curve alone can be flat for reasons of its own, so they must agree. */
function lowImpactLoop({ experience }: PatternEvidence): string[] {
  const { spec, fitted, temperature } = experience;
  if (!spec || !fitted || fitted.games < MIN_GAMES) return [];
  const idle = Math.min(fitted.idleGames, temperature === null ? Infinity : spec.idleGames) / fitted.games;
  if (idle < IDLE_GAMES) return [];
  return [
    `${roundedPercent(idle)} of games last ${IDLE.minTurns} turns or more, most of which barely move the position score.`,
  ];
}

const DETECTORS: Record<PatternId, (evidence: PatternEvidence) => string[]> = {
  degenerate_strong_play: degenerateStrongPlay,
  dead_mechanic: deadMechanic,
  seat_order_flip: seatOrderFlip,
  low_impact_loop: lowImpactLoop,
};

export const findPatterns = (evidence: PatternEvidence): { id: PatternId; message: string }[] =>
  Object.entries(DETECTORS).flatMap(([id, detect]) =>
    detect(evidence).map((message) => ({ id: id as PatternId, message })),
  );
