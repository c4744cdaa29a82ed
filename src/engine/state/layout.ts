import { own } from '../../fx/json';
import type { Definition, Zone } from '../../game/definition';
import { valueIndices } from '../../game/attribute-values';
import { EXPIRIES } from '../../game/steps';
import { mixSeed, seedFromText } from '../chance';
import type { Clue } from './clues';
import { rowOfZone, type Row } from './rows';
import { countLots, type Survey } from './survey';
import { DESIGN, HEADER_SIZE, LASTING_SIZE, NOBODY, PILE_SIZE, PLACE_SIZE, PLAIN_CARD_SIZE } from './fields';

// Bits of a place's traits.
export const HAS_PILES = 1;
export const SHOWS_TOP = 2;
export const IN_PLAY = 4;
export const RECYCLES_WHEN_EMPTY = 8;
export const IS_ROW = 16;

const LEAST_LASTING_EFFECTS = 64;
const LEAST_STACK = 4096;
const STACK_PER_CARD = 8;

/** Lengths of the state are rounded up to this, so that a few views serve every copy. */
export const COPY_BLOCK = 32;

function traitsOf({ piles, visibility, in_play, recycle, row }: Zone): number {
  return (
    (piles ? HAS_PILES : visibility === 'top' ? SHOWS_TOP : 0) |
    (row ? IS_ROW : 0) |
    (in_play ? IN_PLAY : 0) |
    (recycle?.when === 'on_empty' ? RECYCLES_WHEN_EMPTY : 0)
  );
}

/** Where everything of one setup lives in the state. Tables about places are indexed by the place itself. */
export class Layout {
  readonly players: number;
  readonly everyone: number;
  /** For a card tracker, the word within each card. */
  readonly trackerAt: number[] = [];
  /** Verb uses and counted events, all cleared after each turn. */
  readonly countsStart: number;
  readonly countsEnd: number;
  readonly verbUsesAt: number[];
  readonly eventCountsAt = new Map<string, number>();
  /** Counts the choices that chance has made, in a game that has any. */
  readonly rolls: number;

  readonly places: number[] = [];
  private readonly zoneAt: number[] = [];
  private readonly zoneStep: number[] = [];
  /** By zone. */
  readonly rows: (Row | null)[];
  readonly zoneOf: Int32Array;
  readonly ownerOf: Int8Array;
  readonly viewersOf: Uint8Array;
  readonly traitsOf: Uint8Array;
  readonly saltOf: Int32Array;
  readonly pilesOf: Int32Array;
  /** Added to `pilesOf`; -1 for a design that this setup lacks. */
  readonly pileOffset: Int32Array;

  // A card's optional words; 0 where the game has no use for one.
  /** The design that it acts as. In a game without copying, this is DESIGN. */
  readonly face: number;
  readonly host: number;
  /** A card, or the complement of a player. */
  readonly target: number;
  /** The player plus 1. */
  readonly controller: number;
  /** For each attribute that can be told, a word with a bit for each value that has been ruled out. */
  readonly clues: Clue[];
  readonly marks: number;
  /** Its space in a row, from 1. */
  readonly space: number;
  /** Four bits for each activated ability. */
  readonly used: number;
  /** By expiry, the marks that end then. */
  readonly expiring: number[];
  readonly cardSize: number;

  readonly cardsStart: number;
  readonly lastingStart: number;
  readonly stackStart: number;
  readonly size: number;

