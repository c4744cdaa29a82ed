import { CURVE_METRICS, type CurveMetricId, type Interval } from '../report';
import { around, combinedError, estimateShare, widened, Z_95, zFor, type Paired } from '../statistics';
import { listMetrics, type Group, type MetricInfo } from './catalog';
import type { Comparison, Contender } from './comparison';
import type { Ledger } from './ledger';
import { MAIN } from './line-ups';

export interface ComparedMetric extends MetricInfo {
  before: number;
  after: number;
  /** Of after minus before. All of a report's intervals hold together, 95 times in 100. */
  interval: Interval;
  significant: boolean;
  /** 95%, for this figure alone. */
  after_interval: Interval;
  games: number;
}

/** A 5% chance of any false finding, shared out. Win rates get half, being few and the usual question. */
const FAMILIES: { groups: Group[]; alpha: number }[] = [
  { groups: ['wins'], alpha: 0.025 },
  { groups: ['pacing', 'endings', 'experience'], alpha: 0.0125 },
  { groups: ['verbs', 'cards'], alpha: 0.0125 },
];
const FEWEST_GAMES = 20;
const ROUNDING = 1e-9;

interface Figure {
  before: number;
  after: number;
  /** Standard errors. */
  ofChange: number;
  ofAfter: number;
  games: number;
  /** For `after` alone: among how many pairs of seats it is the widest. */
  pairs?: number;
}

function figureOf(column: Paired | undefined, games: number): Figure | null {
  if (!column?.isMeasured) return null;
  const { before, after } = column;
  return { before, after, ofChange: column.error(-1, 1), ofAfter: column.error(0, 1), games };
}

const least = (columns: Paired[], value: (column: Paired) => number): Paired =>
  columns.reduce((best, column) => (value(column) < value(best) ? column : best));

/** Pairing helps only while the same column is the extreme in both versions. */
function extreme(columns: Paired[], sign: 1 | -1, games: number): Figure {
  const earlier = least(columns, ({ before }) => sign * before);
  const later = least(columns, ({ after }) => sign * after);
  const [first, second] = [earlier.error(1, 0), later.error(0, 1)];
  const apart = earlier === later ? 0 : combinedError(first, second);
  const ofChange = Math.max(apart, earlier.error(-1, 1), later.error(-1, 1));
  return { before: earlier.before, after: later.after, ofChange, ofAfter: second, games };
}

function seatGap(ledger: Ledger, players: number): Figure {
  const seats = Array.from({ length: players }, (_, seat) => ledger.column(`seats.${seat}`));
  const [best, worst] = [extreme(seats, -1, ledger.games), extreme(seats, 1, ledger.games)];
  return {
    before: best.before - worst.before,
    after: best.after - worst.after,
    ofChange: best.ofChange + worst.ofChange,
    ofAfter: best.ofAfter + worst.ofAfter,
    games: ledger.games,
    pairs: (players * (players - 1)) / 2,
  };
}

/** A core verb that only one version has is left out: it could not be used in the other. */
function leastUsedVerb({ base }: Comparison, { definition }: Contender, ledger: Ledger): Figure | null {
  const core = definition.verbs.filter(
    (verb) => verb.core && verb.script.steps.every((step) => step.do !== 'flow' || step.action !== 'concede'),
  );
  const shared = core.filter(({ id }) => base.verbs.some((verb) => verb.id === id));
  return shared.length === 0
    ? null
    : extreme(
        shared.map(({ id }) => ledger.column(`shares.${id}`)),
        1,
        ledger.games,
      );
}

function findFigure(comparison: Comparison, contender: Contender, id: string): Figure | null {
  const { ledgers, curves, setup } = contender;
  const main = ledgers.get(MAIN) as Ledger;
  const mirror = ledgers.get('strong_mirror') ?? main;
  const curved = id.replace(/^fitted\./, '') as CurveMetricId;
  if (CURVE_METRICS.includes(curved)) {
    const needsT = id !== 'lead_changes' && comparison.temperature === null;
    if (id === curved) return needsT ? null : figureOf(curves?.calibrated[curved], mirror.games);
    const figure = figureOf(curves?.fitted?.[curved], mirror.games);
    return figure && { ...figure, ofAfter: combinedError(figure.ofAfter, curves?.fitErrors?.[curved] ?? 0) };
  }
  if (id === 'baseline_vs_random' || id === 'strong_vs_baseline') {
    const ledger = ledgers.get(id) as Ledger;
    return figureOf(ledger.column('first_bot'), ledger.games);
  }
  if (id === 'action_usage') return mirror.games > 0 ? leastUsedVerb(comparison, contender, mirror) : null;
  if (id === 'decision_density') return figureOf(mirror.column(id), mirror.games);
  if (main.games === 0) return null;
  if (id === 'seat_gap' || id === 'first_player_advantage') return seatGap(main, setup.players);
  return figureOf(
    id.startsWith('endings.') ? main.ending(id.slice('endings.'.length)) : main.column(id),
    main.games,
  );
}

/** 95%, for the later version's figure alone. */
function intervalAfter({ unit }: MetricInfo, { after, ofAfter, games, pairs = 1 }: Figure): Interval {
  if (unit === 'share') return estimateShare(after, ofAfter * ofAfter * games, games).interval;
  const reach = widened(pairs > 1 ? zFor(0.05 / pairs) : Z_95, games) * ofAfter;
  return [Math.max(0, after - reach), Math.min(unit === 'number' ? Infinity : 1, after + reach)];
}

/** Every figure of one version beside the base's. Cards and verbs that neither ever used are left out. */
export function measure(comparison: Comparison, contender: Contender, isIdentical = false): ComparedMetric[] {
  const reasons = contender.ledgers.get(MAIN)?.reasonsMet;
  const listed = listMetrics([comparison.base, contender.definition], comparison.lineUps, reasons);
  const found = listed.flatMap((info) => {
    const figure = findFigure(comparison, contender, info.id);
    const isIdle = info.group === 'cards' && figure?.before === 0 && figure.after === 0;
    return figure && !isIdle ? { info, figure } : [];
  });
  // Every other version is another chance of a false finding.
  const versions = Math.max(1, comparison.otherVersions);
  const zs = FAMILIES.map(({ groups, alpha }) =>
    zFor(alpha / versions / Math.max(1, found.filter(({ info }) => groups.includes(info.group)).length)),
  );
  return found.map(({ info, figure }) => {
    const { before, after, ofChange, games } = figure;
    const z = zs[FAMILIES.findIndex(({ groups }) => groups.includes(info.group))];
    // A share of none or all has no spread to measure, and is still not certain.
    const floor = info.unit === 'share' && ofChange === 0 && !isIdentical ? 3 / games : 0;
    const reach = Math.max(widened(z, games) * ofChange, floor);
    return {
      ...info,
      before,
      after,
      interval: around(after - before, reach).interval,
      significant: games >= FEWEST_GAMES && Math.abs(after - before) > reach + ROUNDING,
      after_interval: intervalAfter(info, figure),
      games,
    };
  });
}
