import { abilityIn, DECLINE, PICK, subjectIn, verbIn } from '../actions';
import { leadOf } from '../lead';
import type { Match } from '../match';
import { cardIn } from '../play/describe';
import type { KernelMatch } from '../play/kernel-match';
import type { Rules } from '../play/rules';
import { pendingChoice } from '../state/choice';
import { DESIGN, FRAME, PLACE, RESUME, SOURCE } from '../state/fields';
import { knows } from '../state/knowledge';
import { FIRST_CHOICE } from '../state/recent';
import { spaceOf } from '../state/rows';
import type { Table } from '../state/table';
import { HistoryFeatures } from './history';
import { compress, FeatureList, keyAt, keyOf } from './list';
import { OutcomeFeatures } from './outcomes';
import { PositionFeatures } from './position';
import { attributesInRules, Relations } from './relations';
import { siteKeysOf, type SiteKeys } from './site-keys';
import { Totals } from './totals';
import { cardTraitsOf, type CardTraits } from './traits';
import { Viewpoint } from './viewpoint';

const PROGRESS = keyOf('progress');
const LEAD = keyOf('lead');
const LATE_LEAD = keyOf('late lead');
const PICKED = keyOf('picked');
const ASKING = keyOf('asking card');
const DECLINING = keyOf('decline');
const NUMBER = keyOf('number');
const PLAYER = keyOf('player');
const ABILITY = keyOf('ability');
const EQUALS = keyOf('equals');
const OFFERED = keyOf('offered');
/** With more actions than this, none is tried or related to other cards. */
const MOST_ACTIONS_IN_DETAIL = 64;
/** What describing and evaluating cost, in the engine's units of work. */
const WORK_PER_WORD = 5;

/**
 * Describes a decision for a learner, from the definition alone: first the position as the deciding seat
 * knows it, and then each action. Actions are tried, so the position must be one that the seat imagined.
 */
export class Features {
  readonly list = new FeatureList();
  readonly traits: CardTraits[];
  private readonly rules: Rules;
  private readonly views: Viewpoint[];
  private readonly relations: Relations;
  private readonly position: PositionFeatures;
  private readonly totals: Totals;
  private readonly history: HistoryFeatures;
  private readonly outcomes: OutcomeFeatures;
  private readonly sites: SiteKeys[];
  /** Shared trackers that may name a suit or a rank, each with the attributes that it could be compared with. */
  private readonly comparisons: { word: number; key: number; values: unknown[] }[];

  constructor(rules: Rules) {
    const { program } = rules;
    const { definition, layout } = program;
    this.rules = rules;
    this.traits = cardTraitsOf(definition);
    this.views = program.sides.map((_, player) => new Viewpoint(program, player));
    this.relations = new Relations(program, layout.places.length + 3);
    this.position = new PositionFeatures(program, this.traits, this.relations);
    this.totals = new Totals(program, attributesInRules(program));
    this.outcomes = new OutcomeFeatures(rules, this.totals);
    this.sites = siteKeysOf(rules) as SiteKeys[];
    this.history = new HistoryFeatures(rules, this.sites, this.relations);
    const shared = program.trackers.filter(
      ({ tracker }) => tracker.scope === 'shared' && tracker.visibility === 'all',
    );
    this.comparisons = shared.slice(0, 6).flatMap((counter) =>
      this.relations.attributes.map((name) => ({
        word: counter.wordOf(0, 0),
        key: EQUALS + keyOf(counter.tracker.id, name),
        values: definition.cards.map(({ attributes }) => attributes[name]),
      })),
    );
  }

