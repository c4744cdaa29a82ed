/* A game between two effects, written with ids, so that other rules can take it up: see restore-position.ts. */
import { sameJson, withoutUndefined, type JsonObject } from '../../fx/json';
import { printedValues } from '../../game/attribute-values';
import type { SavedCard, SavedEffect, SavedMark, SavedPosition, SavedZone } from '../../game/rule-tests';
import { EXPIRIES } from '../../game/steps';
import { designIdOf, spaceIn, whereIs } from '../play/describe';
import * as word from '../state/fields';
import { isPublic, poolOf } from '../state/knowledge';
import { UNLIMITED } from '../state/lasting';
import { HAS_PILES } from '../state/layout';
import { cardsIn, pileOf } from '../state/lists';
import { targetOf, usesOf } from '../state/marks';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import { listPlayers } from './snapshot';

/** A card's number among all the position's cards. */
type Numbering = (card: number) => number | undefined;

const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** For the words that hold a player plus 1. */
const seatIn = (value: number): number | undefined => (value === 0 ? undefined : value - 1);

/** What a position calls each of the game's `watch` steps. */
export const watchNames = ({ channels: { watches } }: Program): SavedEffect['from'][] =>
  watches.map(({ kind, id }, watch) => ({
    [kind]: id,
    step: watches.slice(0, watch).filter((other) => other.kind === kind && other.id === id).length,
  }));

export const activatedIds = ({ memory, layout, program }: Table, card: number): string[] =>
  program.definition.cards[memory[card + layout.face]].abilities.flatMap(({ kind, id }) =>
    kind === 'activated' ? id : [],
  );

function saveMarks(table: Table, card: number, numberOf: Numbering): SavedMark[] {
  const { memory, layout, program } = table;
  if (layout.marks === 0) return [];
  const target = targetOf(table, card);
  const marks: [bit: number, SavedMark][] = [
    ...program.survey.markedTags.map((tag, at): [number, SavedMark] => [1 << at, { tag }]),
    [word.COPYING, { copy_of: program.definition.cards[memory[card + layout.face]].id }],
    [word.ATTACHED, { attached_to: numberOf(memory[card + layout.host]) }],
    [target && word.TARGETING, target > 0 ? { target: numberOf(target) } : { target_player: ~target }],
  ];
  return marks
    .filter(([bit]) => memory[card + layout.marks] & bit)
    .map(([bit, mark]) => {
      const expiry = layout.expiring.findIndex((at) => at !== 0 && memory[card + at] & bit);
      return expiry < 0 ? mark : { ...mark, until: EXPIRIES[expiry] };
    });
}

function saveCard(table: Table, card: number, numberOf: Numbering): SavedCard {
  const { memory, layout, program } = table;
  const viewers = layout.viewersOf[memory[card + word.PLACE]];
  const used = (layout.used === 0 ? [] : activatedIds(table, card))
    .map((ability, at) => ({ ability, times: usesOf(table, card, at) }))
    .filter(({ times }) => times > 0);
  const ruledOut = layout.clues.map(({ attribute, word: clue }) => ({
    attribute,
    values: printedValues(program.definition.cards, attribute).filter(
      (_, bit) => memory[card + clue] & (1 << bit),
    ),
  }));
  return withoutUndefined({
    card: designIdOf(table, card),
    ...spaceIn(table, card),
    known_to: some(listPlayers(table, memory[card + word.KNOWN] & ~viewers)),
    controller: layout.controller === 0 ? undefined : seatIn(memory[card + layout.controller]),
    marks: some(saveMarks(table, card, numberOf)),
    trackers: some(
      program.cardTrackers
        .map((counter) => ({ tracker: counter.tracker.id, value: memory[counter.wordOf(0, card)], counter }))
        .filter(({ value, counter }) => value !== 0 || (counter.tracker.start ?? 0) !== 0)
        .map(({ tracker, value }) => ({ tracker, value })),
    ),
    used: some(used),
    ruled_out: some(ruledOut.filter(({ values }) => values.length > 0)),
  });
}

/** A run of alike cards is written once, and a plain card as its id. */
function abridge(cards: SavedCard[]): SavedZone['cards'] {
  const runs: { card: SavedCard; copies: number }[] = [];
  for (const card of cards) {
    const last = runs.at(-1);
    if (last && sameJson(last.card, card)) last.copies++;
    else runs.push({ card, copies: 1 });
  }
  return runs.map(({ card, copies }) =>
    copies > 1 ? { ...card, copies } : Object.keys(card).length === 1 ? card.card : card,
  );
}

