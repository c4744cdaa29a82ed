import type { Fault, Outcome } from '../../engine/match';
import { createBot } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import type { Problem } from '../../game/problems';
import { createKernelArena } from '../../sim/kernel-arena';
import { GameLoop } from '../../sim/game-loop';

/** So many turns of nothing but passing are a dead end, not a slow game. */
const IDLE_TURNS = 20;

export interface TrialGame {
  bot: 'baseline' | 'random';
  players: number;
  seed: number;
}

/** The few games that follow an edit: both bots, at the fewest and the most players. */
export function planTrialGames({ players }: Definition): TrialGame[] {
  const counts = [...new Set([players.default, players.min, players.max])];
  const seeds = counts.length === 1 ? [1, 2, 3] : [1, 2];
  return seeds.flatMap((seed) =>
    counts.flatMap((count) =>
      (['random', 'baseline'] as const).map((bot) => ({ bot, players: count, seed })),
    ),
  );
}

export interface TrialGameResult {
  turns: number;
  finished: boolean;
  /** Set when the game showed a fault of its rules. */
  problem?: Problem;
}

const warning = (path: string, message: string): Problem => ({ severity: 'warning', path, message });

function explain(definition: Definition, { code, path: where, subject, cause }: Fault): Problem {
  const phase = definition.phases.findIndex(({ id }) => where === `phases.${id}`);
  const message =
    code === 'action_limit'
      ? `A loop: in a trial game this was done again and again, until the turn had taken ${definition.limits.actions_per_turn} actions.`
      : code === 'step_limit' && phase < 0
        ? 'A loop: in a trial game this never finished resolving.'
        : `A trial game stopped: ${cause}`;
  return { ...warning(phase < 0 ? where : `phases.${phase}`, message), code, subject };
}

function endedBeforeAMove({ endings }: Definition, reason: string): Problem {
  const index = endings.findIndex(({ id }) => id === reason);
  return warning(
    index < 0 ? 'endings' : `endings.${index}`,
    'A trial game ended before anyone had made a move. Check the starting values, the setup and the ending’s condition.',
  );
}

/** Deals each trial game without playing it, and gives the first problem that shows by then. */
export function checkDeals(definition: Definition): Problem[] {
  for (const { players, seed } of planTrialGames(definition).filter(({ bot }) => bot === 'random')) {
    const position = createKernelArena(definition, { players }).createPosition();
    position.start(seed);
    if (!position.isOver()) continue;
    const { fault, reason } = position.outcome();
    return [fault ? explain(definition, fault) : endedBeforeAMove(definition, reason)];
  }
  return [];
}

export interface TrialWatcher {
  /** Hears the verb of each legal action. */
  onOffer(verb: string): void;
  onEnd(outcome: Outcome): void;
}

/** Plays one game, looking for loops and dead ends. */
export function playTrialGame(
  definition: Definition,
  { bot, players, seed }: TrialGame,
  watcher?: TrialWatcher,
): TrialGameResult {
  const arena = createKernelArena(definition, { players });
  const table = new GameLoop(arena);
  const { position } = table;
  let lastBusyTurn = 0;
  table.start(seed);
  const hadNoMove = position.isOver();
  table.finish(Array(players).fill(createBot(arena, bot)), (seat, action) => {
    if (seat.countActions() > 1 || arena.verbs[seat.verbOf(action)]?.category !== 'flow')
      lastBusyTurn = position.turn();
    if (!watcher || seat.isChoosing()) return;
    for (let index = 0; index < seat.countActions(); index++) {
      const verb = arena.verbs[seat.verbOf(seat.actionAt(index))];
      if (verb) watcher.onOffer(verb.id);
    }
  });
  watcher?.onEnd(position.outcome());
  const { fault, reason } = position.outcome();
  const turns = position.turn();
  if (!fault && hadNoMove) return { turns, finished: true, problem: endedBeforeAMove(definition, reason) };
  if (!fault) return { turns, finished: true };
  const stopped = (problem?: Problem): TrialGameResult => ({ turns, finished: false, problem });
  if (reason !== 'turn_limit') return stopped(explain(definition, fault));
  if (turns - lastBusyTurn >= IDLE_TURNS) {
    const since = lastBusyTurn === 0 ? 'from the start' : `after turn ${lastBusyTurn}`;
    return stopped(
      warning(
        'endings',
        `A dead end: in a trial game nobody could do anything but pass ${since}, and no ending applied.`,
      ),
    );
  }
  // Aimless play may well never end a sound game.
  if (bot === 'random') return stopped();
  return stopped(
    warning(
      'endings',
      `A trial game between Baseline bots reached no ending in ${definition.limits.turns} turns. If people would reach one, tell the bots what a position is worth, under Bots.`,
    ),
  );
}
