/* What a designer could keep of a game at the table. Nothing is proposed that `viewer` cannot see. */
import type { Where } from '../../engine/actions';
import { createEngine, type Action, type GameState } from '../../engine/contract';
import { lastPosition, stateFrom, type Beginning } from '../../engine/positions';
import { whyNot, type Edit } from '../../engine/tools';
import { sortedJson, withoutUndefined } from '../../fx/json';
import type { Definition } from '../../game/definition';
import type { Expectation, RuleTest, TestMove } from '../../game/rule-tests';
import { findLegal, toTestMove } from './moves';
import { cardsAt, holds, observe, playMoves } from './run';

/** So many other shuffles are tried, to find what chance had a hand in. */
const OTHER_SEEDS = 8;

/** A test with all that could be expected of it, for the designer to choose from. */
export type ProposedTest = Pick<RuleTest, 'position' | 'expect'> & {
  moves: TestMove[];
  /** How many statements were left out, because another shuffle or roll makes them false. */
  byChance: number;
};

export interface PlayedGame extends Beginning {
  definition: Definition;
  moves: readonly (Action | Edit)[];
  /** Null for somebody who sees all cards. */
  viewer: number | null;
}

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [sortedJson(item), item])).values(),
];

const seenBy = ({ definition, viewer }: PlayedGame, state: GameState): GameState =>
  viewer === null ? state : createEngine(definition).getObservation(state, viewer);

/** The position at or before `from` moves, and the moves from there up to `to`. */
function stretchOf(game: PlayedGame, from: number, to: number): Pick<ProposedTest, 'position' | 'moves'> {
  const { position, made } = lastPosition(game.definition, game, game.moves.slice(0, from));
  const moves = game.moves.slice(made, to).map((move) => {
    if (!('edit' in move)) return toTestMove(move);
    throw new Error('A change by hand in the middle of a choice cannot be kept. Make it before the move.');
  });
  return { position, moves };
}

function withoutChance(definition: Definition, test: Omit<ProposedTest, 'byChance'>): ProposedTest {
  const others = Array.from({ length: OTHER_SEEDS }, (_, seed) =>
    playMoves(definition, { ...test, position: { ...test.position, seed } }),
  ).filter(({ stuck }) => !stuck);
  const expect = test.expect.filter((expected) => others.every(({ state }) => holds(state, expected)));
  return { ...test, expect, byChance: test.expect.length - expect.length };
}

/** What a player might try: a verb on each card that it reaches, or for a choice the cards beside those offered. */
function conceivableMoves(definition: Definition, state: GameState, seen: GameState): TestMove[] {
  const cards = seen.zones.flatMap(({ cards: held, ...where }) =>
    held.flatMap(({ id, design, space }) =>
      id === null ? [] : { id, move: withoutUndefined({ card: design, ...where, space }) },
    ),
  );
  const seats = Array.from({ length: state.setup.players }, (_, player) => ({ player }));
  if (state.pending) {
    const isBeside = ({ zone, owner }: Where): boolean =>
      state.legalActions.some((action) => action.zone === zone && action.owner === owner);
    if (state.pending.what === 'player') return seats;
    return state.pending.what === 'cards'
      ? [...cards.map(({ move }) => move).filter(isBeside), { decline: true }]
      : [];
  }
  const designs = [...new Map(cards.map((card) => [sortedJson(card.move), card])).values()];
  return definition.verbs.flatMap(({ id: verb, offer }): TestMove[] => {
    if (offer.kind === 'player') return seats.map((seat) => ({ verb, ...seat }));
    const isOnCards = offer.kind !== 'none' && offer.kind !== 'zone';
    if (!isOnCards) return state.legalActions.some(({ type }) => type === verb) ? [] : [{ verb }];
    const perAbility = 'one_action_per' in offer && offer.one_action_per === 'ability';
    return designs.flatMap(({ id: cardId, move }) => {
      const obstacle = whyNot(definition, state, { verb, cardId });
      if (obstacle === null || obstacle.kind === 'no_candidate') return [];
      if (!perAbility) return { verb, ...move };
      const { abilities = [] } = definition.cards.find(({ id }) => id === move.card) ?? {};
      return abilities.flatMap(({ kind, id }) =>
        kind === 'activated' ? { verb, ...move, ability: id } : [],
      );
    });
  });
}

/** What the player to move may and may not do now. */
export function proposeLegality(game: PlayedGame): ProposedTest {
  const { definition, moves } = game;
  const stretch = stretchOf(game, moves.length, moves.length);
  const { state } = playMoves(definition, stretch);
  const seen = seenBy(game, state);
  const legal = seen.legalActions.map((action) => {
    const { position, ...move } = toTestMove(action);
    return move.card === null ? { ...move, position } : move;
  });
  const illegal = legal.length === 0 ? [] : conceivableMoves(definition, state, seen);
  const expect: Expectation[] = [
    ...distinct(legal).map((move) => ({ that: 'legal' as const, move })),
    ...distinct(illegal).flatMap((move) =>
      findLegal(state, move) ? [] : { that: 'illegal' as const, move },
    ),
  ];
  return withoutChance(definition, { ...stretch, expect });
}

function questionsAbout(definition: Definition, states: GameState[]): Expectation[] {
  const [seen] = states;
  const trackers = Object.entries(seen.trackers).flatMap(([tracker, value]): Expectation[] =>
    Array.isArray(value)
      ? value.flatMap((own, owner) => (own === null ? [] : { that: 'tracker', tracker, owner, value: 0 }))
      : value === null
        ? []
        : [{ that: 'tracker', tracker, value: 0 }],
  );
  const zones = seen.zones.flatMap(({ cards: _cards, ...where }): Expectation[] => {
    const cards = states.flatMap((state) => cardsAt(state, where));
    const aboutCards = cards.flatMap(({ design: card, tags = [], trackers: onCard = {} }): Expectation[] =>
      card === null
        ? []
        : [
            { that: 'cards', ...where, card, count: 0 },
            ...tags.map((tag) => ({ that: 'cards' as const, ...where, card, tag, count: 0 })),
            ...Object.entries(onCard).flatMap(([tracker, value]) =>
              value ? { that: 'card_tracker' as const, ...where, card, tracker, value: 0 } : [],
            ),
          ],
    );
    const isOpen = cards.every(({ design }) => design !== null);
    return [{ that: 'cards', ...where, count: 0 }, ...(isOpen ? distinct(aboutCards) : [])];
  });
  const hasPhases = definition.phases.filter(({ automatic }) => !automatic).length > 1;
  return [
    { that: 'decides', player: 0, ...(hasPhases && { phase: '' }) },
    { that: 'out', players: [] },
    ...trackers,
    ...zones,
  ];
}

/** What the moves from number `from` (counted from 0) up to `to` changed, with the verb whose choice they answer. */
export function proposeOutcome(game: PlayedGame, from: number, to: number): ProposedTest {
  const { definition } = game;
  const stretch = stretchOf(game, from, to);
  const before = stateFrom(definition, stretch.position);
  const { state: after } = playMoves(definition, stretch);
  const expect = questionsAbout(definition, [seenBy(game, after), seenBy(game, before)])
    .map((question) => observe(after, question))
    .filter((answer) => answer.that === 'decides' || !holds(before, answer));
  return withoutChance(definition, { ...stretch, expect });
}