  constructor(definition: Definition, players: number, survey: Survey) {
    this.players = players;
    this.everyone = (1 << players) - 1;
    let end = HEADER_SIZE;
    let cardEnd = PLAIN_CARD_SIZE;
    const reserve = (words: number): number => (end += words) - words;
    const cardWord = (needed: boolean): number => (needed ? cardEnd++ : 0);

    this.face = cardWord(survey.copies) || DESIGN;
    this.host = cardWord(survey.attaches);
    this.target = cardWord(survey.targets);
    this.controller = cardWord(survey.controllers);
    this.clues = survey.toldAttributes.map((attribute) => ({
      attribute,
      word: cardWord(true),
      bitByDesign: valueIndices(definition.cards, attribute).map((index) => 1 << index),
    }));
    this.marks = cardWord(survey.marks);
    this.rows = definition.zones.map((zone) => rowOfZone(zone, definition));
    this.space = cardWord(this.rows.some((row) => row !== null));
    this.used = cardWord(survey.countsUses);
    this.expiring = EXPIRIES.map((expiry) => cardWord(expiry !== 'never' && survey.markExpiries.has(expiry)));
    for (const { scope } of definition.trackers) {
      this.trackerAt.push(scope === 'card' ? cardWord(true) : reserve(scope === 'player' ? players : 1));
    }
    this.cardSize = cardEnd;

    this.countsStart = end;
    this.verbUsesAt = definition.verbs.map(({ uses_per_turn }) => (uses_per_turn == null ? 0 : reserve(1)));
    for (const key of survey.countedEvents.keys()) this.eventCountsAt.set(key, reserve(players + 1) + 1);
    this.countsEnd = end;
    this.rolls = survey.rolls ? reserve(1) : 0;

    reserve(end % 2);
    const seatsOf = (zone: Zone): number => (zone.scope === 'player' ? players : 1);
    for (const zone of definition.zones) {
      this.zoneAt.push(reserve(PLACE_SIZE * seatsOf(zone)));
      this.zoneStep.push(zone.scope === 'player' ? PLACE_SIZE : 0);
    }
    this.zoneOf = new Int32Array(end);
    this.ownerOf = new Int8Array(end).fill(NOBODY);
    this.viewersOf = new Uint8Array(end);
    this.traitsOf = new Uint8Array(end);
    this.saltOf = new Int32Array(end);
    this.pilesOf = new Int32Array(end);
    definition.zones.forEach((zone, index) => {
      for (let seat = 0; seat < seatsOf(zone); seat++) {
        const place = this.placeOf(index, seat);
        const owned = zone.scope === 'player';
        const isPublic = zone.piles || zone.visibility === 'all' || zone.row?.by !== undefined;
        this.places.push(place);
        this.zoneOf[place] = index;
        this.ownerOf[place] = owned ? seat : NOBODY;
        const viewers = { owner: 1 << seat, others: this.everyone & ~(1 << seat) };
        this.viewersOf[place] = isPublic ? this.everyone : owned ? (own(viewers, zone.visibility) ?? 0) : 0;
        this.traitsOf[place] = traitsOf(zone);
        this.saltOf[place] = mixSeed(seedFromText(zone.id), seat);
        if (zone.piles) this.pilesOf[place] = reserve(PILE_SIZE * survey.designs.length);
      }
    });
    this.pileOffset = new Int32Array(definition.cards.length).fill(-1);
    survey.designs.forEach((design, index) => (this.pileOffset[design] = index * PILE_SIZE));

    const cards =
      countLots(survey.lots) + survey.spareCards + (survey.creates ? definition.limits.created_cards : 0);
    this.cardsStart = reserve(cards * this.cardSize);
    this.lastingStart = reserve(survey.watches ? LASTING_SIZE * (LEAST_LASTING_EFFECTS + (cards >> 3)) : 0);
    this.stackStart = reserve(LEAST_STACK + STACK_PER_CARD * cards);
    this.size = Math.ceil(end / COPY_BLOCK) * COPY_BLOCK;
  }

  /** A shared zone ignores `player`. */
  placeOf(zone: number, player: number): number {
    return this.zoneAt[zone] + this.zoneStep[zone] * player;
  }

  isTracker(word: number): boolean {
    return word >= HEADER_SIZE && word < this.countsStart;
  }

  isShared(zone: number): boolean {
    return this.zoneStep[zone] === 0;
  }
}
