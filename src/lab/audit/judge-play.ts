import { capitalize } from '../../fx/english';
import { sumOf } from '../math';
import { listed, roundedPercent } from '../figures';
import { fact, gamesWith, type Census } from './census';
import { shareFigure, weigh, type Evidence, type Verdict } from './evidence';
import type { Figure, Finding, FindingKind } from './report';
import type { Stop } from './stops';

/** More games than this must surely stall. */
const TOLERATED_STALLS = 0.02;
const TOLERATED_BASELINE_STALLS = 0.05;
/** A lucky deal may end a game at once, but surely no more of them than this. */
const TOLERATED_UNPLAYED = 0.1;
/** Between two sides: a seat or a deck is reported at 60% of the wins, once it surely has more than 55%. */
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
function judgeStalls({ mirror, baseline, definition, z }: Evidence): Finding[] {
  const runs = [
    { who: 'trained', census: mirror, tolerated: TOLERATED_STALLS, weight: 0.6 },
    { who: 'Baseline', census: baseline, tolerated: TOLERATED_BASELINE_STALLS, weight: 0.2 },
  ];
  const { turns } = definition.limits;
  const findings = runs.flatMap(({ who, census, tolerated, weight }): Finding[] => {
    const capped = census.stops.get('turn_limit');
    const figure = shareFigure(`Games unfinished after ${turns} turns`, capped?.games ?? 0, census.games, z);
    if (!capped || figure.interval[0] <= tolerated) return [];
    return [
      {
        kind: 'endless_game',
        subject: 'turn_limit',
        label: 'Games that stall',
        path: 'endings',
        message: `${roundedPercent(figure.value)} of games between ${who} bots had not ended after ${turns} turns. Nothing forces an ending.`,
        severity: weight + (figure.value * weight) / 2,
        evidence: [figure],
        examples: [capped.example],
      },
    ];
  });
  return findings.slice(0, 1);
}

function judgeUnplayed({ baseline, restless, mirror, definition, z }: Evidence): Finding[] {
  const runs = [baseline, restless, mirror];
  const all = sumOf(runs, ({ games }) => games);
  const prefix = fact.unplayed('');
  const met = runs.flatMap(({ examples }) => [...examples]).filter(([key]) => key.startsWith(prefix));
  return [...new Map(met)].flatMap(([key, example]) => {
    const { reason } = example;
    const games = sumOf(runs, (census) => gamesWith(census, key));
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
  findings: [...judgeUnplayed(evidence), ...judgeLoops(evidence), ...judgeStalls(evidence)],
});

/** A seat or a deck. */
interface Contender {
  /** As in a sentence: "the first player". */
  name: string;
  subject: string;
  path: string;
  won: string;
  /** The games that it took part in and that had one winner. */
  decidedIn: (census: Census) => number;
}

export type Standing = Verdict & { isUnclear: boolean };

/** Whether one of them wins too much or too little. `isUnclear` asks for more mirror games. */
function judgeEdge({ mirror, baseline, sides, z }: Evidence, kind: FindingKind, all: Contender[]): Standing {
  const fair = 1 / sides;
  const spread = Math.sqrt(fair * (1 - fair));
  const winsOf = ({ name, won, decidedIn }: Contender, census: Census, suffix = ''): Figure =>
    shareFigure(`Wins of ${name}${suffix}`, gamesWith(census, won), decidedIn(census), z);
  const figures = all.map((contender) => winsOf(contender, mirror));
  if (sides < 2 || all.length < 2 || figures.some(({ games }) => games === 0)) return { isUnclear: false };
  const shares = figures.map(({ value }) => value);
  // Among three or more, one can be left behind without any other standing out.
  const ends = [Math.max(...shares), Math.min(...shares)].map((share, end) => {
    const edgeOf = (value: number): number => (end === 0 ? value - fair : fair - value) / (2 * spread);
    const at = shares.indexOf(share);
    const { games } = figures[at];
    const edge = { value: edgeOf(share), error: 0.5 / Math.sqrt(games), games };
    return { at, edgeOf, answer: weigh(edge, NOTABLE_EDGE, SURE_EDGE, z) };
  });
  const found = ends.find(({ answer }) => answer === 'yes');
  if (!found) return { isUnclear: ends.some(({ answer }) => answer === 'unclear') };
  const { at, edgeOf } = found;
  const { name, subject, path } = all[at];
  const plain = winsOf(all[at], baseline, ' between Baseline bots');
  const example = mirror.examples.get(all[ends[0].at].won);
  const remark = {
    subject,
    label: capitalize(name),
    message: `${capitalize(name)} wins ${shares[at] > fair ? '' : 'only '}${roundedPercent(shares[at])} of decided games between equal bots, where ${roundedPercent(fair)} would be fair.`,
    path,
    evidence: [...figures, plain],
    examples: example ? [example] : [],
  };
  const severity = Math.min(0.89, 0.2 + edgeOf(shares[at]) * 1.5);
  if (edgeOf(plain.value) >= NOTABLE_EDGE || edgeOf(shares[at]) >= LONE_EDGE)
    return { findings: [{ ...remark, kind, severity }], isUnclear: false };
  const message = `${remark.message} Between Baseline bots it is ${roundedPercent(plain.value)}, so this may come from how the trained bots play.`;
  return { doubts: [{ ...remark, kind: 'unsettled', message }], isUnclear: false };
}

export function judgeFairness(evidence: Evidence): Standing[] {
  const { definition, sides, mirror } = evidence;
  const { setup, round_setup, players } = definition;
  const seats = Array.from({ length: sides }, (_, side): Contender => ({
    name: `the ${ORDINALS[side]} player${players.sides === 'teams' ? '’s team' : ''}`,
    subject: `seat_${side}`,
    path: setup.steps.length === 0 && round_setup.steps.length > 0 ? 'round_setup' : 'setup',
    won: fact.won(side),
    decidedIn: (census) => sumOf(seats, ({ won }) => gamesWith(census, won)),
  }));
  const decks = definition.decks.map(({ id, label }): Contender => ({
    name: `the deck ${label}`,
    subject: id,
    path: `decks.${id}`,
    won: fact.wonWith(id),
    decidedIn: (census) => gamesWith(census, fact.dealt(id)),
  }));
  const dealt = decks.filter(({ decidedIn }) => decidedIn(mirror) > 0);
  return [judgeEdge(evidence, 'seat_advantage', seats), judgeEdge(evidence, 'dominant_strategy', dealt)];
}
