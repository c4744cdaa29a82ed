import type { VerbInfo } from '../../sim/arena';
import type { Usage, VerbSums } from '../../sim/usage';
import { MATCHUP_PLANS, type Evidence } from './evidence';
import { ratio, sumOf } from '../math';
import { awaited, inapplicable, measured } from './metric';
import type { BotUsage, LADDER_METRICS, MatchupId, MatchupReport, Metric } from '../report';
import { endingsOf, estimateGap, estimateRate, estimateRatio, meanOf, Z_BY_LOOKS } from '../statistics';
import { roundedPercent } from '../figures';

const LADDER_BOTS = ['random', 'baseline', 'strong'];
const MANY_UNDECIDED = 0.1;
const NEVER_OFFERED: VerbSums = { part: 0, partSquared: 0, partByWhole: 0, offered: 0, gamesTaken: 0 };

export function describeMatchup(evidence: Evidence, id: MatchupId): MatchupReport {
  const { tally, z } = evidence.matchups[id];
  const { games, ties, unfinished } = tally;
  const seats = tally.bots[0];
  const firstPlayer = estimateRate(tally.seats[0].wins, games, z, ties + unfinished);
  return {
    id,
    bots: [...MATCHUP_PLANS[id].bots],
    games,
    ties,
    unfinished,
    mean_turns: meanOf(tally.lengths),
    win_rate: estimateRate(
      sumOf(seats, ({ wins }) => wins),
      games,
      z,
      ties + unfinished,
    ),
    win_rate_by_seat: seats.map((seat) =>
      seat.games > 0 ? (seat.wins + seat.undecided / 2) / seat.games : null,
    ),
    first_player_win_rate: firstPlayer,
    first_player_advantage: estimateGap(firstPlayer),
    endings: endingsOf(tally),
  };
}

/** A hand-written engine's verbs are the action types that it offered, and all are core. */
export function verbsMet({ verbs }: Usage): VerbInfo[] {
  const ids = new Set([...verbs.values()].flatMap((ofBot) => [...ofBot.keys()]));
  return [...ids].sort().map((id) => ({ id, label: id, category: null, core: true }));
}

export function describeUsage({ usage, matchups }: Evidence, verbs: readonly VerbInfo[]): BotUsage[] {
  // Usage is pooled over the matchups, so it is looked at as often as any of them.
  const z = Math.max(Z_BY_LOOKS[0], ...Object.values(matchups).map((matchup) => matchup.z));
  return LADDER_BOTS.flatMap((bot) => {
    const actions = usage.actions.get(bot);
    if (!actions) return [];
    const rows = verbs.map(({ id, label, core }) => {
      const sums = usage.verbs.get(bot)?.get(id) ?? NEVER_OFFERED;
      const { value, interval } = estimateRatio(sums, actions, z);
      interval[1] = Math.min(1, interval[1]);
      return {
        id,
        label,
        core,
        taken: sums.part,
        share: value,
        interval,
        taken_when_offered: sums.offered > 0 ? sums.part / sums.offered : null,
        share_of_games: ratio(sums.gamesTaken, actions.games),
      };
    });
    return { bot, games: actions.games, actions: actions.whole, verbs: rows };
  });
}

function measureUsage(usage: readonly BotUsage[], gamesEach: number): Metric {
  const strong = usage.find(({ bot }) => bot === 'strong');
  if (!strong) return awaited('action_usage');
  const core = strong.verbs.filter((verb) => verb.core);
  if (core.length === 0) return inapplicable('action_usage', 'No verb is marked as core.');
  const { label, share } = core.reduce((least, verb) => (verb.share < least.share ? verb : least));
  const bound = (end: 0 | 1): number => Math.min(...core.map(({ interval }) => interval[end]));
  const fact = `Strong's least-used core verb, "${label}", makes up ${roundedPercent(share)} of its actions`;
  const metric = measured('action_usage', { value: share, interval: [bound(0), bound(1)] }, gamesEach, {
    fact,
  });
  return { ...metric, games: strong.games };
}

export function measureLadder(
  matchups: Record<MatchupId, MatchupReport>,
  usage: readonly BotUsage[],
): Record<(typeof LADDER_METRICS)[number], Metric> {
  const rung = (id: 'baseline_vs_random' | 'strong_vs_baseline'): Metric =>
    measured(id, matchups[id].win_rate, matchups[id].games);
  const mirror = matchups.baseline_mirror;
  const first = mirror.first_player_win_rate.value;
  const counted =
    mirror.ties + mirror.unfinished >= MANY_UNDECIDED * mirror.games
      ? ', if a game with no winner counts half'
      : '';
  const fact = `The ${first >= 0.5 ? 'first' : 'second'} player wins ${roundedPercent(Math.max(first, 1 - first))} of games between two Baseline bots${counted}`;
  return {
    baseline_vs_random: rung('baseline_vs_random'),
    strong_vs_baseline: rung('strong_vs_baseline'),
    first_player_advantage: measured('first_player_advantage', mirror.first_player_advantage, mirror.games, {
      fact,
    }),
    action_usage: measureUsage(usage, matchups.strong_vs_random.games),
  };
}
