import { printedValues } from '../../game/attribute-values';
import { legalActionsIn } from '../actions';
import { attributeOf } from '../formulas/attributes';
import { isPrintedOn } from '../formulas/tags';
import { designIdOf, spaceIn, whereIs } from '../play/describe';
import type { KernelMatch } from '../play/kernel-match';
import { pendingChoice } from '../state/choice';
import {
  ATTACHED,
  CARDS_END,
  CLOSING_ENDING,
  COPYING,
  DESIGN,
  FRAME,
  LAST_TURNS,
  LASTING_END,
  OUT,
  PHASE,
  PLACE,
  REVERSED,
  ROUND,
  SEED,
  SKIPPING,
  STACK_END,
} from '../state/fields';
import { holderOf, targetOf } from '../state/marks';
import { isPublic, knows, raiserKnowers } from '../state/knowledge';
import { IN_PLAY } from '../state/layout';
import { cardsIn } from '../state/lists';
import type { Table } from '../state/table';
import { questionKnowers } from './questions';
import {
  HIDDEN_CARD,
  type CardState,
  type GameEvent,
  type GameResult,
  type GameState,
  type PendingChoice,
} from './state';

/** As a viewer: somebody who sees everything. */
export const ALL_SEEING = -1;

export const idOf = ({ layout }: Table, card: number): number => (card - layout.cardsStart) / layout.cardSize;
export const cardWithId = ({ layout }: Table, id: number): number => layout.cardsStart + id * layout.cardSize;

export const listPlayers = ({ program }: Table, players: number): number[] =>
  program.sides.flatMap((_, player) => (players & (1 << player) ? [player] : []));

const sees = (table: Table, viewer: number, card: number): boolean =>
  viewer === ALL_SEEING || knows(table.memory, viewer, card);

const seenId = (table: Table, viewer: number, card: number): number | null =>
  sees(table, viewer, card) ? idOf(table, card) : null;

export function describeMarks(table: Table, card: number): Pick<CardState, 'tags' | 'lostTags' | 'copyOf'> {
  const { memory, layout, program } = table;
  const marks = layout.marks === 0 ? 0 : memory[card + layout.marks];
  if (marks === 0) return {};
  const flipped = program.survey.markedTags.filter((_, bit) => marks & (1 << bit));
  const lostTags = flipped.filter((tag) => isPrintedOn(table, card, tag));
  const tags = flipped.filter((tag) => !lostTags.includes(tag));
  return {
    ...(tags.length > 0 && { tags }),
    ...(lostTags.length > 0 && { lostTags }),
    ...((marks & COPYING) !== 0 && { copyOf: program.definition.cards[memory[card + layout.face]].id }),
  };
}

/** Only where cards are looked at: in a deck, a modified number would be noise. */
function changedAttributes({ table, rules }: KernelMatch, card: number): Record<string, number> | undefined {
  const { memory, layout, program } = table;
  const { attributes } = program.definition.cards[memory[card + DESIGN]];
  const changed = [...program.survey.modifiedAttributes].flatMap((name) => {
    table.readAs(Math.max(0, table.ownerOf(card)), card);
    table.renewWork();
    const value = table.orElse(null, () => attributeOf(rules.compiler, name).of(table, card));
    const printed = Object.hasOwn(attributes, name) ? attributes[name] : 0;
    return typeof value === 'number' && typeof printed === 'number' && value !== printed
      ? [[name, value] as const]
      : [];
  });
  const isShown =
    layout.traitsOf[memory[card + PLACE]] & IN_PLAY || layout.viewersOf[memory[card + PLACE]] !== 0;
  return changed.length > 0 && isShown ? Object.fromEntries(changed) : undefined;
}

/** What everyone can tell of a card, whether they know it or not. */
function describeOutside(table: Table, card: number, viewer: number): Partial<CardState> {
  const { memory, layout, program } = table;
  const [target, holder] = [targetOf(table, card), holderOf(table, card)];
  const told = layout.clues.flatMap(({ attribute, word }) => {
    const ruledOut = isPublic(table, card) ? 0 : memory[card + word];
    if (ruledOut === 0) return [];
    const values = printedValues(program.definition.cards, attribute);
    return [[attribute, values.filter((_, bit) => (ruledOut & (1 << bit)) === 0)] as const];
  });
  return {
    ...spaceIn(table, card),
    ...(target !== 0 && {
      target: target > 0 ? { card: seenId(table, viewer, target) } : { player: ~target },
    }),
    ...(holder !== table.ownerOf(card) && { controller: holder }),
    ...(told.length > 0 && { told: Object.fromEntries(told) }),
  };
}

