// Games of one bot against itself, with every deck in every seat, kept as the sums that goals are judged on.
import { createBot, kindOfBot, TRAINED, type BotSpec } from '../../bots/registry';
import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { seedOfGame } from '../../sim/batch';
import { GameLoop } from '../../sim/game-loop';
import { createMeteredArena } from '../../sim/kernel-arena';
import { observerOf } from '../../sim/observe/observer';
import { resultReadings } from '../compare/ledger';
import { ratio, sumOf } from '../math';

export interface Sums {
  games: number;
  sum: number;
  squares: number;
}

/** By a goal's metric, `seats.N` or `decks.ID`. A figure that the game does not have is missing. */
export type Figures = Record<string, Sums>;

export interface MirrorJob {
  kind: 'mirror';
  bot: BotSpec;
  /** Taken in turn, one game each. */
  setups: ResolvedSetup[];
  seed: number;
  first: number;
  count: number;
}

export interface MirrorJobResult {
  kind: 'mirror';
  figures: Figures;
  work: number;
}

const GAMES_PER_JOB = 240;

/** Games `from` to `to - 1`. Two versions that are given one seed meet the same deals. */
export const mirrorJobs = (
  run: Pick<MirrorJob, 'bot' | 'setups' | 'seed'>,
  from: number,
  to: number,
): MirrorJob[] =>
  Array.from({ length: Math.ceil((to - from) / GAMES_PER_JOB) }, (_, job) => {
    const first = from + job * GAMES_PER_JOB;
    return { ...run, kind: 'mirror', first, count: Math.min(GAMES_PER_JOB, to - first) };
  });

function addSums(into: Figures, name: string, { games, sum, squares }: Sums): void {
  const known = (into[name] ??= { games: 0, sum: 0, squares: 0 });
  known.games += games;
  known.sum += sum;
  known.squares += squares;
}

export function mergeFigures(into: Figures, from: Figures): Figures {
  for (const [name, sums] of Object.entries(from)) addSums(into, name, sums);
  return into;
}

export const gamesIn = (figures: Figures): number => ('turns' in figures ? figures.turns.games : 0);

export const meansOf = (figures: Figures): Record<string, number> =>
  Object.fromEntries(Object.entries(figures).map(([name, { sum, games }]) => [name, sum / games]));

/** The standard error of the mean. One imagined upset keeps a run of equal results from looking certain. */
export const errorOf = ({ games, sum, squares }: Sums): number =>
  Math.sqrt((Math.max(0, squares - (sum * sum) / games) + 1) / Math.max(1, games - 1) / games);

function createTable(definition: Definition, setup: ResolvedSetup, spec: BotSpec) {
  const arena = createMeteredArena(definition, setup, kindOfBot(spec) !== TRAINED);
  const loop = new GameLoop(arena);
  const bot = createBot(arena, spec);
  const bots = arena.sides.map(() => bot);
  const hasRivals = new Set(arena.sides).size > 1;
  const applies = (name: string): boolean =>
    hasRivals ? name !== 'win_rate' : name !== 'tie_rate' && !name.startsWith('seats.');

  /** Returns the work that the game took. */
  return (seed: number, into: Figures): number => {
    const observer = observerOf(loop);
    const { match } = observer;
    const before = arena.kernel.work;
    loop.start(seed);
    loop.finish(bots);
    const outcome = match.outcome();
    const readings = resultReadings({
      outcome,
      payoffs: bots.map((_, seat) => match.payoff(seat)),
      turns: match.turn(),
      margin: observer.marginOf(outcome),
      isSimultaneous: arena.isSimultaneous,
    });
    for (const deck of new Set(setup.decks)) {
      const seats = [...setup.decks.keys()].filter((seat) => setup.decks[seat] === deck);
      const won = sumOf(seats, (seat) => readings.get(hasRivals ? `seats.${seat}` : 'win_rate')?.[0] ?? 0);
      readings.set(`decks.${deck}`, [won, seats.length]);
    }
    for (const [name, [part, whole]] of readings) {
      const value = ratio(part, whole);
      if (whole > 0 && applies(name)) addSums(into, name, { games: 1, sum: value, squares: value * value });
    }
    return arena.kernel.work - before;
  };
}

export function runMirrorJob(
  definition: Definition,
  { bot, setups, seed, first, count }: MirrorJob,
): MirrorJobResult {
  const tables: ReturnType<typeof createTable>[] = [];
  const figures: Figures = {};
  let work = 0;
  for (let game = first; game < first + count; game++) {
    const at = game % setups.length;
    work += (tables[at] ??= createTable(definition, setups[at], bot))(seedOfGame(seed, game), figures);
  }
  return { kind: 'mirror', figures, work };
}
