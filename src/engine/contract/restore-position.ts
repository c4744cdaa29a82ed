/*
 * Lays a saved position out under rules that may have changed since. What they no longer have is left out,
 * and a tracker or zone that is new to the position is as a new game has it.
 */
import { sortedJson } from '../../fx/json';
import { printedValues } from '../../game/attribute-values';
import type { SavedCard, SavedMark, SavedPosition, SavedZone } from '../../game/rule-tests';
import { EXPIRIES } from '../../game/steps';
import { toSeed } from '../chance';
import { DEALING_ROUND, DECIDING, SETTING_UP, STARTING_PHASE } from '../play/turn';
import { SetupError } from '../setup';
import * as word from '../state/fields';
import { KNOWERS, POOL_SHIFT, showTop } from '../state/knowledge';
import { install, UNLIMITED } from '../state/lasting';
import { HAS_PILES, SHOWS_TOP } from '../state/layout';
import { cardsIn, pileOf } from '../state/lists';
import { countUse, NEVER, setMarks, setTarget, singleOut } from '../state/marks';
import { AT_BOTTOM, createCard } from '../state/moves';
import { spaceOf } from '../state/rows';
import type { Table } from '../state/table';
import { activatedIds, watchNames } from './save-position';

/** The card with a number of the position; 0 if it was left out. */
type Lookup = (number: number | undefined) => number;

const STAGES = { setup: SETTING_UP, round: DEALING_ROUND, phase: STARTING_PHASE };

const bitsOf = (seats: number[] = []): number => seats.reduce((bits, seat) => bits | (1 << seat), 0);

/** One entry for each physical card. */
export const cardsOf = ({ cards }: SavedZone): SavedCard[] =>
  cards.flatMap((card) =>
    typeof card === 'string' ? { card } : Array<SavedCard>(card.copies ?? 1).fill(card),
  );

function placeOf({ layout, program }: Table, { zone, owner = 0 }: SavedZone): number {
  const index = program.indexOf('zones', zone);
  return index < 0 ? 0 : layout.placeOf(index, owner);
}

function addCard(table: Table, design: number, place: number, space: number, known: number): number {
  const { memory, layout } = table;
  table.space = space;
  const card = createCard(table, design, place, AT_BOTTOM, 'rule_tests');
  table.landed = table.space = 0;
  memory[card + word.KNOWN] = known | layout.viewersOf[place];
  return card;
}

function layOutZone(table: Table, zone: SavedZone, pool: number): number[] {
  const { memory, layout, program } = table;
  const place = placeOf(table, zone);
  const cards = cardsOf(zone).map(({ card, space = 0, known_to }) => {
    const design = program.indexOf('cards', card);
    if (place === 0 || design < 0) return 0;
    return addCard(table, design, place, space, (pool << POOL_SHIFT) | bitsOf(known_to));
  });
  if (place === 0) return cards;
  memory[place + word.SHUFFLES] = zone.shuffles ?? 0;
  for (const id of layout.traitsOf[place] & HAS_PILES ? (zone.empty_piles ?? []) : []) {
    const design = program.indexOf('cards', id);
    if (design < 0 || memory[pileOf(table, place, design) + word.PILE_USED] !== 0) continue;
    memory[pileOf(table, place, design) + word.PILE_USED] = 1;
    memory[place + word.EMPTY_PILES]++;
  }
  return cards;
}

/** Each takes the cards that a new game has there, as far as the position leaves copies over. */
function fillNewZones(table: Table, { zones }: SavedPosition, fresh: Table): void {
  const { memory, layout, program } = table;
  const spare = new Map<number, number>();
  const count = (design: number, change: number): void =>
    void spare.set(design, (spare.get(design) ?? 0) + change);
  for (const { design, copies } of program.survey.lots) count(design, copies);
  for (const place of layout.places)
    for (const card of cardsIn(memory, place)) count(memory[card + word.DESIGN], -1);
  const saved = new Set(zones.map((zone) => placeOf(table, zone)));
  for (const place of layout.places.filter((other) => !saved.has(other)))
    for (const card of cardsIn(fresh.memory, place)) {
      const design = fresh.memory[card + word.DESIGN];
      if ((spare.get(design) ?? 0) <= 0) continue;
      count(design, -1);
      const known = (place << POOL_SHIFT) | (fresh.memory[card + word.KNOWN] & KNOWERS);
      addCard(table, design, place, spaceOf(fresh, card), known);
    }
}

