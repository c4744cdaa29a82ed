import type { Where } from '../../engine/actions';
import type { CardState, GameState } from '../../engine/contract';
import { playingIndex } from '../../files/cards/suits';
import { backsOf, type Backs } from '../../files/print/backs';
import type { Context } from '../../fx/context';
import { isObject } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import type { Back } from '../../game/card-style';
import type { CompiledGame } from '../../game/compile';
import type { Ability, Definition, Phase, Tracker, Verb, Zone } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { buildFor } from '../../game/edits/wording';
import { analyse, type Facts } from '../../game/facts';
import { inRules } from '../../game/format/visit';
import { labelsOf } from '../../game/labels';
import { summarizeDraft } from '../../game/summary';
import { labelIn } from '../../lab/names';
import { sortedDesigns } from './card-order';
import { gatheredZones } from './tricks';

/**
 * How a zone is drawn. A `hand` and a `row` are always there, and `piles` is a row with a place for each
 * design. `spaces` are those of a row or grid. A `display` is laid out only while it has cards, and few enough. A `stack` shows its top card.
 * The players' `trick` zones are drawn together in the middle.
 */
export type Look = 'hand' | 'row' | 'piles' | 'spaces' | 'display' | 'stack' | 'trick';

/** A shared zone that starts with this many cards, and that no verb picks from, is a stock. */
const STOCK_SIZE = 5;

type Section = 'cards' | 'zones' | 'trackers' | 'verbs' | 'phases' | 'endings';

/** The definition is sorted by id; the designer's own order reads better. */
function inFileOrder<Item extends { id: string }>(items: Item[], section: unknown): Item[] {
  const order = new Map(Object.keys(isObject(section) ? section : {}).map((id, index) => [id, index]));
  return [...items].sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
}

/** What the table works out once about a game: orders, labels and how each zone is drawn. */
export class TableGame {
  readonly definition: Definition;
  readonly brief: string;
  /** For putting the game's formulas in words. */
  readonly context: Context;
  readonly zones: Zone[];
  readonly trackers: Tracker[];
  readonly verbs: Verb[];
  /** Those in which verbs are offered. */
  readonly phases: Phase[];
  readonly faces: Map<string, CardFace>;
  /** Every card shows what it is in its corner, so that cards may overlap. */
  readonly hasIndices: boolean;
  /** Where each player plays to a trick. */
  readonly trick: Zone | undefined;
  readonly #backs: Backs;
  readonly #compiled: CompiledGame;
  readonly #ranks: Map<string, number>;
  #facts: Facts | undefined;
  readonly #opening: GameState;
  /** The zones whose cards a choice can offer. */
  readonly #chosenFrom: Set<string>;

