import type { Program } from '../state/program';
import {
  BELOW,
  CARDS_END,
  DESIGN,
  EXPOSED,
  MIXED,
  OUT,
  PHASE,
  PILE_BOTTOM,
  PILE_COUNT,
  ROUND,
  SIZE,
  TOP,
  TURN_PLAYER,
  TURNS_OF,
} from '../state/fields';
import { hasClues } from '../state/clues';
import { knows, possibleDesigns } from '../state/knowledge';
import { targetOf } from '../state/marks';
import { spaceOf } from '../state/rows';
import type { Table } from '../state/table';
import { bucketOf, compress, keyAt, keyOf, type FeatureList } from './list';
import type { Relations } from './relations';
import type { CardTraits } from './traits';
import type { SeenPlace, Viewpoint } from './viewpoint';

const SEAT = keyOf('seat');
const TURN_OWNER = keyOf('turn owner');
const TURNS_TAKEN = keyOf('turns taken');
const ROUND_NUMBER = keyOf('round');
const IS_OUT = keyOf('out');
const ON_TOP = keyOf('top');
const COPIES = keyOf('copies');
const IN_SPACE = keyOf('space');
const TOLD = keyOf('told');
const TARGETED = keyOf('targeted');
/** A card that may still be more designs than this is described only by what was told. */
const MOST_POSSIBLE = 12;
const GAP = keyOf('gap');
const UNSEEN = keyOf('unseen');
/** A design's copies are counted exactly up to this. */
const MOST_COPIES = 8;

/** What a seat knows of the table: its cards, trackers and turn. */
export class PositionFeatures {
  private readonly program: Program;
  private readonly traits: CardTraits[];
  private readonly relations: Relations;
  private readonly phaseKeys: number[];
  private readonly markKeys: number[];
  private readonly clueKeys: number[];
  private readonly cardTrackerKeys: number[];
  /** Whether what each player owns is more than the sum of the places that are read. */
  private readonly readsHoldings: boolean;
  private readonly copies: Int32Array;
  private readonly met: Int32Array;
  private metCount = 0;

  constructor(program: Program, traits: CardTraits[], relations: Relations) {
    const { definition, survey, cardTrackers } = program;
    this.program = program;
    this.traits = traits;
    this.relations = relations;
    this.phaseKeys = definition.phases.map(({ id }) => keyOf('phase', id));
    this.clueKeys = survey.toldAttributes.map((attribute) => keyOf('told', attribute));
    this.markKeys = survey.markedTags.map((tag) => keyOf('mark', tag));
    this.cardTrackerKeys = cardTrackers.map(({ tracker }) => keyOf('card tracker', tracker.id));
    this.readsHoldings = definition.zones.some(({ scope, recycle }) => scope === 'player' && recycle);
    this.copies = new Int32Array(definition.cards.length);
    this.met = new Int32Array(definition.cards.length);
  }

  describe(out: FeatureList, table: Table, view: Viewpoint): void {
    const { memory } = table;
    const { player, places, trackers } = view;
    out.add(keyAt(SEAT, player), 1);
    out.add(keyAt(TURN_OWNER, view.seatOf(memory[TURN_PLAYER])), 1);
    out.add(this.phaseKeys[memory[PHASE]] ?? 0, 1);
    out.addAmount(TURNS_TAKEN, memory[TURNS_OF + player]);
    if (memory[ROUND] > 1) out.addAmount(ROUND_NUMBER, memory[ROUND]);
    for (let other = 0; memory[OUT] >> other !== 0; other++)
      if (memory[OUT] & (1 << other)) out.add(keyAt(IS_OUT, view.seatOf(other)), 1);
    for (let i = 0; i < trackers.length; i++) {
      const { word, key, ownWord } = trackers[i];
      out.addAmount(key, memory[word]);
      if (ownWord !== 0 && memory[ownWord] !== memory[word])
        out.add(key + GAP, compress(memory[ownWord] - memory[word]));
    }
    this.relations.clear();
    for (let i = 0; i < places.length; i++) this.describePlace(out, table, player, places[i]);
    if (this.readsHoldings) this.describeHoldings(out, table, view);
    if (this.relations.hasRanks) this.relateUnseen(table, player);
  }

  /** A card's marks, its space and its own trackers. With a design, each is told as a role of that design. */
  describeCard(
    out: FeatureList,
    table: Table,
    player: number,
    role: number,
    card: number,
    design: number,
  ): void {
    const { memory, layout } = table;
    const marks = layout.marks === 0 ? 0 : memory[card + layout.marks];
    for (let bit = 0; marks !== 0 && bit < this.markKeys.length; bit++)
      if (marks & (1 << bit)) out.addCard(role + this.markKeys[bit], design, 0.7);
    const space = spaceOf(table, card);
    if (space !== 0) out.addCard(keyAt(role + IN_SPACE, space), design, 0.7);
    const target = targetOf(table, card);
    if (target > 0 && knows(memory, player, target))
      out.addCard(
        keyAt(role + TARGETED, Number(table.ownerOf(target) === player)),
        memory[target + DESIGN],
        0.7,
      );
    const { cardTrackers } = this.program;
    for (let i = 0; i < cardTrackers.length; i++) {
      const value = memory[cardTrackers[i].wordOf(0, card)];
      if (value !== 0 && cardTrackers[i].isSeenBy(player, table.ownerOf(card)))
        out.addCard(role + this.cardTrackerKeys[i], design, compress(value));
    }
  }

