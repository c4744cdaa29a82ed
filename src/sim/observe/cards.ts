import type { Match } from '../../engine/match';
import { CARDS_END, DESIGN, NOBODY, PLACE } from '../../engine/state/fields';
import { cardIn } from '../../engine/play/describe';
import type { Seat } from '../bot';
import { Passing } from './drafting';

/**
 * What happened to each design in one game. The lists by player are read at `at(player, design)`.
 * Everything is defined by where cards go, so it holds for markets, drafts and shared decks alike.
 * A card in a hand that goes round the table is nobody's until it is picked.
 */
export class CardWatch {
  readonly designs: number;
  /** By design: whether a copy was in the game. */
  readonly present: Uint8Array;
  /** Turns on which the player could choose a copy that no player owned. */
  readonly offered: Int32Array;
  /** Of those turns, the ones on which they did. */
  readonly chosen: Int32Array;
  /** Copies that came to the player from elsewhere, once play had begun. */
  readonly taken: Int32Array;
  readonly played: Int32Array;
  /** Whether the player ever had a copy. */
  readonly held: Uint8Array;
  /** Sums of the player's own turn numbers. */
  readonly takenTurns: Int32Array;
  readonly playedTurns: Int32Array;
  private readonly match: Match;
  private readonly passing: Passing;
  private readonly turnsOf: (player: number) => number;
  private readonly lastOffered: Int32Array;
  private readonly lastChosen: Int32Array;
  /** The card that the current action has been counted as playing. */
  private playing = 0;
  /** Cards passed so far. Each new hand is a new offer, even within one turn. */
  private passed = 0;

  constructor(match: Match, turnsOf: (player: number) => number) {
    const { program, layout } = match.table;
    this.match = match;
    this.turnsOf = turnsOf;
    this.passing = new Passing(program.definition);
    this.designs = program.definition.cards.length;
    const byPlayer = (): Int32Array => new Int32Array(this.designs * layout.players);
    this.present = new Uint8Array(this.designs);
    this.held = new Uint8Array(this.designs * layout.players);
    this.offered = byPlayer();
    this.chosen = byPlayer();
    this.taken = byPlayer();
    this.played = byPlayer();
    this.takenTurns = byPlayer();
    this.playedTurns = byPlayer();
    this.lastOffered = byPlayer();
    this.lastChosen = byPlayer();
  }

  at(player: number, design: number): number {
    return player * this.designs + design;
  }

  clear(): void {
    const { present, held, offered, chosen, taken, played, takenTurns, playedTurns } = this;
    for (const list of [present, held, offered, chosen, taken, played, takenTurns, playedTurns]) list.fill(0);
    this.lastOffered.fill(-1);
    this.lastChosen.fill(-1);
    this.playing = this.passed = 0;
  }

  /** Notes the cards that the game begins with. */
  survey(): void {
    const { memory, layout } = this.match.table;
    for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
      const owner = this.ownerOf(card);
      this.present[memory[card + DESIGN]] = 1;
      if (owner !== NOBODY) this.held[this.at(owner, memory[card + DESIGN])] = 1;
    }
  }

  decided(seat: Seat, action: number): void {
    const { table, rules } = this.match;
    const occasion = this.match.turn() + this.passed;
    for (let index = 0; index < seat.countActions(); index++) {
      const candidate = seat.actionAt(index);
      const card = this.cardOf(candidate);
      if (card === 0 || this.ownerOf(card) !== NOBODY) continue;
      const at = this.at(seat.player, table.memory[card + DESIGN]);
      if (this.lastOffered[at] !== occasion) this.offered[at]++;
      this.lastOffered[at] = occasion;
      if (candidate !== action || this.lastChosen[at] === occasion) continue;
      this.lastChosen[at] = occasion;
      this.chosen[at]++;
    }
    const verb = seat.verbOf(action);
    if (verb < 0) return;
    const card = this.cardOf(action);
    const isOwn = card !== 0 && this.ownerOf(card) === seat.player;
    const plays =
      isOwn && !this.isInPlay(table.memory[card + PLACE]) && rules.verbs[verb].verb.category !== 'remove';
    this.playing = plays ? card : 0;
    if (plays) this.countPlay(seat.player, card);
  }

  /** `from` is 0 for a card that has just been made. */
  moved(card: number, from: number): void {
    const { table } = this.match;
    const owner = this.ownerOf(card);
    const design = table.memory[card + DESIGN];
    const to = table.memory[card + PLACE];
    const { zoneOf } = table.layout;
    const isPassed = from !== 0 && this.passing.isPass(zoneOf[from], zoneOf[to]);
    const isPicked = from !== 0 && this.passing.isPack[zoneOf[from]];
    this.present[design] = 1;
    if (isPassed && isPicked) this.passed++;
    if (owner === NOBODY) return;
    const at = this.at(owner, design);
    this.held[at] = 1;
    if (isPassed || (this.match.turn() === 0 && !isPicked)) return;
    if (from === 0 || isPicked || table.layout.ownerOf[from] !== owner) {
      this.taken[at]++;
      this.takenTurns[at] += this.turnsOf(owner);
      if (isPicked && this.isInPlay(to)) this.countPlay(owner, card);
    } else if (this.isInPlay(to) && !this.isInPlay(from)) {
      if (card === this.playing) this.playing = 0;
      else this.countPlay(owner, card);
    }
  }

  private ownerOf(card: number): number {
    const { memory, layout } = this.match.table;
    const place = memory[card + PLACE];
    return this.passing.isPack[layout.zoneOf[place]] ? NOBODY : layout.ownerOf[place];
  }

  private cardOf(action: number): number {
    const { match } = this;
    // A fault stands in for an action when none could be listed, and is about no card.
    return match.verbOf(action) < 0 && !match.isChoosing() ? 0 : cardIn(match.table, match.rules, action);
  }

  private countPlay(player: number, card: number): void {
    const at = this.at(player, this.match.table.memory[card + DESIGN]);
    this.played[at]++;
    this.playedTurns[at] += this.turnsOf(player);
  }

  private isInPlay(place: number): boolean {
    const { program, layout } = this.match.table;
    return program.definition.zones[layout.zoneOf[place]].in_play;
  }
}