  /** Adds a group for the position, and one for each action. With no actions it describes the position alone, as `player` knows it. */
  describe(imagined: Match, player: number, actions: readonly number[], count: number): void {
    const match = imagined as KernelMatch;
    const { list, outcomes } = this;
    const { table } = match;
    const view = this.views[player];
    const progress = match.progress();
    const lead = leadOf(match.rules.program, match, player, progress);
    const start = list.end;
    list.addAmount(PROGRESS, 10 * progress);
    list.addAmount(LEAD, lead);
    list.add(LATE_LEAD, compress(lead) * progress);
    this.position.describe(list, table, view);
    for (let i = 0; i < view.places.length; i++) this.totals.describe(list, table, player, view.places[i], i);
    this.history.describe(list, table.memory, view);
    const choice =
      match.isChoosing() && match.decider() === player ? this.describeChoice(table, player) : null;
    // What can be done says much about a position: what is affordable, or who may be attacked.
    for (let i = 0, last = PICK; i < count; i++) {
      const verb = verbIn(actions[i]);
      if (verb !== last && verb !== PICK) list.add(OFFERED + this.sites[(last = verb)].own, 0.7);
    }
    list.endGroup();
    outcomes.begin(lead, progress);
    const inDetail = count <= MOST_ACTIONS_IN_DETAIL;
    for (let i = 0; i < count; i++) {
      const keys = choice ?? this.sites[verbIn(actions[i])];
      this.describeAction(table, view, keys, actions[i], inDetail);
      const isInert = keys.site.verb?.category === 'flow';
      if (inDetail && isInert) outcomes.addGain(list, 0);
      else if (inDetail) outcomes.describe(list, match, view, actions[i]);
      list.endGroup();
    }
    outcomes.compare(list);
    table.program.work += WORK_PER_WORD * (list.end - start);
  }

  private describeChoice(table: Table, player: number): SiteKeys {
    const { list } = this;
    const { memory } = table;
    const choice = pendingChoice(table);
    const keys = this.sites[FIRST_CHOICE + memory[memory[FRAME] + RESUME]];
    list.add(keys.own, 1);
    if (keys.kind !== keys.own) list.add(keys.kind, 1);
    const source = memory[memory[FRAME] + SOURCE];
    if (source !== 0 && knows(memory, player, source)) {
      list.addCard(ASKING, memory[source + DESIGN], 1);
      this.position.describeCard(list, table, player, ASKING, source, -1);
    }
    if (keys.what !== 'cards') return keys;
    const { picked, max } = choice.status(table);
    if (max <= 1) return keys;
    list.add(keyAt(keys.kind + PICKED, picked.length), 1);
    list.add(keyAt(keys.kind + NUMBER, Math.min(8, max - picked.length)), 1);
    for (const card of picked) if (knows(memory, player, card)) this.position.tally(memory[card + DESIGN], 1);
    this.position.describeTally(list, PICKED, true, false);
    return keys;
  }

  private describeAction(
    table: Table,
    view: Viewpoint,
    keys: SiteKeys,
    action: number,
    inDetail: boolean,
  ): void {
    const { list } = this;
    const { own, kind, what } = keys;
    const isPick = verbIn(action) === PICK;
    const subject = subjectIn(action);
    if (isPick && subject === DECLINE) {
      list.add(own + DECLINING, 1);
      if (kind !== own) list.add(kind + DECLINING, 1);
      return;
    }
    if (!isPick) list.add(own, 1);
    if (what === 'none') return;
    const value = isPick ? pendingChoice(table).candidate(table, subject) : subject;
    if (what === 'option') {
      list.add(keys.options[value - 1], 1);
      list.add(own + keys.options[value - 1], 1);
    } else if (what === 'number') list.addAmount(own + NUMBER, value);
    else if (what === 'player') list.add(keyAt(own + PLAYER, view.seatOf(value - 1)), 1);
    else if (what === 'zone') list.add(own + view.placeKeys[value], 1);
    else this.describeSubject(table, view, keys, action, inDetail);
  }

  private describeSubject(
    table: Table,
    view: Viewpoint,
    keys: SiteKeys,
    action: number,
    inDetail: boolean,
  ): void {
    const { list, comparisons } = this;
    const { memory, layout } = table;
    const card = cardIn(table, this.rules, action);
    const place = view.placeKeys[memory[card + PLACE]];
    list.add(keys.own + place, 1);
    if (spaceOf(table, card) !== 0) list.add(keyAt(keys.own + place, spaceOf(table, card)), 1);
    const possible = this.position.describeClues(list, table, view.player, keys.kind + place, card);
    if (inDetail && possible.length === 1) this.relations.describe(list, keys.kind + place, possible[0]);
    if (!knows(memory, view.player, card)) return;
    const design = memory[card + layout.face];
    const ability = keys.site.verb === null ? 0 : abilityIn(action);
    const role = ability === 0 ? keys.kind + place : keyAt(keys.kind + ABILITY, ability);
    list.addCard(role, design, 1);
    this.position.describeCard(list, table, view.player, role, card, -1);
    for (let i = 0; i < comparisons.length; i++)
      if (comparisons[i].values[design] === memory[comparisons[i].word])
        list.add(keys.kind + comparisons[i].key, 1);
    if (inDetail) this.relations.describe(list, role, design);
  }
}