function restoreMark(table: Table, card: number, mark: SavedMark, cardAt: Lookup): void {
  const { memory, layout, program } = table;
  const until = mark.until === undefined ? NEVER : EXPIRIES.indexOf(mark.until);
  const tag = program.survey.markedTags.indexOf(mark.tag ?? '');
  const copied = program.indexOf('cards', mark.copy_of ?? '');
  const host = cardAt(mark.attached_to);
  const target = mark.target_player === undefined ? cardAt(mark.target) : ~mark.target_player;
  if (tag >= 0) setMarks(table, card, 1 << tag, until);
  if (program.survey.copies && program.survey.designs.includes(copied)) {
    memory[card + layout.face] = copied;
    setMarks(table, card, word.COPYING, until);
  }
  if (host !== 0 && layout.host !== 0) {
    memory[card + layout.host] = host;
    singleOut(table, host);
    setMarks(table, card, word.ATTACHED, until);
  }
  if (target !== 0 && layout.target !== 0) setTarget(table, card, target, until);
}

function restoreCard(table: Table, card: number, saved: SavedCard, cardAt: Lookup): void {
  const { memory, layout, program } = table;
  for (const mark of saved.marks ?? []) restoreMark(table, card, mark, cardAt);
  for (const { ability, times } of layout.used === 0 ? [] : (saved.used ?? [])) {
    const at = activatedIds(table, card).indexOf(ability);
    for (let use = 0; at >= 0 && use < times; use++) countUse(table, card, at);
  }
  for (const counter of program.cardTrackers) {
    const kept = saved.trackers?.find(({ tracker }) => tracker === counter.tracker.id);
    if (kept) memory[counter.wordOf(0, card)] = kept.value;
    else counter.restart(table, table.ownerOf(card), card);
  }
  for (const { attribute, word: clue } of layout.clues) {
    const { values = [] } = saved.ruled_out?.find((told) => told.attribute === attribute) ?? {};
    printedValues(program.definition.cards, attribute).forEach((value, bit) => {
      if (values.includes(value)) memory[card + clue] |= 1 << bit;
    });
  }
  if (layout.controller !== 0) memory[card + layout.controller] = (saved.controller ?? -1) + 1;
  if (saved.ruled_out || saved.controller !== undefined) memory[memory[card + word.PLACE] + word.MARKED] = 1;
}

function restoreTurn({ memory, layout, program }: Table, position: SavedPosition): void {
  const { before, closing } = position;
  const phase = program.indexOf('phases', position.phase ?? '');
  if (phase < 0 && before !== 'setup' && before !== 'round')
    throw new SetupError('The phase that the position is in is no longer in the game.');
  memory[word.SEED] = toSeed(position.seed);
  memory[word.STAGE] = before ? STAGES[before] : DECIDING;
  memory[word.PHASE] = phase;
  memory[word.NEXT_PHASE] = before === 'phase' ? phase + 1 : 0;
  memory[word.ROUND] = position.round - Number(before === 'round');
  memory[word.TURN] = position.turn;
  memory[word.TURN_PLAYER] = memory[word.DECIDER] = position.player;
  memory.set(position.turns_taken.slice(0, layout.players), word.TURNS_OF);
  memory[word.OPENER] = (position.first_player ?? -1) + 1;
  memory[word.NEXT_PLAYER] = (position.next_player ?? -1) + 1;
  memory[word.OUT] = bitsOf(position.out);
  memory[word.OUT_FOR_GOOD] = bitsOf(position.out_for_good);
  memory[word.SKIPPING] = bitsOf(position.skipping);
  memory[word.REVERSED] = Number(position.reversed ?? false);
  memory[word.REQUESTS] = position.turn_is_ending ? word.END_TURN : 0;
  memory[word.MIXED] = Number(position.secret_trades ?? false);
  if (layout.rolls !== 0) memory[layout.rolls] = position.rolls ?? 0;
  memory[word.CLOSING_ENDING] = program.indexOf('endings', closing?.ending ?? '') + 1;
  memory[word.CLOSING_FOR] = bitsOf(closing?.met_by);
  memory[word.LAST_TURNS] = bitsOf(closing?.last_turns);
}

