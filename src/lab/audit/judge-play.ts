import { NO_SIDE } from '../../sim/tally';
import { sumOf } from '../math';
import { distributionOf } from '../statistics';
import { listed, roundedPercent } from '../figures';
import { shareFigure, weigh, type Evidence, type Verdict } from './evidence';
import type { Finding } from './report';
import type { Stop } from './stops';

/** More games than this must surely stall, or drag on. */
const TOLERATED_STALLS = 0.02;
const TOLERATED_BASELINE_STALLS = 0.05;
/** A lucky deal may end a game at once, but surely no more of them than this. */
const TOLERATED_UNPLAYED = 0.1;
const STALLING = {
  kind: 'endless_game',
  subject: 'turn_limit',
  label: 'Games that stall',
  path: 'endings',
} as const;
/** A game drags when it lasts this many times the median. */
const DRAG = 4;
/** Between two sides: a seat is reported at 60% of the wins, once it surely has more than 55%. */
const NOTABLE_EDGE = 0.1;
const SURE_EDGE = 0.05;
/** An edge that Baseline does not share may come from one way of playing, so it must be larger. */
const LONE_EDGE = 0.15;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

function describeStop(
  { definition }: Evidence,
  { cause, subject, partners, path, fault }: Stop,
): [string, string] {
  const { cards, verbs, triggers, phases } = definition;
  const named = path.startsWith('cards.') ? cards : [...verbs, ...triggers, ...phases, ...cards];
  const label = named.find(({ id }) => id === subject)?.label ?? subject;
  if (cause === 'fault') return [label, `${label} stops the game: ${fault?.cause}`];
  const company = partners.length > 0 ? `, with ${listed(partners)},` : '';
  return [label, `${label}${company} can go on for ever within one turn.`];
}

/** One game that loops or breaks is proof, so these need no statistics. */
function judgeLoops(evidence: Evidence): Finding[] {
  const { baseline, restless, mirror, z } = evidence;
  const runs = [
    ['Trained bots', mirror],
    ['Baseline bots', baseline],
    ['Bots that never end a turn by choice', restless],
  ] as const;
  const stops = new Map(runs.toReversed().flatMap(([, census]) => [...census.stops]));
  return [...stops.values()]
    .filter(({ cause }) => cause !== 'stall')
    .map((stop) => {
      const met = runs.flatMap(([who, { stops: own, games }]) => {
        const found = own.get(stop.key);
        return found
          ? { example: found.example, figure: shareFigure(`${who}: games stopped`, found.games, games, z) }
          : [];
      });
      const share = Math.max(...met.map(({ figure }) => figure.value));
      const [label, fact] = describeStop(evidence, stop);
      return {
        kind: stop.cause === 'fault' ? 'rule_fault' : 'endless_game',
        subject: stop.subject,
        label,
        message: `${fact} That stopped up to ${roundedPercent(share)} of the bots’ games.`,
        severity: 0.9 + share / 10,
        path: stop.path,
        evidence: met.map(({ figure }) => figure),
        examples: met.slice(0, 2).map(({ example }) => example),
      };
    });
}

/** Trained bots are taught to finish, so their games can end well under rules that let any other player stall. */
function judgeBaselineStalls({ baseline, definition, z }: Evidence): Finding[] {
  const capped = baseline.stops.get('turn_limit');
  const figure = shareFigure('Unfinished games between Baseline bots', capped?.games ?? 0, baseline.games, z);
  if (!capped || figure.interval[0] <= TOLERATED_BASELINE_STALLS) return [];
  const message = `${roundedPercent(figure.value)} of games between Baseline bots had not ended after ${definition.limits.turns} turns. Better play may finish them, but nothing forces an ending.`;
  return [
    {
      ...STALLING,
      message,
      severity: 0.2 + figure.value * 0.2,
      evidence: [figure],
      examples: [capped.example],
    },
  ];
}

function judgeStalls({ mirror, definition, z }: Evidence): Finding[] {
  const capped = mirror.stops.get('turn_limit');
  const median = distributionOf(mirror.lengths)?.median ?? Infinity;
  const dragged = sumOf(mirror.lengths, ([turns, games]) => (turns > DRAG * median ? games : 0));
  const cappedFigure = shareFigure(
    `Games unfinished after ${definition.limits.turns} turns`,
    capped?.games ?? 0,
    mirror.games,
    z,
  );
  const slowFigure = shareFigure(
    `Games unfinished, or over ${DRAG * median} turns`,
    dragged + (capped?.games ?? 0),
    mirror.games,
    z,
  );
  if (slowFigure.interval[0] <= TOLERATED_STALLS) return [];
  const isCapped = cappedFigure.interval[0] > TOLERATED_STALLS;
  const figure = isCapped ? cappedFigure : slowFigure;
  const message = isCapped
    ? `${roundedPercent(figure.value)} of games between trained bots had not ended after ${definition.limits.turns} turns. Nothing forces an ending.`
    : `${roundedPercent(figure.value)} of games between trained bots stall: they last over ${DRAG} times the usual ${median} turns.`;
  const example = capped?.example ?? mirror.longest;
  const severity = (isCapped ? 0.6 : 0.3) + figure.value * 0.4;

  return [
    {
      ...STALLING,
      message,
      severity,
      evidence: [figure],
      examples: example ? [example] : [],
    },
  ];
}

