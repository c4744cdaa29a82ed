import type { Match } from '../../engine/match';
import { CARDS_END, DESIGN, NOBODY, PLACE } from '../../engine/state/fields';
import { cardIn } from '../../engine/describe';
import type { Seat } from '../bot';

/**
 * What happened to each design in one game. The lists by player are read at `at(player, design)`.
 * Everything is defined by where cards go, so it holds for markets, drafts and shared decks alike.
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
  private readonly lastOffered: Int32Array;
  private readonly lastChosen: Int32Array;
  /** The card that the current action has been counted as playing. */
  private playing = 0;

  constructor(match: Match) {
    const { program, layout } = match.table;
    this.match = match;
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
    this.playing = 0;
  }

  /** Notes the cards that the game begins with. */
  survey(): void {
    const { table } = this.match;
    const { memory, layout } = table;
    for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
      const owner = table.ownerOf(card);
      this.present[memory[card + DESIGN]] = 1;
      if (owner !== NOBODY) this.held[this.at(owner, memory[card + DESIGN])] = 1;
    }
  }

  decided(seat: Seat, action: number): void {
    const { table, rules } = this.match;
    const turn = this.match.turn();
    for (let index = 0; index < seat.countActions(); index++) {
      const candidate = seat.actionAt(index);
      const card = this.cardOf(candidate);
      if (card === 0 || table.ownerOf(card) !== NOBODY) continue;
      const at = this.at(seat.player, table.memory[card + DESIGN]);
      if (this.lastOffered[at] !== turn) this.offered[at]++;
      this.lastOffered[at] = turn;
      if (candidate !== action || this.lastChosen[at] === turn) continue;
      this.lastChosen[at] = turn;
      this.chosen[at]++;
    }
    const verb = seat.verbOf(action);
    if (verb < 0) return;
    const card = this.cardOf(action);
    const isOwn = card !== 0 && table.ownerOf(card) === seat.player;
    const plays =
      isOwn && !this.isInPlay(table.memory[card + PLACE]) && rules.verbs[verb].verb.category !== 'remove';
    this.playing = plays ? card : 0;
    if (plays) this.countPlay(seat.player, card);
  }

  /** `from` is 0 for a card that has just been made. */
  moved(card: number, from: number): void {
    const { table } = this.match;
    const owner = table.ownerOf(card);
    const design = table.memory[card + DESIGN];
    this.present[design] = 1;
    if (owner === NOBODY) return;
    const at = this.at(owner, design);
    this.held[at] = 1;
    if (this.match.turn() === 0) return;
    if (from === 0 || table.layout.ownerOf[from] !== owner) {
      this.taken[at]++;
      this.takenTurns[at] += this.match.turnsOf(owner);
    } else if (this.isInPlay(table.memory[card + PLACE]) && !this.isInPlay(from)) {
      if (card === this.playing) this.playing = 0;
      else this.countPlay(owner, card);
    }
  }

  private cardOf(action: number): number {
    const { match } = this;
    // A fault stands in for an action when none could be listed, and is about no card.
    return match.verbOf(action) < 0 && !match.isChoosing() ? 0 : cardIn(match.table, match.rules, action);
  }

  private countPlay(player: number, card: number): void {
    const at = this.at(player, this.match.table.memory[card + DESIGN]);
    this.played[at]++;
    this.playedTurns[at] += this.match.turnsOf(player);
  }

  private isInPlay(place: number): boolean {
    const { program, layout } = this.match.table;
    return program.definition.zones[layout.zoneOf[place]].in_play;
  }
}
