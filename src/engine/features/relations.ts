import type { Design } from '../../game/definition';
import { idsOf, inFormula, inRules } from '../../game/format/visit';
import type { Program } from '../state/program';
import { keyAt, keyOf, type FeatureList } from './list';

const MOST_FACETS = 3;
const MOST_RANKS = 31;
/** Counts above this are one feature. */
const LARGEST_COUNT = 6;

/** A way of sorting designs into groups: by suit, rank or faction. */
interface Facet {
  key: number;
  /** By design; -1 for one that is in no group. */
  groups: Int32Array;
  /** Whether ranks are compared within a group. */
  isRanked: boolean;
}

const HIGHER = keyOf('higher');
const LOWER = keyOf('lower');
const ADJACENT = keyOf('adjacent');

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The attributes that the rules read for anything but a price, most often read first. */
export function attributesInRules({ definition }: Program): string[] {
  const reads = idsOf(inRules({ ...definition, bots: undefined }), 'attribute');
  const prices = definition.verbs.flatMap(({ offer }) =>
    'price' in offer ? idsOf(inFormula(offer.price), 'attribute') : [],
  );
  const timesRead = (name: string): number => reads.filter((read) => read === name).length;
  return [...new Set(reads)]
    .filter((name) => !prices.includes(name))
    .sort((a, b) => timesRead(b) - timesRead(a));
}

/** The tag that a design shares with the fewest others: its suit or faction sooner than its type. */
function rarestTags(cards: Design[]): (design: Design) => string | undefined {
  const counts = new Map<string, number>();
  for (const tag of cards.flatMap(({ tags }) => tags)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const countOf = (tag: string): number => counts.get(tag) ?? 0;
  return ({ tags }) => tags.filter((tag) => countOf(tag) > 2).sort((a, b) => countOf(a) - countOf(b))[0];
}

/**
 * How a card stands to the cards of each of several sets: how many are its twins, how many share its suit or
 * rank, and how many of its suit are above, below or next to it. A network learns these slowly from designs.
 */
export class Relations {
  /** Those that the rules read most. */
  readonly attributes: string[];
  private readonly facets: Facet[] = [];
  readonly hasRanks: boolean;
  private groupCount = 0;
  /** By design, the bit of its rank among all ranks, or 0. */
  private readonly rankBits: Int32Array;
  private readonly counts: Int32Array;
  private readonly ranks: Int32Array;
  private readonly used: Int32Array;
  private usedCount = 0;
  private readonly setKeys: Int32Array;
  private sets = 0;

  constructor(program: Program, mostSets: number) {
    const { cards } = program.definition;
    const { designs, lots, creates } = program.survey;
    const printed = (name: string, design: Design): unknown =>
      typeof design.attributes[name] === 'object' ? undefined : design.attributes[name];
    const valuesOf = (name: string): unknown[] => [
      ...new Set(designs.map((design) => printed(name, cards[design]))),
    ];
    const numbersOf = (name: string): number[] =>
      valuesOf(name)
        .filter((value) => typeof value === 'number')
        .sort((a, b) => a - b);
    const names = attributesInRules(program);
    this.attributes = names.slice(0, MOST_FACETS);
    const rank = names
      .filter((name) => !valuesOf(name).includes(undefined) && numbersOf(name).length <= MOST_RANKS)
      .sort((a, b) => numbersOf(b).length - numbersOf(a).length)
      .find((name) => numbersOf(name).length > 2);
    const order = rank === undefined ? [] : numbersOf(rank);
    this.rankBits = Int32Array.from(cards, (design) => {
      const place = order.indexOf(design.attributes[rank ?? ''] as number);
      return place < 0 ? 0 : 1 << place;
    });

    const seen = new Set<string>();
    const addFacet = (name: string, groupOf: (design: Design) => unknown): void => {
      const values = designs.map((design) => groupOf(cards[design]));
      const distinct = new Map([...new Set(values)].map((value, index) => [value, index]));
      const shape = values.map((value) => distinct.get(value)).join();
      const isCommon = values.filter((value) => value !== undefined).length * 2 > values.length;
      if (!isCommon || distinct.size < 2 || seen.has(shape) || this.facets.length === MOST_FACETS) return;
      seen.add(shape);
      const groups = new Int32Array(cards.length).fill(-1);
      values.forEach((value, i) => {
        if (value !== undefined) groups[designs[i]] = this.groupCount + (distinct.get(value) ?? 0);
      });
      this.groupCount += distinct.size;
      const isRanked = rank !== undefined && name !== rank && !this.facets.some((facet) => facet.isRanked);
      this.facets.push({ key: keyOf('facet', name), groups, isRanked: isRanked && name !== 'design' });
    };
    const copies = lots.reduce((sum, lot) => sum + lot.copies, 0);
    if (creates || copies > 1.3 * designs.length) addFacet('design', ({ id }) => id);
    addFacet('tag', rarestTags(designs.map((design) => cards[design])));
    if (rank !== undefined) for (const name of names) addFacet(name, (design) => printed(name, design));

    this.hasRanks = this.facets.some(({ isRanked }) => isRanked);
    this.counts = new Int32Array(mostSets * this.groupCount);
    this.ranks = new Int32Array(this.counts.length);
    this.used = new Int32Array(this.counts.length);
    this.setKeys = new Int32Array(mostSets);
  }

  clear(): void {
    const { counts, ranks, used } = this;
    for (let i = 0; i < this.usedCount; i++) counts[used[i]] = ranks[used[i]] = 0;
    this.usedCount = this.sets = 0;
  }

  /** The cards counted from now on belong to the set of this key. */
  beginSet(key: number): void {
    this.setKeys[this.sets++] = key;
  }

  count(design: number, copies: number): void {
    const { facets, counts } = this;
    const base = (this.sets - 1) * this.groupCount;
    for (let i = 0; i < facets.length; i++) {
      const group = facets[i].groups[design];
      if (group < 0) continue;
      if (counts[base + group] === 0) this.used[this.usedCount++] = base + group;
      counts[base + group] += copies;
      this.ranks[base + group] |= this.rankBits[design];
    }
  }

  /** Names the suit of `led`, if `answer` is of another. */
  describeSuitLeft(out: FeatureList, role: number, led: number, answer: number): void {
    const suits = this.facets.find(({ isRanked }) => isRanked)?.groups;
    if (suits && suits[led] >= 0 && suits[led] !== suits[answer]) out.add(keyAt(role, suits[led]), 0.7);
  }

  describe(out: FeatureList, role: number, design: number): void {
    const { facets, counts, ranks, groupCount } = this;
    const bit = this.rankBits[design];
    for (let i = 0; i < facets.length; i++) {
      const { key, groups, isRanked } = facets[i];
      if (groups[design] < 0) continue;
      for (let set = 0, cell = groups[design]; set < this.sets; set++, cell += groupCount) {
        if (counts[cell] === 0) continue;
        const base = role + key + this.setKeys[set];
        out.add(keyAt(base, Math.min(LARGEST_COUNT, counts[cell])), 0.7);
        if (!isRanked || bit === 0) continue;
        const others = ranks[cell] & ~bit;
        const adjacent = countBits(others & ((bit << 1) | (bit >> 1)));
        out.add(keyAt(base + HIGHER, Math.min(3, countBits(others & -bit))), 0.7);
        if ((others & (bit - 1)) === 0) out.add(base + LOWER, 0.7);
        if (adjacent > 0) out.add(keyAt(base + ADJACENT, adjacent), 0.7);
      }
    }
  }
}