  /** What was told of a card and, if the player does not know it, each design that it may be, by its chance. */
  describeClues(out: FeatureList, table: Table, player: number, role: number, card: number): number[] {
    const { memory, layout } = table;
    if (layout.clues.length === 0 || !hasClues(table, card)) return [];
    const isKnown = knows(memory, player, card);
    layout.clues.forEach(({ word }, i) => {
      const ruledOut = memory[card + word];
      // A value that was named rules out all others, and so sets the sign.
      const key = keyAt(role + this.clueKeys[i], ruledOut < 0 ? 31 - Math.clz32(~ruledOut) : -1);
      if (ruledOut !== 0) out.add(key, 0.7);
      if (ruledOut < 0 && isKnown) out.addCard(role + this.clueKeys[i], memory[card + DESIGN], 0.5);
    });
    const possible = isKnown ? [] : [...possibleDesigns(table, player, card)].sort(([a], [b]) => a - b);
    if (possible.length > MOST_POSSIBLE) return [];
    const total = possible.reduce((sum, [, copies]) => sum + copies, 0);
    for (const [design, copies] of possible) out.addCard(role + TOLD, design, copies / total);
    return possible.map(([design]) => design);
  }

  /** Counts a card towards the next `describeTally`. */
  tally(design: number, copies: number): void {
    if (this.copies[design] === 0) this.met[this.metCount++] = design;
    this.copies[design] += copies;
  }

  /** Many cards count for less each, so that a large pile does not drown a hand. */
  describeTally(out: FeatureList, key: number, isRelated: boolean, countsCopies: boolean): void {
    const { met, metCount, copies, relations } = this;
    if (metCount === 0) return;
    // In order of design, so that the order of a pile leaves no trace.
    for (let i = 1; i < metCount; i++) {
      const design = met[i];
      let at = i;
      for (; at > 0 && met[at - 1] > design; at--) met[at] = met[at - 1];
      met[at] = design;
    }
    if (isRelated) relations.beginSet(key);
    const share = 1 / (1 + metCount);
    for (let i = 0; i < metCount; i++) {
      const design = met[i];
      const count = copies[design];
      copies[design] = 0;
      out.addCard(key, design, Math.sqrt(count * share));
      if (isRelated) relations.count(design, count);
      if (countsCopies && count > 1 && count <= MOST_COPIES)
        out.add(keyAt(key + COPIES + this.traits[design].identity, count), 0.7);
    }
    this.metCount = 0;
  }

  private describePlace(out: FeatureList, table: Table, player: number, seen: SeenPlace): void {
    const { memory, layout } = table;
    const { place, key } = seen;
    const size = memory[place + SIZE];
    if (size === 0) return;
    out.add(key, compress(size) / 2);
    out.add(keyAt(key, bucketOf(size)), 0.7);
    if (layout.clues.length > 0) {
      for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
        this.describeClues(out, table, player, key, card);
    }
    if (seen.isSummarised || (!seen.isOpen && memory[place + EXPOSED] === 0)) return;
    const piles = layout.pilesOf[place];
    const top = memory[place + TOP];
    const hasState = layout.marks !== 0 || layout.space !== 0 || table.hasCardTrackers;
    for (let card = top; card !== 0; card = memory[card + BELOW]) {
      if (!knows(memory, player, card)) continue;
      if (piles !== 0) {
        const pile = piles + layout.pileOffset[memory[card + DESIGN]];
        this.tally(memory[card + DESIGN], memory[pile + PILE_COUNT]);
        card = memory[pile + PILE_BOTTOM];
        continue;
      }
      this.tally(memory[card + layout.face], 1);
      if (hasState) this.describeCard(out, table, player, key, card, memory[card + layout.face]);
    }
    if (size > 1 && piles === 0 && (!seen.isOpen || layout.ownerOf[place] < 0) && knows(memory, player, top))
      out.addCard(key + ON_TOP, memory[top + DESIGN], 0.7);
    this.describeTally(out, key, seen.isRelated, seen.isRelated);
  }

  /** Until a hidden card changes owner, everyone can work out what each player owns. */
  private describeHoldings(out: FeatureList, { memory }: Table, { holdings, player }: Viewpoint): void {
    const knowsAll = memory[MIXED] === 0;
    for (let seat = 0; seat < holdings.length; seat++) {
      const { key, places } = holdings[seat];
      let size = 0;
      for (let i = 0; i < places.length; i++) {
        size += memory[places[i] + SIZE];
        for (let card = memory[places[i] + TOP]; card !== 0; card = memory[card + BELOW])
          if (knowsAll || knows(memory, player, card)) this.tally(memory[card + DESIGN], 1);
      }
      out.add(key, compress(size) / 2);
      this.describeTally(out, key, seat === 0, false);
    }
  }

  /** Everyone knows the deck lists, and so which cards they have not seen. */
  private relateUnseen({ memory, layout }: Table, player: number): void {
    this.relations.beginSet(UNSEEN);
    for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize)
      if (!knows(memory, player, card)) this.relations.count(memory[card + DESIGN], 1);
  }
}
