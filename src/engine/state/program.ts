import type { Definition } from '../../game/definition';
import type { ResolvedSetup } from '../setup';
import { Channels } from './channels';
import type { Choice } from './choice';
import type { Gain } from './gains';
import { Layout } from './layout';
import { emptyPlans, type MovePlan } from './move-plans';
import { Purse } from './purse';
import type { Routine } from './routine';
import type { Op } from './stack';
import { surveyGame, type Survey } from './survey';
import type { Table } from './table';
import { Counter } from './trackers';

type Section = 'zones' | 'trackers' | 'phases' | 'cards' | 'verbs' | 'endings';

export interface CompiledDesign {
  /** The index of its starting zone, or -1. */
  home: number;
  /** All its `played` abilities, in order. */
  played: Routine | null;
  /** All its `announced` ones. */
  announced: Routine | null;
  activated: Routine[];
  /** The abilities that a `run` step may name. */
  byId: Map<string, Routine>;
}

/** What the compiler makes of one setup of a game, and a table runs: ids are integers, and steps closures. */
export class Program {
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

  readonly channels = new Channels();
  readonly trackers: Counter[];
  readonly cardTrackers: Counter[];
  /** The offsets in a card of the words that `refresh` leaves alone. */
  readonly keptWords: number[];
  readonly hiddenTrackers: Counter[];
  /** Null unless one resource can be paid with another, or with cards. */
  readonly purse: Purse | null;

  /** Only for the designs of this setup. */
  readonly designs: CompiledDesign[] = [];
  /** By design, once it has been played: its gains, if it does nothing else and nothing hears of it. */
  readonly quietGains: (Gain | null)[];
  /** By place. */
  readonly recycleSources: ({ places: number[]; keep: number } | undefined)[] = [];
  readonly plans: (MovePlan | null)[][];
  /** A game as it begins, for formulas that compare with the start. */
  opening: (() => Table) | null = null;
  /** Whether a player may have to decide in another's turn. */
  hasOffTurnChoices = false;
  /** The work ever done in its games, real and imagined, but for searches. Budgets count this, and never time. */
  work = 0;
  /** Whether anything reads the recent actions, so that they must be noted. */
  hasLearner = false;
  /** See pace.ts. */
  workPerCall = 0;
  workPerTry = 0;
  /** Of all its searches for selections: the sets of cards that they tried, and the units that they spent. */
  readonly searches = { tries: 0, spent: 0 };

  private readonly indices = new Map<Section, Map<string, number>>();

  constructor(
    readonly definition: Definition,
    readonly setup: ResolvedSetup,
  ) {
    this.isQuick = definition.quick_paths !== false;

    this.quietGains = Array.from(definition.cards, () => null);
    this.survey = surveyGame(definition, setup);
    this.layout = new Layout(definition, setup.players, this.survey);

    this.plans = emptyPlans(this.layout.zoneOf.length);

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
    this.keptWords = this.cardTrackers.flatMap((counter) =>
      counter.tracker.kept ? counter.wordOf(0, 0) : [],
    );
    if (this.layout.space !== 0) this.keptWords.push(this.layout.space);
    this.keptWords.push(...this.layout.clues.map(({ word }) => word));
    this.purse = Purse.of(this);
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