function judgeUnplayed({ baseline, restless, mirror, definition, z }: Evidence): Finding[] {
  const runs = [baseline, restless, mirror];
  const all = sumOf(runs, ({ games }) => games);
  return [...new Map(runs.flatMap(({ unplayed }) => [...unplayed]))].flatMap(([reason, { example }]) => {
    const games = sumOf(runs, ({ unplayed }) => unplayed.get(reason)?.games ?? 0);
    const figure = shareFigure('Games that end before a move', games, all, z);
    if (games < all && figure.interval[0] <= TOLERATED_UNPLAYED) return [];
    const index = definition.endings.findIndex(({ id }) => id === reason);
    const label = definition.endings[index]?.label ?? 'The setup';
    return {
      kind: 'rule_fault',
      subject: reason,
      label,
      message: `${roundedPercent(figure.value)} of games end before a move is made${index < 0 ? '' : `, by the ending “${label}”`}. Check the starting values, the setup and the ending’s condition.`,
      severity: 0.9 + figure.value / 10,
      path: index < 0 ? 'setup' : `endings.${index}`,
      evidence: [figure],
      examples: [example],
    };
  });
}

export const judgeEndings = (evidence: Evidence): Verdict => ({
  findings: [
    ...judgeUnplayed(evidence),
    ...judgeLoops(evidence),
    ...[...judgeStalls(evidence), ...judgeBaselineStalls(evidence)].slice(0, 1),
  ],
});

/** Each side's share of the games that had one winner. `isUnclear` asks for more mirror games. */
export function judgeSeats({
  mirror,
  baseline,
  sides,
  definition,
  z,
}: Evidence): Verdict & { isUnclear: boolean } {
  const decided = sumOf(mirror.wins, ([side, wins]) => (side === NO_SIDE ? 0 : wins));
  if (sides < 2 || decided === 0) return { isUnclear: false };
  const fair = 1 / sides;
  const spread = Math.sqrt(fair * (1 - fair));
  const who = (side: number): string =>
    `${ORDINALS[side]} player${definition.players.sides === 'teams' ? '’s team' : ''}`;
  const figures = Array.from({ length: sides }, (_, side) =>
    shareFigure(`Wins of the ${who(side)}`, mirror.wins.get(side) ?? 0, decided, z),
  );
  const shares = figures.map(({ value }) => value);
  const test = (edge: number): string =>
    weigh(
      { value: edge, error: spread / Math.sqrt(decided), games: decided },
      2 * spread * NOTABLE_EDGE,
      2 * spread * SURE_EDGE,
      z,
    );
  const [best, worst] = [Math.max(...shares), Math.min(...shares)];
  // Among three or more, one seat can be left behind without any other standing out.
  const answers = [test(best - fair), test(fair - worst)];
  if (!answers.includes('yes')) return { isUnclear: answers.includes('unclear') };
  const isAhead = answers[0] === 'yes';
  const side = shares.indexOf(isAhead ? best : worst);
  const examples = isAhead ? mirror.examples.get(side) : mirror.examples.get(shares.indexOf(best));
  const remark = {
    subject: `seat_${side}`,
    label: `The ${who(side)}`,
    message: `The ${who(side)} wins ${isAhead ? '' : 'only '}${roundedPercent(shares[side])} of decided games between equal bots, where ${roundedPercent(fair)} would be fair.`,
    path:
      definition.setup.steps.length === 0 && definition.round_setup.steps.length > 0
        ? 'round_setup'
        : 'setup',
    evidence: figures,
    examples: examples ?? [],
  };
  const plain = shareFigure(
    `Wins of the ${who(side)} between Baseline bots`,
    baseline.wins.get(side) ?? 0,
    sumOf(baseline.wins, ([, wins]) => wins),
    z,
  );
  remark.evidence.push(plain);
  const severity = Math.min(0.89, 0.2 + (Math.abs(shares[side] - fair) / (2 * spread)) * 1.5);
  const edgeOf = (share: number): number => (isAhead ? share - fair : fair - share) / (2 * spread);
  if (edgeOf(plain.value) >= NOTABLE_EDGE || edgeOf(shares[side]) >= LONE_EDGE)
    return { findings: [{ ...remark, kind: 'seat_advantage', severity }], isUnclear: false };
  const message = `${remark.message} Between Baseline bots it is ${roundedPercent(plain.value)}, so this may come from how the trained bots play.`;
  return { doubts: [{ ...remark, kind: 'unsettled', message }], isUnclear: false };
}
