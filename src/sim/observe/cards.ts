import { NOBODY, type Match } from '../../engine/match';
import type { Seat } from '../bot';
import type { KernelArena } from '../kernel-arena';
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
  private readonly passing: Passing;
  private readonly lastOffered: Int32Array;
  private readonly lastChosen: Int32Array;
  /** The card that the current action has been counted as playing. */
  private playing = 0;
  /** Cards passed so far. Each new hand is a new offer, even within one turn. */
  private passed = 0;

  constructor(
    private readonly match: Match,
    private readonly arena: KernelArena,
    private readonly turnsOf: (player: number) => number,
  ) {
    this.passing = new Passing(arena.definition);
    this.designs = arena.definition.cards.length;
    const byPlayer = (): Int32Array => new Int32Array(this.designs * arena.players);
    this.present = new Uint8Array(this.designs);
    this.held = new Uint8Array(this.designs * arena.players);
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
    const { inspector } = this.match;
    for (const card of inspector.allCards()) {
      const owner = this.ownerOf(card);
      this.present[inspector.designOf(card)] = 1;
      if (owner !== NOBODY) this.held[this.at(owner, inspector.designOf(card))] = 1;
    }
  }

  decided(seat: Seat, action: number): void {
    const { inspector } = this.match;
    const occasion = this.match.turn() + this.passed;
    for (let index = 0; index < seat.countActions(); index++) {
      const candidate = seat.actionAt(index);
      const card = inspector.cardOf(candidate);
      if (card === 0 || this.ownerOf(card) !== NOBODY) continue;
      const at = this.at(seat.player, inspector.designOf(card));
      if (this.lastOffered[at] !== occasion) this.offered[at]++;
      this.lastOffered[at] = occasion;
      if (candidate !== action || this.lastChosen[at] === occasion) continue;
      this.lastChosen[at] = occasion;
      this.chosen[at]++;
    }
    const verb = seat.verbOf(action);
    if (verb < 0) return;
    const card = inspector.cardOf(action);
    const isOwn = card !== 0 && this.ownerOf(card) === seat.player;
    const plays =
      isOwn && !this.isInPlay(inspector.placeOf(card)) && this.arena.verbs[verb].category !== 'remove';
    this.playing = plays ? card : 0;
    if (plays) this.countPlay(seat.player, card);
  }

  /** `from` is 0 for a card that has just been made. */
  moved(card: number, from: number): void {
    const { inspector } = this.match;
    const owner = this.ownerOf(card);
    const design = inspector.designOf(card);
    const to = inspector.placeOf(card);

    const isPassed = from !== 0 && this.passing.isPass(inspector.zoneOf(from), inspector.zoneOf(to));
    const isPicked = from !== 0 && this.passing.isPack[inspector.zoneOf(from)];
    this.present[design] = 1;
    if (isPassed && isPicked) this.passed++;
    if (owner === NOBODY) return;
    const at = this.at(owner, design);
    this.held[at] = 1;
    if (isPassed || (this.match.turn() === 0 && !isPicked)) return;
    if (from === 0 || isPicked || inspector.ownerOf(from) !== owner) {
      this.taken[at]++;
      this.takenTurns[at] += this.turnsOf(owner);
      if (isPicked && this.isInPlay(to)) this.countPlay(owner, card);
    } else if (this.isInPlay(to) && !this.isInPlay(from)) {
      if (card === this.playing) this.playing = 0;
      else this.countPlay(owner, card);
    }
  }

  private ownerOf(card: number): number {
    const { inspector } = this.match;
    const place = inspector.placeOf(card);
    return this.passing.isPack[inspector.zoneOf(place)] ? NOBODY : inspector.ownerOf(place);
  }

  private countPlay(player: number, card: number): void {
    const at = this.at(player, this.match.inspector.designOf(card));
    this.played[at]++;
    this.playedTurns[at] += this.turnsOf(player);
  }

  private isInPlay(place: number): boolean {
    return this.arena.definition.zones[this.match.inspector.zoneOf(place)].in_play;
  }
}