function restoreCounts({ memory, layout, program }: Table, position: SavedPosition, fresh: Table): void {
  for (const counter of program.trackers.filter(({ onCards }) => !onCards)) {
    const { values = [] } = position.trackers.find(({ tracker }) => tracker === counter.tracker.id) ?? {};
    for (let seat = counter.perPlayer ? layout.players - 1 : 0; seat >= 0; seat--)
      memory[counter.wordOf(seat, 0)] = values.at(seat) ?? fresh.memory[counter.wordOf(seat, 0)];
  }
  for (const { verb, times } of position.verbs_used ?? []) {
    const at = layout.verbUsesAt[program.indexOf('verbs', verb)];
    if (at) memory[at] = times;
  }
  for (const [key, pattern] of program.survey.countedEvents) {
    const { counts = [] } = position.events?.find(({ on }) => sortedJson(on) === sortedJson(pattern)) ?? {};
    memory.set(counts.slice(0, layout.players + 1), layout.eventCountsAt.get(key)! + word.ALL_EVENTS);
  }
}

function restoreLasting(table: Table, { lasting = [] }: SavedPosition, cardAt: Lookup): void {
  const names = watchNames(table.program).map(sortedJson);
  for (const { from, player, source, subject, until = 'turn', uses = UNLIMITED, amount = 0 } of lasting) {
    const watch = names.indexOf(sortedJson(from));
    const about = cardAt(subject);
    if (watch < 0 || (subject !== undefined && (about === 0 || table.layout.marks === 0))) continue;
    if (about !== 0) singleOut(table, about);
    table.readAs(player, cardAt(source));
    install(table, { watch, until: EXPIRIES.indexOf(until), path: 'rule_tests' }, about, uses, amount);
  }
}

/** The table's setup must have room for the position's cards: see `setupOf`. */
export function restorePosition(table: Table, position: SavedPosition): void {
  const { memory, layout, program, recorder } = table;
  const fresh = program.opening!();
  table.recorder = null;
  memory.fill(0);
  memory[word.CARDS_END] = layout.cardsStart;
  memory[word.LASTING_END] = layout.lastingStart;
  memory[word.STACK_END] = layout.stackStart;
  restoreTurn(table, position);
  restoreCounts(table, position, fresh);
  const cards = position.zones.flatMap((zone) =>
    layOutZone(table, zone, placeOf(table, position.zones[zone.pool ?? -1] ?? zone) || layout.places[0]),
  );
  fillNewZones(table, position, fresh);
  const cardAt: Lookup = (number) => cards[number ?? -1] ?? 0;
  position.zones.flatMap(cardsOf).forEach((saved, at) => {
    if (cards[at] !== 0) restoreCard(table, cards[at], saved, cardAt);
  });
  restoreLasting(table, position, cardAt);
  for (const place of layout.places) {
    const isExposed = (card: number): boolean =>
      (memory[card + word.KNOWN] & KNOWERS) !== layout.viewersOf[place];
    memory[place + word.EXPOSED] = Number(cardsIn(memory, place).some(isExposed));
    if (layout.traitsOf[place] & SHOWS_TOP) showTop(table, place);
  }
  table.clearScratch();
  table.recorder = recorder;
}
