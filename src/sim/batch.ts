import { mixSeed } from '../engine/chance';
import type { Outcome } from './arena';
import type { Bot } from './bot';
import { toEngineSeed } from './contract/engine';
import { createDetail, playInDetail, type Detail, type NotableGame } from './observe/detail';
import { playSample, type SampleRequest, type Samples } from './observe/samples';
import type { GameLoop, Watcher } from './game-loop';
import { addCount, addKeyed, addStop, stopIn, createTally, NO_SIDE, winningSide, type Tally } from './tally';
import { scoreGap, takeSnapshot, type Snapshot, type Trace } from './trace';
import { createUsage, UsageRecorder, type Usage } from './usage';

/** What to keep beside the tally. Each costs time, so a plain probe keeps none. */
export interface Recording {
  usage?: boolean;
  traces?: boolean;
  finalGaps?: boolean;
  /** Games numbered below this are kept as lists of actions. */
  examples?: number;
  /** Sums by card, verb, tracker and pair of decks. Like `samples`, it goes only with `examples`. */
  detail?: boolean;
  /** Each game on its own, for a comparison. */
  samples?: SampleRequest;
}

/** Games `first` to `first + count - 1` of a run. A game depends only on its number and the run's seed. */
export interface BatchPlan {
  seed: number;
  first: number;
  count: number;
  rotateSeats: boolean;
  record: Recording;
}

export interface PlayedGame extends Omit<NotableGame, 'decks'> {
  actions: unknown[];
}

export interface Batch {
  tally: Tally;
  usage: Usage;
  traces: Trace[];
  /** The first bot's lead at the end of each two-player game. */
  finalGaps: number[];
  examples: PlayedGame[];
  detail?: Detail;
  samples?: Samples;
}

/** One setup, ready to play: the bots are in the run's order, and the decks by seat. */
export interface ReadySetup {
  loop: GameLoop;
  bots: readonly Bot[];
  decks: readonly string[];
}

/** Folds any safe integer into 32 bits, with `salt` to tell one use of it from another. */
export const deriveSeed = (seed: number, salt: number): number =>
  mixSeed(mixSeed(seed | 0, Math.floor(seed / 2 ** 32)), salt);

export const seedOfGame = (runSeed: number, game: number): number => toEngineSeed(deriveSeed(runSeed, game));

const rotations = <Item>(items: readonly Item[]): Item[][] =>
  items.map((_, shift) => items.map((_item, seat) => items[(seat + shift) % items.length]));

/** A win is split among the sides that tied for it; with no winner, among all. */
function shareOf({ winners }: Outcome, sides: readonly number[], seat: number): number {
  const sharing = new Set(winners.length > 0 ? winners.map((winner) => sides[winner]) : sides);
  return sharing.has(sides[seat]) ? 1 / sharing.size : 0;
}

function tallyGame(tally: Tally, ready: ReadySetup, shift: number, seed: number, outcome: Outcome): void {
  const { position, arena } = ready.loop;
  const { players, sides } = arena;
  const side = winningSide(outcome, sides);
  let isUndecided = side === NO_SIDE;
  tally.games++;
  if (outcome.unfinished) {
    tally.unfinished++;
    addStop(tally.stops, stopIn(outcome, seed));
  } else if (isUndecided && sides.every((other) => other === sides[0])) {
    tally.losses++;
    isUndecided = false;
  } else if (isUndecided) tally.ties++;
  addCount(tally.lengths, position.turn());
  addCount(tally.endings, outcome.reason);
  for (let seat = 0; seat < players; seat++) {
    const wins = sides[seat] === side ? 1 : 0;
    const ofSeat = tally.seats[seat];
    ofSeat.wins += wins;
    ofSeat.turns += ready.loop.turnsOf(seat);
    ofSeat.score += outcome.scores[seat] ?? 0;
    const ofBot = tally.bots[(seat + shift) % players][seat];
    ofBot.games++;
    ofBot.wins += wins;
    ofBot.score += outcome.scores[seat] ?? 0;
    if (isUndecided) {
      ofBot.undecided++;
      ofBot.shares += shareOf(outcome, sides, seat);
    }
    if (ready.decks.length > 0) addKeyed(tally.decks, ready.decks[seat], { games: 1, wins });
  }
}

/** Plays one game, keeping what `record` asks for. `names` and `bots` are by seat. */
function playRecorded(
  batch: Batch,
  record: Recording,
  loop: GameLoop,
  seating: { bots: readonly Bot[]; names: string[] },
  { game, seed }: { game: number; seed: number },
): Outcome {
  const { position, arena } = loop;
  const { bots, names } = seating;
  const recorder = record.usage ? new UsageRecorder(batch.usage, names) : null;
  const isExample = game < (record.examples ?? 0);
  const actions: unknown[] = [];
  const points: Snapshot[] = [];
  const watch: Watcher = (seat, action) => {
    recorder?.see(seat, action);
    if (isExample) actions.push(position.describe(action));
  };

  loop.start(seed);
  if (record.traces) {
    points.push(takeSnapshot(position, 1));
    position.onTurnEnd = () => points.push(takeSnapshot(position, position.turnOwner()));
  }
  try {
    loop.finish(bots, watch);
  } finally {
    position.onTurnEnd = null;
  }

  const outcome = position.outcome();
  const { winners, reason } = outcome;
  recorder?.endGame(arena.verbs);
  if (record.traces)
    batch.traces.push({ game, seed, winner: winners.length === 1 ? winners[0] : null, points });
  if (isExample)
    batch.examples.push({ game, seed, bots: names, actions, winners, reason, turns: position.turn() });
  return outcome;
}

/** `setups` are taken in turn, each for one full rotation of the seats. */
export function playBatch(
  plan: BatchPlan,
  setups: readonly ReadySetup[],
  botNames: readonly string[],
): Batch {
  const { record } = plan;
  const players = botNames.length;
  const batch: Batch = {
    tally: createTally(players),
    usage: createUsage(),
    traces: [],
    finalGaps: [],
    examples: [],
  };
  const shifts = plan.rotateSeats ? players : 1;
  const names = rotations(botNames);
  const seatings = setups.map(({ bots }) => rotations(bots));
  for (let game = plan.first; game < plan.first + plan.count; game++) {
    const shift = game % shifts;
    const at = Math.floor(game / shifts) % setups.length;
    const { loop } = setups[at];
    const bots = seatings[at][shift];
    const seed = seedOfGame(plan.seed, game);
    let outcome: Outcome;
    if (record.detail || record.samples) {
      // An example is played twice, since its actions and its detail are taken by different watchers.
      if (game < (record.examples ?? 0))
        playRecorded(batch, record, loop, { bots, names: names[shift] }, { game, seed });
      const seating = { loop, bots, names: names[shift], decks: setups[at].decks, shift, game, seed };
      outcome = record.samples
        ? playSample((batch.samples ??= { games: [], seen: new Set() }), record.samples, seating)
        : playInDetail((batch.detail ??= createDetail()), seating);
    } else if (record.usage || record.traces || game < (record.examples ?? 0)) {
      outcome = playRecorded(batch, record, loop, { bots, names: names[shift] }, { game, seed });
    } else {
      loop.start(seed);
      loop.finish(bots);
      outcome = loop.position.outcome();
    }
    tallyGame(batch.tally, setups[at], shift, seed, outcome);
    if (record.finalGaps) {
      const gap = scoreGap(loop.position, loop.position.progress());
      batch.finalGaps.push(shift === 0 ? gap : -gap);
    }
  }
  return batch;
}
