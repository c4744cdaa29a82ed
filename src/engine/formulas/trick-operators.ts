/*
 * A trick keeps no record of who led it. Players add to it in the order of play, so going on from the
 * player whose turn it is, the first with a card in it is the leader.
 */
import type { TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import { BOWER_RANK } from '../../fx/trick-operators';
import type { Scope } from '../compiler/scope';
import { BELOW, NOBODY, REVERSED, TOP, TURN_PLAYER } from '../state/fields';
import type { Table } from '../state/table';
import { playersIn } from './players';
import { READS_ACTOR, READS_ALL, READS_TABLE } from './reads';
import { Amount, CardValue, keyOfText } from './values';

/** The suit of every trump, and of an excuse. No attribute has such a key. */
const TRUMP = Infinity;
const NO_SUIT = -Infinity;

/** By seat. */
function placesOf(id: string, { program }: Scope): number[] {
  const zone = program.indexOf('zones', id);
  return program.sides.map((_, seat) => program.layout.placeOf(zone, seat));
}

class Trick {
  /** What `read` found: the suit led, and the best card with its player. */
  led = NO_SUIT;
  winner = NOBODY;
  private bestSuit = NO_SUIT;
  private bestRank = 0;
  /** NaN while no suit is trumps. */
  private trumpSuit = NaN;

  private readonly places: number[];
  private readonly suit: CardValue;
  private readonly rank: CardValue;
  private readonly trumps: Amount;
  private readonly suits: number[];
  private readonly trumpCards: CardValue | null;
  private readonly trumpRank: CardValue | null;
  private readonly bowers: CardValue | null;
  private readonly excuses: CardValue | null;

  constructor(rules: TableOperators['wins_trick'], scope: Scope) {
    const keyOf = (name: string): CardValue => CardValue.key({ attribute: { name } }, scope);
    const numberOf = (name: string): CardValue => CardValue.number({ attribute: { name } }, scope);
    const kindOf = (test: typeof rules.excuses): CardValue | null =>
      test === undefined ? null : CardValue.number({ if: [test, 1, 0] }, scope);
    this.places = placesOf(rules.trick, scope);
    this.suit = keyOf(rules.suit);
    this.rank = numberOf(rules.rank);
    this.trumps = new Amount(rules.trumps ?? 0, scope);
    this.suits = (rules.suits ?? []).map(keyOfText);
    this.trumpCards = kindOf(rules.trump_cards);
    this.trumpRank = rules.trump_rank === undefined ? null : numberOf(rules.trump_rank);
    this.bowers = rules.bowers === undefined ? null : keyOf(rules.bowers);
    this.excuses = kindOf(rules.excuses);
  }

  /** Must come before the other methods. Without `findsBest` it stops at the suit led. */
  read(table: Table, findsBest: boolean): void {
    const { memory } = table;
    const { places, suits } = this;
    const named = this.trumps.of(table);
    this.trumpSuit = named >= 1 && named <= suits.length ? suits[named - 1] : NaN;
    this.led = NO_SUIT;
    this.winner = NOBODY;
    const step = memory[REVERSED] === 0 ? 1 : places.length - 1;
    for (let left = places.length, seat = memory[TURN_PLAYER]; left > 0; left--) {
      seat += seat + step < places.length ? step : step - places.length;
      const card = memory[places[seat] + TOP];
      if (card === 0) continue;
      const suit = this.suitOf(table, card);
      // A trick of nothing but excuses goes to its leader.
      if (this.winner === NOBODY) this.winner = seat;
      if (this.led === NO_SUIT) this.led = suit;
      else if (!this.beats(table, card, suit)) continue;
      if (suit === NO_SUIT) continue;
      if (!findsBest) return;
      this.winner = seat;
      this.bestSuit = suit;
      this.bestRank = this.rankOf(table, card, suit);
    }
  }

  suitOf(table: Table, card: number): number {
    if (this.excuses !== null && this.excuses.of(table, card) !== 0) return NO_SUIT;
    const suit = this.suit.of(table, card);
    const isTrump =
      suit === this.trumpSuit ||
      (this.bowers !== null && this.bowers.of(table, card) === this.trumpSuit) ||
      (this.trumpCards !== null && this.trumpCards.of(table, card) !== 0);
    return isTrump ? TRUMP : suit;
  }

  /** Of two equal cards, the one played first is the better. */
  beats(table: Table, card: number, suit: number): boolean {
    return suit === this.bestSuit ? this.rankOf(table, card, suit) > this.bestRank : suit === TRUMP;
  }

  private rankOf(table: Table, card: number, suit: number): number {
    if (suit !== TRUMP) return this.rank.of(table, card);
    const bowerOf = this.bowers === null ? 0 : this.bowers.of(table, card);
    if (bowerOf !== 0) return bowerOf === this.trumpSuit ? BOWER_RANK - 1 : BOWER_RANK;
    return this.trumpRank?.of(table, card) || this.rank.of(table, card);
  }
}

// How far a card meets a follower's duties. Only the cards that go furthest may be played.
const DISCARDS = 0;
const TRUMPS = 1;
const FOLLOWS = 3;
const BEATS = 1;

export function mayPlayToTrick(rules: TableOperators['may_play_to_trick'], scope: Scope): Formula<Table> {
  const { following = 'follow', must_beat: mustBeat, spares_partner: spares = false } = rules;
  const trick = new Trick(rules, scope);
  const hands = placesOf(rules.hand, scope);
  const lead = CardValue.test(rules.lead, scope);
  const [isFree, mayTrump, mustTrump] = ['free', 'follow_or_trump', 'follow_else_trump'].map(
    (rule) => rule === following,
  );
  const [beatsWithTrumps, beatsAlways] = [mustBeat !== undefined, mustBeat === 'always'];
  const furthest = beatsWithTrumps ? FOLLOWS + BEATS : FOLLOWS;

  const isPartnerWinning = ({ program, actor }: Table): boolean =>
    (program.teamOf[actor] & (1 << trick.winner)) !== 0;

  function dutyMet(table: Table, card: number, suit: number): number {
    if (spares && isPartnerWinning(table)) return suit === trick.led ? FOLLOWS : DISCARDS;
    const met = suit === trick.led ? FOLLOWS : suit === TRUMP && mustTrump ? TRUMPS : DISCARDS;
    const hasToBeat = met !== DISCARDS && (suit === TRUMP ? beatsWithTrumps : beatsAlways);
    return hasToBeat && trick.beats(table, card, suit) ? met + BEATS : met;
  }

  function run(table: Table): boolean {
    const { memory, card } = table;
    if (card === 0) return false;
    const top = memory[hands[table.actor] + TOP];
    trick.read(table, beatsWithTrumps || spares);
    if (trick.winner === NOBODY)
      return lead === null || lead.of(table, card) !== 0 || lead.firstFrom(table, top) === 0;
    if (isFree || trick.led === NO_SUIT) return true;
    const suit = trick.suitOf(table, card);
    if (suit === NO_SUIT || (mayTrump && suit === TRUMP && trick.led !== TRUMP)) return true;
    const met = dutyMet(table, card, suit);
    if (met === furthest) return true;
    for (let other = top; other !== 0; other = memory[other + BELOW])
      if (dutyMet(table, other, trick.suitOf(table, other)) > met) return false;
    return true;
  }
  return { run, type: 'boolean', reads: READS_ALL };
}

export function winsTrick(rules: TableOperators['wins_trick'], scope: Scope): Formula<Table> {
  const trick = new Trick(rules, scope);
  const run = (table: Table): boolean => {
    trick.read(table, true);
    return trick.winner === table.actor;
  };
  return { run, type: 'boolean', reads: READS_TABLE | READS_ACTOR };
}

export function trickIsComplete(
  { trick, hand }: TableOperators['trick_is_complete'],
  scope: Scope,
): Formula<Table> {
  const [played, held] = [placesOf(trick, scope), placesOf(hand, scope)];
  const run = (table: Table): boolean => {
    const { memory } = table;
    for (let rest = playersIn(table), seat = 0; rest !== 0; rest >>= 1, seat++)
      if (rest & 1 && memory[played[seat] + TOP] === 0 && memory[held[seat] + TOP] !== 0) return false;
    return true;
  };
  return { run, type: 'boolean', reads: READS_TABLE };
}