/** By place. Pools that meet in one place become one, which only makes players less sure. */
function poolsOf(table: Table): (number | undefined)[] {
  const { memory, layout } = table;
  const pools = layout.places.map(
    (place) =>
      new Set(cardsIn(memory, place).flatMap((card) => (isPublic(table, card) ? [] : poolOf(memory, card)))),
  );
  let numbers = pools.map((own, at) => (own.size > 0 ? at : undefined));
  pools.forEach((own, at) =>
    pools.slice(0, at).forEach((other, earlier) => {
      const [lost, kept] = [numbers[at], numbers[earlier]];
      if ([...own].some((pool) => other.has(pool)))
        numbers = numbers.map((number) => (number === lost ? kept : number));
    }),
  );
  return numbers;
}

function saveZones(table: Table, numberOf: Numbering): SavedZone[] {
  const { memory, layout, program } = table;
  const pools = poolsOf(table);
  return layout.places.map((place, at) => {
    const emptied = (layout.traitsOf[place] & HAS_PILES ? program.survey.designs : []).filter((design) => {
      const pile = pileOf(table, place, design);
      return memory[pile + word.PILE_USED] !== 0 && memory[pile + word.PILE_COUNT] === 0;
    });
    return withoutUndefined({
      ...whereIs(table, place),
      cards: abridge(cardsIn(memory, place).map((card) => saveCard(table, card, numberOf))),
      empty_piles: some(emptied.map((design) => program.definition.cards[design].id)),
      pool: pools[at],
      shuffles: memory[place + word.SHUFFLES] || undefined,
    });
  });
}

function saveLasting({ memory, layout, program }: Table, numberOf: Numbering): SavedEffect[] {
  const effects: SavedEffect[] = [];
  for (let at = layout.lastingStart; at < memory[word.LASTING_END]; at += word.LASTING_SIZE)
    effects.push(
      withoutUndefined({
        from: watchNames(program)[memory[at + word.WATCH]],
        player: memory[at + word.INSTALLER],
        source: numberOf(memory[at + word.ORIGIN]),
        subject: numberOf(memory[at + word.SUBJECT]),
        until: EXPIRIES[memory[at + word.UNTIL]],
        uses: memory[at + word.USES] === UNLIMITED ? undefined : memory[at + word.USES],
        amount: memory[at + word.STORED_AMOUNT] || undefined,
      }),
    );
  return effects;
}

/** No effect may be under way: frames belong to one compilation of the rules. */
export function savePosition(table: Table, before?: SavedPosition['before']): SavedPosition {
  const { memory, layout, program } = table;
  const { definition, setup } = program;
  const numbers = new Map(
    layout.places.flatMap((place) => cardsIn(memory, place)).map((card, at) => [card, at]),
  );
  const numberOf: Numbering = (card) => numbers.get(card);
  const words = (first: number, count: number): number[] => [...memory.subarray(first, first + count)];
  const seats = (at: number): number[] | undefined => some(listPlayers(table, memory[at]));
  const closing = definition.endings[memory[word.CLOSING_ENDING] - 1]?.id as string | undefined;
  const verbsUsed = definition.verbs.flatMap(({ id }, verb) => {
    const at = layout.verbUsesAt[verb];
    return at === 0 || memory[at] === 0 ? [] : { verb: id, times: memory[at] };
  });
  const events = [...layout.eventCountsAt]
    .filter(([, at]) => memory[at + word.ALL_EVENTS] > 0)
    .map(([on, at]) => ({
      on: JSON.parse(on) as JsonObject,
      counts: words(at + word.ALL_EVENTS, setup.players + 1),
    }));
  return withoutUndefined({
    players: setup.players,
    options: definition.options.length > 0 ? setup.options : undefined,
    decks: some(setup.decks),
    seed: memory[word.SEED],
    before,
    round: memory[word.ROUND],
    turn: memory[word.TURN],
    player: memory[word.TURN_PLAYER],
    phase: before === 'setup' || before === 'round' ? undefined : definition.phases[memory[word.PHASE]].id,
    turns_taken: words(word.TURNS_OF, setup.players),
    first_player: seatIn(memory[word.OPENER]),
    next_player: seatIn(memory[word.NEXT_PLAYER]),
    out: seats(word.OUT),
    out_for_good: seats(word.OUT_FOR_GOOD),
    skipping: seats(word.SKIPPING),
    reversed: memory[word.REVERSED] !== 0 || undefined,
    turn_is_ending: (memory[word.REQUESTS] & word.END_TURN) !== 0 || undefined,
    secret_trades: memory[word.MIXED] !== 0 || undefined,
    rolls: (layout.rolls && memory[layout.rolls]) || undefined,
    closing:
      closing === undefined
        ? undefined
        : withoutUndefined({
            ending: closing,
            met_by: seats(word.CLOSING_FOR),
            last_turns: seats(word.LAST_TURNS),
          }),
    trackers: program.trackers
      .filter(({ onCards }) => !onCards)
      .map((counter) => ({
        tracker: counter.tracker.id,
        values: words(counter.wordOf(0, 0), counter.perPlayer ? setup.players : 1),
      })),
    zones: saveZones(table, numberOf),
    verbs_used: some(verbsUsed),
    events: some(events),
    lasting: some(saveLasting(table, numberOf)),
  });
}
