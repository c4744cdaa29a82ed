import type { Definition } from '../game/definition';
import { Channels } from './events/channels';
import type { Attribute, ChangingAttribute } from './formulas/attributes';
import type { TagSet } from './formulas/tags';
import type { Routine } from './routine';
import type { ResolvedSetup } from './setup';
import type { Gain } from './state/gains';
import { Layout } from './state/layout';
import { emptyRoutes, type Route } from './state/routes';
import type { Op } from './state/stack';
import type { Table } from './state/table';
import { Counter } from './state/trackers';
import type { Choice } from './steps/choice';
import { surveyGame, type Survey } from './survey';
import type { CompiledDesign } from './verbs/designs';

type Section = 'zones' | 'trackers' | 'phases' | 'cards' | 'verbs' | 'endings';

/** One setup of a game with its ids as integers. Compiling formulas and steps adds to it. */
export class Program {
  readonly definition: Definition;
  readonly setup: ResolvedSetup;
  /** False to compile every rule in its general form, as the reference for the quick paths. */
  readonly isQuick: boolean;
  readonly survey: Survey;
  readonly layout: Layout;
  /** Each seat's side, and the players who share it as bits. */
  readonly sides: number[];
  readonly teamOf: number[];

  readonly ops: Op[] = [];
  readonly routineAt: Routine[] = [];
  readonly choiceAt: (Choice | null)[] = [];
  /** Routines met inside others wait here, because a routine's ops must be consecutive. */
  readonly unfinished: (() => void)[] = [];

  readonly channels = new Channels();
  readonly trackers: Counter[];
  readonly cardTrackers: Counter[];
  readonly hiddenTrackers: Counter[];
  readonly attributes = new Map<string, Attribute>();
  /** By design; null if it has several, or copies may differ. */
  readonly changingAttribute: (ChangingAttribute | null | undefined)[] = [];
  readonly unknownByDesign: Float64Array;
  /** By a filter's JSON. */
  readonly verdicts = new Map<string, readonly number[]>();
  readonly tagSets = new Map<string, TagSet>();
  /** Only for the designs of this setup. */
  readonly designs: CompiledDesign[] = [];
  /** By design, once it has been played: its gains, if it does nothing else and nothing hears of it. */
  readonly quietGains: (Gain | null)[];
  /** By place. */
  readonly recycleSources: ({ places: number[]; keep: number } | undefined)[] = [];
  readonly routes: (Route | null)[][];
  /** A game as it begins, for formulas that compare with the start. */
  opening: (() => Table) | null = null;
  /** Whether a player may have to decide in another's turn. */
  hasOffTurnChoices = false;

  private readonly indices = new Map<Section, Map<string, number>>();

  constructor(definition: Definition, setup: ResolvedSetup) {
    this.definition = definition;
    this.setup = setup;
    this.isQuick = definition.quick_paths !== false;
    this.unknownByDesign = new Float64Array(definition.cards.length).fill(NaN);
    this.quietGains = Array.from(definition.cards, () => null);
    this.survey = surveyGame(definition, setup);
    this.layout = new Layout(definition, setup.players, this.survey);

    this.routes = emptyRoutes(this.layout.zoneOf.length);

    const { sides, teams } = definition.players;
    const count = sides === 'rivals' ? setup.players : sides === 'teams' ? teams : 1;
    this.sides = Array.from({ length: setup.players }, (_, seat) => seat % count);
    this.teamOf = this.sides.map((side) =>
      this.sides.reduce((bits, other, seat) => (other === side ? bits | (1 << seat) : bits), 0),
    );

    this.trackers = definition.trackers.map(
      (tracker, index) => new Counter(tracker, this.layout.trackerAt[index]),
    );
    this.cardTrackers = this.trackers.filter(({ onCards }) => onCards);
    this.hiddenTrackers = this.trackers.filter(({ tracker }) => tracker.visibility !== 'all');

    for (const place of this.layout.places) {
      const { recycle } = definition.zones[this.layout.zoneOf[place]];
      if (recycle)
        this.recycleSources[place] = { places: this.placesBeside(place, recycle.from), keep: recycle.keep };
    }
  }

  /** -1 for an id that the game lacks. */
  indexOf(section: Section, id: string): number {
    let index = this.indices.get(section);
    if (!index) {
      index = new Map(this.definition[section].map((item, position) => [item.id, position]));
      this.indices.set(section, index);
    }
    return index.get(id) ?? -1;
  }

  counter(id: string): Counter {
    return this.trackers[this.indexOf('trackers', id)];
  }

  /** The zone's place with the same owner as `place`; for a shared `place`, all of them. */
  placesBeside(place: number, zoneId: string): number[] {
    const { places, zoneOf, ownerOf } = this.layout;
    const zone = this.indexOf('zones', zoneId);
    if (ownerOf[place] >= 0) return [this.layout.placeOf(zone, ownerOf[place])];
    return places.filter((other) => zoneOf[other] === zone);
  }

  /** 1 for each of the zones, by index; without a list, for each zone that is in play. */
  zoneTable(ids: readonly string[] | undefined): Uint8Array {
    return Uint8Array.from(this.definition.zones, ({ id, in_play }) =>
      Number(ids ? ids.includes(id) : in_play),
    );
  }
}
