import type { Definition } from '../game/definition';
import type { Outcome } from '../sim/arena';
import { addStop, stopIn, type StopTally, type Tally } from '../sim/tally';
import { count, percent, plural } from './figures';
import { ratio, sumOf } from './math';
import type { Capped, Sentence, Stop } from './report';
import { stopsOf } from './statistics';

/** With a smaller share of games stopped, they are a footnote. */
export const MANY_UNFINISHED = 0.02;

const NOUNS = {
  cards: 'card',
  action_definitions: 'verb',
  triggers: 'rule',
  endings: 'ending',
  phases: 'phase',
  trackers: 'tracker',
  zones: 'zone',
} as const;
const PLACES = new Map([
  ['setup', 'the setup'],
  ['round_setup', 'the setup of a round'],
  ['scoring', 'the scoring'],
  ['card_types', 'a card type'],
  ['keywords', 'a keyword'],
  ['score_state', 'the bots’ score'],
  ['bots', 'the bots’ settings'],
]);

/** Why games were stopped, without the path of the field at fault. */
export const causeOf = ({ fault, detail, reason }: Pick<Stop, 'fault' | 'detail' | 'reason'>): string =>
  fault?.cause ?? (detail || reason);

/** Such as `the card “Leech”`. Undefined for a path that names no part of the game. */
function describePlace(definition: Definition, path: string): string | undefined {
  const [section, id] = path.split('.');
  if (!Object.hasOwn(NOUNS, section)) return PLACES.get(section);
  const key = section as keyof typeof NOUNS;
  const entries: { id: string; label: string }[] = definition[key === 'action_definitions' ? 'verbs' : key];
  const entry = entries.find((other) => other.id === id) ?? entries[Number(id)];
  return entry && `the ${NOUNS[key]} “${entry.label}”`;
}

/** Counts the games of one version, and those of them that a cap or a fault stopped. */
export class StopCounter {
  private games = 0;
  private readonly stops: Tally['stops'] = new Map();
  private readonly definition: Definition;

  constructor(definition: Definition) {
    this.definition = definition;
  }

  add(games: number, stops: Iterable<StopTally>): void {
    this.games += games;
    for (const stop of stops) addStop(this.stops, stop);
  }

  addGame({ outcome, seed }: { outcome: Outcome; seed: number }): void {
    this.add(1, outcome.unfinished ? [stopIn(outcome, seed)] : []);
  }

  report(): Capped {
    const stops = stopsOf(this.stops).map((stop): Stop => {
      const place = describePlace(this.definition, stop.fault?.path ?? '');
      return place ? { ...stop, place } : stop;
    });
    const games = sumOf(stops, (stop) => stop.games);
    return { games, share: ratio(games, this.games), stops };
  }
}

/** When the figures of a run say more about where games were cut off than about the game. */
export const isMostlyStopped = (capped: Capped | undefined): boolean => (capped?.share ?? 0) >= 0.5;

/**
 * How many games were stopped and why, or nothing if none was. `when` begins the sentence, as in "Before the
 * change". A stored report may lack the count.
 */
export function stopSentences(capped: Capped | undefined, when: string): Sentence[] {
  if (!capped || capped.games === 0) return [];
  const { games, share, stops } = capped;
  const [{ place }] = stops;
  const cause = causeOf(stops[0]).replace(/\.?$/, '.');
  const amount = `${count(games)} of ${plural(Math.round(games / share), 'game')} (${percent(share)})`;
  const where = [stops.length > 1 && 'most often', place && `at ${place}`].filter(Boolean).join(' ');
  const text = `${when}, ${amount} ${games === 1 ? 'was' : 'were'} stopped unfinished${where && `, ${where}`}: ${cause}`;
  return [{ about: 'unfinished', tone: share >= MANY_UNFINISHED ? 'bad' : 'note', text }];
}

/** As `stopSentences`, with what follows from them for a trained bot. */
export function trainingStopSentences(capped: Capped | undefined): Sentence[] {
  const text =
    'With so many games stopped, the bot’s strength cannot be measured. Mend the rules, and train again.';
  const advice: Sentence[] = isMostlyStopped(capped) ? [{ about: 'unfinished', tone: 'bad', text }] : [];
  return [...stopSentences(capped, 'In training'), ...advice];
}
