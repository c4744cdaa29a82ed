import type { Where } from '../../engine/actions';
import { createEngine, type Action, type CardState, type GameState } from '../../engine/contract';
import { stateFrom } from '../../engine/positions';
import { SetupError } from '../../engine/setup';
import { sameJson } from '../../fx/json';
import type { Labels } from '../../game/build';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { buildFor } from '../../game/edits/wording';
import { labelsOf } from '../../game/labels';
import { readRuleTests, type Expectation, type RuleTest, type TestMove } from '../../game/rule-tests';
import { whyUnavailable, type Wording } from '../reasons';
import { findLegal } from './moves';
import { describeExpectation, describeMove, findMissing } from './wording';

export interface TestedGame extends Wording {
  labels: Labels;
}

export interface RuleTestResult {
  id: string;
  /** A sentence or two for each thing that broke. Empty if the test passes. */
  failures: string[];
}

export function testedGame(draft: Draft, definition: Definition): TestedGame {
  const labels = labelsOf(draft);
  for (const { id, label } of definition.verbs) labels.verb.set(id, label);
  for (const { id, label } of definition.phases) labels.phase.set(id, label);
  return { definition, labels, context: buildFor(draft, labels) };
}

export const cardsAt = ({ zones }: GameState, { zone, owner }: Partial<Where>): CardState[] =>
  zones.find((at) => at.zone === zone && at.owner === owner)?.cards ?? [];

/** The same question as `expected` asks, with the answer that the state gives. */
export function observe(state: GameState, expected: Expectation): Expectation {
  const { result, trackers, currentPlayer, phase } = state;
  switch (expected.that) {
    case 'legal':
    case 'illegal':
      return { ...expected, that: findLegal(state, expected.move) ? 'legal' : 'illegal' };
    case 'tracker': {
      const value = trackers[expected.tracker];
      return { ...expected, value: (Array.isArray(value) ? value[expected.owner ?? 0] : value) ?? 0 };
    }
    case 'cards': {
      const { card, tag } = expected;
      const counts = ({ design, tags }: CardState): boolean =>
        (card === undefined || design === card) && (tag === undefined || Boolean(tags?.includes(tag)));
      return { ...expected, count: cardsAt(state, expected).filter(counts).length };
    }
    case 'card_tracker': {
      const copies = cardsAt(state, expected).filter(({ design }) => design === expected.card);
      return {
        ...expected,
        value: copies.reduce((sum, card) => sum + (card.trackers?.[expected.tracker] ?? 0), 0),
      };
    }
    case 'out':
      return { that: 'out', players: state.eliminated };
    case 'decides':
    case 'ends': {
      if (result.done) return { that: 'ends', ending: result.reason, winners: result.winners };
      const asksPhase = 'phase' in expected && phase !== null;
      return { that: 'decides', player: currentPlayer, ...(asksPhase && { phase }) };
    }
  }
}

export const holds = (state: GameState, expected: Expectation): boolean =>
  sameJson(observe(state, expected), expected);

/** Makes the moves for as long as they are legal. */
export function playMoves(
  definition: Definition,
  { position, moves = [] }: Pick<RuleTest, 'position' | 'moves'>,
): { state: GameState; actions: Action[]; stuck?: TestMove } {
  const engine = createEngine(definition);
  let state = stateFrom(definition, position);
  const actions: Action[] = [];
  for (const move of moves) {
    const action = findLegal(state, move);
    if (!action) return { state, actions, stuck: move };
    actions.push(action);
    ({ state } = engine.step(state, action));
  }
  return { state, actions };
}

function whyIllegal(game: TestedGame, state: GameState, move: TestMove): string {
  const verb = game.definition.verbs.find(({ id }) => id === move.verb);
  const card = cardsAt(state, move).find(({ design }) => design === move.card);
  if (state.result.done) return 'The game is over.';
  if (state.pending && verb) return `${state.pending.raisedBy.label} asks for a choice first.`;
  if (move.verb === undefined)
    return state.pending ? 'It is not among the choices.' : 'No choice is asked for.';
  if (!verb) return 'The verb is switched off.';
  if (move.card && !card) return 'The card is not there.';
  const ability = game.definition.cards
    .find(({ id }) => id === move.card)
    ?.abilities.filter((candidate) => candidate.kind === 'activated')
    .find(({ id }) => id === move.ability);
  const reason = whyUnavailable(game, state, verb, card?.id ?? undefined, ability)?.text;
  return reason ? `${reason.replace(/\.$/, '')}.` : '';
}

function explain(game: TestedGame, state: GameState, expected: Expectation): string {
  const seen = observe(state, expected);
  if ('move' in expected) {
    const move = `“${describeMove(game.labels, expected.move)}”`;
    return expected.that === 'legal'
      ? `${move} is no longer legal. ${whyIllegal(game, state, expected.move)}`.trim()
      : `${move} is now legal, and should not be.`;
  }
  const now = describeExpectation(game.labels, seen);
  const amount = 'value' in expected ? expected.value : 'count' in expected ? expected.count : undefined;
  return amount === undefined
    ? `${now}. The test expects: ${describeExpectation(game.labels, expected)}.`
    : `${now}, where the test expects ${amount}.`;
}

export function runRuleTest(game: TestedGame, test: RuleTest): string[] {
  const missing = [...(test.moves ?? []), ...test.expect].flatMap(
    (part) => findMissing(game.labels, part) ?? [],
  );
  if (missing.length > 0) return [...new Set(missing)];
  try {
    const { state, stuck } = playMoves(game.definition, test);
    if (state.result.unfinished) return [`The game stops unfinished. ${state.result.detail ?? ''}`.trim()];
    if (stuck) return [explain(game, state, { that: 'legal', move: stuck })];
    return test.expect.flatMap((expected) => (holds(state, expected) ? [] : explain(game, state, expected)));
  } catch (error) {
    if (error instanceof SetupError) return [`Its position cannot be set up. ${error.message}`];
    throw error;
  }
}

export function runRuleTests(draft: Draft, definition: Definition): RuleTestResult[] {
  const tests = readRuleTests(draft);
  if (tests.length === 0) return [];
  const game = testedGame(draft, definition);
  return tests.map((read) => ({
    id: read.id,
    failures: read.test ? runRuleTest(game, read.test) : [`It cannot be read. ${read.mistake}`],
  }));
}