  constructor(draft: Draft, compiled: CompiledGame, definition: Definition, opening: GameState) {
    this.definition = definition;
    this.brief = summarizeDraft(draft).brief;
    this.context = buildFor(draft, labelsOf(draft));
    this.zones = inFileOrder(definition.zones, draft.zones);
    this.trackers = inFileOrder(definition.trackers, draft.trackers);
    this.verbs = inFileOrder(definition.verbs, draft.action_definitions);
    this.phases = definition.phases.filter(({ automatic }) => !automatic);
    this.faces = new Map(compiled.faces.map((face) => [face.id, face]));
    this.hasIndices = compiled.faces.every((face) =>
      face.style?.layout ? face.style.layout === 'playing_card' : playingIndex(face),
    );
    this.trick = gatheredZones(definition).find((zone) => this.verbsIn(zone).length === 0);
    this.#backs = backsOf(draft);
    this.#ranks = new Map(sortedDesigns(definition, compiled.faces).map((id, rank) => [id, rank]));
    this.#compiled = compiled;
    this.#chosenFrom = new Set(
      inRules(this.definition).steps.flatMap((step) =>
        step.do === 'choose' && step.what === 'cards' && typeof step.cards === 'object'
          ? (step.cards.zones ?? [])
          : [],
      ),
    );
    this.#opening = opening;
  }

  label(section: Section, id: string): string {
    return labelIn(this.definition[section], id);
  }

  verb(id: string): Verb | undefined {
    return this.verbs.find((verb) => verb.id === id);
  }

  /** The compiler's English for the field at a dotted path, or nothing. */
  textAt(path: string): string {
    return this.#compiled.summaries[path] ?? '';
  }

  summaryOf(verb: string): string {
    return this.textAt(`action_definitions.${verb}`);
  }

  activatedOf(card: CardState | undefined): Extract<Ability, { kind: 'activated' }>[] {
    const design = this.definition.cards.find(({ id }) => id === (card?.copyOf ?? card?.design));
    return design?.abilities.filter((ability) => ability.kind === 'activated') ?? [];
  }

  /** A design's place in a sorted hand. Unknown cards come last. */
  rankOf(design: string | null): number {
    return this.#ranks.get(design ?? '') ?? this.#ranks.size;
  }

  /**
   * An observation does not say where a hidden card came from, so a back goes by the place: its owner's deck,
   * its own zone, the zone that fills it, or the one zone in which every card starts.
   */
  backOf({ zone, owner }: Where): Back {
    const starts = new Set(this.definition.cards.flatMap((design) => design.zone ?? []));
    const source = this.zones.find(({ id }) => id === zone)?.refill?.from;
    const [only] = starts.size === 1 ? starts : [];
    const deck = owner === undefined ? undefined : this.#opening.setup.decks[owner];
    return this.#backs.of({ deck, zone: starts.has(zone) ? zone : (source ?? only ?? zone) });
  }

  /** The verbs that can be used on some card of the zone. */
  verbsIn(zone: Zone): Verb[] {
    return this.verbs.filter(({ offer }) => {
      if (offer.kind === 'none' || offer.kind === 'player' || offer.kind === 'zone') return false;
      const named = [offer.zone ?? []].flat();
      return named.length > 0 ? named.includes(zone.id) : zone.in_play;
    });
  }

  /** The piles that a zone began with, so that one which runs out keeps its place. */
  pilesOf(zone: string, owner?: number): string[] {
    const { cards = [] } = this.#opening.zones.find((at) => at.zone === zone && at.owner === owner) ?? {};
    return [...new Set(cards.flatMap(({ design }) => design ?? []))];
  }

  lookOf(zone: Zone): Look {
    if (zone === this.trick) return 'trick';
    if (zone.piles) return 'piles';
    if (zone.row) return 'spaces';
    if (zone.visibility === 'others') return 'row';
    if (zone.visibility === 'nobody' || zone.visibility === 'top') return 'stack';
    if (zone.scope === 'player' && zone.visibility === 'owner' && !zone.in_play)
      return zone === this.#mainHand() ? 'hand' : 'display';
    const isPicked = this.verbsIn(zone).some(({ offer }) => !('top_only' in offer && offer.top_only));
    if (zone.in_play || zone.refill) return 'row';
    if (zone.out_of_game || this.zones.some(({ recycle }) => recycle?.from === zone.id)) return 'stack';
    if (isPicked || (zone.scope === 'shared' && this.#chosenFrom.has(zone.id))) return 'row';
    // Beside cards in play, a player's other open cards are spent ones, and must not crowd them.
    const isSpent =
      zone.scope === 'player' &&
      this.zones.some((other) => other.scope === 'player' && (other.in_play || other === this.trick));
    return isSpent || this.#openingSize(zone) >= STOCK_SIZE ? 'stack' : 'display';
  }

  /** Whether the zone is drawn even while it is empty. One that cards only pass through is not. */
  keepsItsPlace(zone: Zone): boolean {
    const look = this.lookOf(zone);
    if (look !== 'stack') return look !== 'display';
    const isRecycled = this.zones.some(({ recycle }) => recycle?.from === zone.id);
    return isRecycled || zone.scope === 'shared' || zone.visibility === 'top' || this.#openingSize(zone) > 0;
  }

  #openingSize({ id }: Zone): number {
    return this.#opening.zones.find(({ zone }) => zone === id)?.cards.length ?? 0;
  }

  #mainHand(): Zone | undefined {
    const secret = this.zones.filter((zone) => zone.scope === 'player' && zone.visibility === 'owner');
    return secret.find((zone) => this.verbsIn(zone).length > 0) ?? secret[0];
  }

  /** Whether one click may use the verb on the whole hand, to get the means to pay for something. */
  playsWholeHand(verb: Verb): boolean {
    const { verbs, zones } = (this.#facts ??= analyse(this.definition));
    const { commutes, zones: from } = verbs[this.definition.verbs.indexOf(verb)];
    const isFromHand = this.definition.zones.some(({ id }, zone) => zones[zone].hand && from.includes(id));
    return commutes && isFromHand && verbs.some(({ price }) => price.length > 0);
  }
}
