import { Random } from '../../engine/chance';
import { createEngine, type GameEvent } from '../../engine/contract';
import type { Outcome } from '../../engine/match';
import { createNarrator } from '../../engine/narrator';
import { listOf } from '../../fx/english';
import { sameJson } from '../../fx/json';
import type { Definition } from '../../game/definition';
import type { Problem } from '../../game/problems';
import { plural } from '../../lab/figures';
import { planTrialGames, playTrialGame, type TrialGame } from '../../lab/quick-check/trial-games';

export interface Trials {
  problems: Problem[];
  /** How the games went, in a sentence or two. */
  summary: string;
  /** How one game between random players began. */
  opening: string;
}

/** Beyond the studio's few games, so that a rare verb has its chance to come up. */
const MORE_RANDOM_GAMES = 24;
const OPENING_MOVES = 24;
const OPENING_LINES = 90;

const warning = (path: string, message: string): Problem => ({ severity: 'warning', path, message });

const isSameMove = (a: GameEvent, b: GameEvent | undefined): boolean =>
  a.type === 'move' && b?.type === 'move' && sameJson([a.from, a.to], [b.from, b.to]);

function openingOf(definition: Definition): string {
  const [engine, random, narrate] = [createEngine(definition), new Random(1), createNarrator(definition)];
  let state = engine.init({}, 1);
  for (let move = 0; move < OPENING_MOVES && !state.result.done; move++) {
    const actions = engine.getLegalActions(state);
    state = engine.step(state, actions[(random.nextSeed() >>> 0) % actions.length]).state;
  }
  const runs: GameEvent[][] = [];
  for (const event of state.history)
    if (isSameMove(event, runs.at(-1)?.[0])) runs[runs.length - 1].push(event);
    else runs.push([event]);
  return runs
    .slice(0, OPENING_LINES)
    .map(([first, ...rest]) => {
      const alongside = rest.map((event) => (event.type === 'move' ? event.card : null));
      return `${['round', 'turn', 'end'].includes(first.type) ? '' : '  '}${narrate(first, alongside)}`;
    })
    .join('\n');
}

function summaryOf({ endings }: Definition, outcomes: Outcome[], turns: number[]): string {
  const finished = outcomes.filter(({ unfinished }) => !unfinished);
  const ways = [...new Set(finished.map(({ reason }) => reason))].map((id) => {
    const label = endings.find((ending) => ending.id === id)?.label ?? 'Last one standing';
    return `“${label}” (${finished.filter(({ reason }) => reason === id).length})`;
  });
  const head = `${finished.length} of ${plural(outcomes.length, 'trial game')} reached an ending`;
  if (finished.length === 0) return `${head}.`;
  const [fewest, most] = [Math.min(...turns), Math.max(...turns)];
  return `${head}, after ${fewest < most ? `${fewest} to ` : ''}${plural(most, 'turn')}: ${listOf(ways, 'and')}.`;
}

/** Plays a new game with simple bots, looking for what would show that its rules were written down wrongly. */
export function tryOut(definition: Definition): Trials {
  const { min, max, sides } = definition.players;
  const more = Array.from({ length: MORE_RANDOM_GAMES }, (_, index): TrialGame => ({
    bot: 'random',
    players: min + (index % (max - min + 1)),
    seed: 100 + index,
  }));
  const [offered, outcomes, turns] = [new Set<string>(), [] as Outcome[], [] as number[]];
  const found = new Map<string, Problem>();
  for (const trial of [...planTrialGames(definition), ...more]) {
    const result = playTrialGame(definition, trial, {
      onOffer: (verb) => offered.add(verb),
      onEnd: (outcome) => outcomes.push(outcome),
    });
    const { problem } = result;
    if (result.finished) turns.push(result.turns);
    if (problem && !found.has(problem.path))
      found.set(problem.path, {
        ...problem,
        message: `${problem.message} It had ${plural(trial.players, 'player')}.`,
      });
  }
  const problems = [...found.values()];
  if (problems.length === 0) {
    for (const { id, label, script } of definition.verbs)
      if (!offered.has(id) && !script.steps.some((step) => step.do === 'flow' && step.action === 'concede'))
        problems.push(
          warning(
            `action_definitions.${id}`,
            `“${label}” was never on offer in ${plural(outcomes.length, 'trial game')}. That is a mistake unless it is meant to be rare.`,
          ),
        );
    const finished = outcomes.filter(({ unfinished }) => !unfinished);
    if (
      sides !== 'cooperative' &&
      min > 1 &&
      finished.every(({ winners, scores }) => [0, scores.length].includes(winners.length))
    )
      problems.push(
        warning('scoring', 'No trial game had a winner: all were ties. Check the score and the endings.'),
      );
  }
  return { problems, summary: summaryOf(definition, outcomes, turns), opening: openingOf(definition) };
}