function describeCard(match: KernelMatch, card: number, viewer: number): CardState {
  const { table } = match;
  const { memory, layout, program } = table;
  if (!sees(table, viewer, card)) return { id: null, design: null, ...describeOutside(table, card, viewer) };
  const state: CardState = {
    id: idOf(table, card),
    design: designIdOf(table, card),
    ...describeOutside(table, card, viewer),
    ...describeMarks(table, card),
  };
  if (layout.host !== 0 && memory[card + layout.marks] & ATTACHED)
    state.attachedTo = seenId(table, viewer, memory[card + layout.host]);
  if (program.cardTrackers.length > 0) {
    const values = program.cardTrackers.map((counter) => {
      const isSeen = viewer === ALL_SEEING || counter.isSeenBy(viewer, table.ownerOf(card));
      return [counter.tracker.id, isSeen ? memory[counter.wordOf(0, card)] : null] as const;
    });
    state.trackers = Object.fromEntries(values);
  }
  const attributes =
    program.survey.modifiedAttributes.size > 0 && table.halt === null && changedAttributes(match, card);
  return attributes ? { ...state, attributes } : state;
}

function describeTrackers({ memory, program }: Table, viewer: number): GameState['trackers'] {
  const entries = program.trackers
    .filter(({ onCards }) => !onCards)
    .map((counter) => {
      const read = (owner: number): number | null =>
        viewer === ALL_SEEING || counter.isSeenBy(viewer, owner) ? memory[counter.wordOf(owner, 0)] : null;
      return [
        counter.tracker.id,
        counter.perPlayer ? program.sides.map((_, player) => read(player)) : read(-1),
      ] as const;
    });
  return Object.fromEntries(entries);
}

function describePending(match: KernelMatch, viewer: number): PendingChoice | null {
  const { table } = match;
  if (!match.isChoosing() || (viewer !== ALL_SEEING && viewer !== match.decider())) return null;
  const choice = pendingChoice(table);
  const { step } = choice;
  const { picked, min, max, row } = choice.status(table);
  const knowers = raiserKnowers(table, table.memory[FRAME]);
  const only = questionKnowers(table);
  const isKnown = viewer === ALL_SEEING || (knowers & (1 << viewer)) !== 0;
  return {
    what: step.what,
    raisedBy: { ...(isKnown ? choice.routine.raiser : HIDDEN_CARD) },
    ...(only !== table.layout.everyone && { only: listPlayers(table, only) }),
    ...(step.prompt !== undefined && { prompt: step.prompt }),
    ...(row !== undefined && { row: whereIs(table, row) }),
    picked: picked.map((card) => seenId(table, viewer, card)),
    min,
    max,
    ...(step.what === 'option' && {
      labels: Object.fromEntries(step.options.map(({ id, label }) => [id, label])),
    }),
  };
}

function describeResult(match: KernelMatch): GameResult {
  if (!match.isOver()) return { done: false, winners: [], reason: '' };
  const { winners, reason, scores, unfinished, detail } = match.outcome();
  return { done: true, winners, reason, scores: { ...scores }, ...(unfinished && { unfinished, detail }) };
}

/** Without the words that are not in use, so that equal games give equal JSON. */
function saveMemory({ memory, layout }: Table): number[] {
  const cards = memory.subarray(0, memory[CARDS_END]);
  const lasting = memory.subarray(layout.lastingStart, memory[LASTING_END]);
  return [...cards, ...lasting, ...memory.subarray(layout.stackStart, memory[STACK_END])];
}

export function restoreMemory(table: Table, saved: readonly number[]): void {
  const { memory, layout } = table;
  const cardsEnd = saved[CARDS_END];
  const lastingEnd = cardsEnd + saved[LASTING_END] - layout.lastingStart;
  memory.set(saved.slice(0, cardsEnd));
  memory.set(saved.slice(cardsEnd, lastingEnd), layout.lastingStart);
  memory.set(saved.slice(lastingEnd), layout.stackStart);
  table.reset();
}

/** The match as `viewer` sees it. The history must already be masked for them. */
export function snapshot(match: KernelMatch, history: GameEvent[], viewer: number): GameState {
  const { table } = match;
  const { memory, layout, program } = table;
  const mayAct = viewer === ALL_SEEING || viewer === match.decider();
  const actions = mayAct ? legalActionsIn(match) : [];
  return {
    setup: JSON.parse(JSON.stringify(program.setup)) as GameState['setup'],
    currentPlayer: match.decider(),
    turnPlayer: match.turnOwner(),
    turn: match.turn(),
    round: memory[ROUND],
    phase: program.definition.phases[memory[PHASE]]?.id ?? null,
    eliminated: listPlayers(table, memory[OUT]),
    ...(memory[REVERSED] !== 0 && { reversed: true }),
    ...(memory[SKIPPING] !== 0 && { skipping: listPlayers(table, memory[SKIPPING]) }),
    ...(memory[CLOSING_ENDING] !== 0 && { lastTurns: listPlayers(table, memory[LAST_TURNS]) }),
    zones: layout.places.map((place) => ({
      ...whereIs(table, place),
      cards: cardsIn(memory, place).map((card) => describeCard(match, card, viewer)),
    })),
    trackers: describeTrackers(table, viewer),
    pending: describePending(match, viewer),
    legalActions: actions.map((action) => match.describe(action)),
    concessions: mayAct ? match.listConcessions().map((action) => match.describe(action)) : [],
    result: describeResult(match),
    history,
    rngSeed: viewer === ALL_SEEING ? memory[SEED] : null,
    memory: viewer === ALL_SEEING ? saveMemory(table) : null,
    estimates: null,
  };
}
