import type { Cards, Expr, PlayerRef, Selection, TableOperators } from '../../fx/expr';
import type { Ability, Combination, Tracker, Zone } from '../../game/definition';
import { inRules } from '../../game/format/visit';
import { allSteps, type Cost, type Step, type WatchStep } from '../../game/steps';
import { allScripts } from '../../game/walk-steps';
import { printedPrice } from '../../game/resources';
import type { Program } from '../state/program';

/** What can be taken for granted where a formula is read. */
export interface Standpoint {
  /** Whether the formula's reader is the viewer, who then sees the reader's own zones and trackers. */
  isReader: boolean;
  /** The names, such as `$card`, that hold only cards which the viewer knows. */
  known: readonly string[];
}

export const ONLOOKER: Standpoint = { isReader: false, known: [] };

/** With these names known, or no longer known. */
export function naming(from: Standpoint, isKnown: boolean, ...names: string[]): Standpoint {
  const others = from.known.filter((name) => !names.includes(name));
  return { ...from, known: isKnown ? [...others, ...names] : others };
}

/** Inside a filter, where `$card` is under test and `$outer` is what `$card` was. */
const testing = (from: Standpoint, isKnown: boolean): Standpoint =>
  naming(naming(from, from.known.includes('$card'), '$outer'), isKnown, '$card');

const isOwn = (owner: PlayerRef | undefined, { isReader }: Standpoint): boolean =>
  isReader && (owner === undefined || owner === 'player' || owner === '$actor');

type Judges = {
  [Name in keyof TableOperators]: (argument: TableOperators[Name], from: Standpoint) => boolean;
};

/**
 * Proves from the definition that a viewer can work out a formula's value, so that resampling for them
 * cannot change it. Every answer errs towards no.
 */
export class Visibility {
  private readonly shared = new Map<string, boolean>();

  constructor(private readonly program: Program) {}

  /** Of a formula, or a list of them. */
  sees(expr: Expr | undefined, from: Standpoint): boolean {
    if (typeof expr !== 'object' || expr === null) return true;
    if (Array.isArray(expr)) return expr.every((part) => this.sees(part, from));
    return Object.entries(expr).every(([operator, argument]) =>
      Object.hasOwn(this.judges, operator)
        ? this.judges[operator as keyof Judges]([argument].flat()[0] as never, from)
        : this.sees(argument, from) &&
          (operator !== 'var' || this.seesVariable(String([argument].flat()[0]))),
    );
  }

  /** A named number is as secret as what it was worked out from. */
  private seesVariable(path: string): boolean {
    if (!path.startsWith('results.')) return true;
    const isOpen = (step: Step): boolean => {
      if (step.do === 'remember') return this.sees(step.value, ONLOOKER);
      if (step.do !== 'adjust') return true;
      const { visibility } = this.program.counter(step.tracker).tracker;
      return visibility === 'all' && this.sees([step.add ?? null, step.set ?? null], ONLOOKER);
    };
    return this.once(path, () =>
      allSteps(allScripts(this.program.definition).flatMap(({ steps }) => steps))
        .filter((step) => 'as' in step && `results.${step.as}` === path)
        .every(isOpen),
    );
  }

  /** Whether the viewer can tell which cards are selected, known to them or not. */
  seesWhich(cards: Cards | undefined, from: Standpoint): boolean {
    if (typeof cards !== 'object') return true;
    const inner = testing(from, this.knowsAll({ ...cards, count: undefined }, from));
    return this.sees(cards.count, from) && this.sees([cards.where ?? null, cards.by ?? null], inner);
  }

  /** Whether the viewer knows each selected card, or with `onlyFirst` the first. */
  knowsAll(cards: Cards = '$card', from: Standpoint, onlyFirst = false): boolean {
    if (typeof cards === 'string') return from.known.includes(cards);
    const { zones = [], owner, where, count, pick = 'top' } = cards;
    if (cards.cards !== undefined) return from.known.includes(cards.cards);
    const takesTop = (onlyFirst || count === 1) && where == null && pick === 'top';
    return zones.every((id) => this.seesZone(id, owner, from, takesTop));
  }

  seesZone(id: string, owner: PlayerRef | undefined, from: Standpoint, onlyTop = false): boolean {
    const zone = this.program.definition.zones[this.program.indexOf('zones', id)] as Zone | undefined;
    if (zone === undefined) return false;
    if (zone.piles || zone.visibility === 'all') return true;
    if (zone.visibility === 'top') return onlyTop;
    if (zone.visibility === 'others') return from.isReader && (owner === 'others' || owner === 'opponents');
    return zone.visibility === 'owner' && zone.scope === 'player' && isOwn(owner, from);
  }

  seesTracker({ id, owner, of }: TableOperators['tracker'], from: Standpoint): boolean {
    const { scope, visibility } = this.program.counter(id).tracker;
    if (scope === 'card') return visibility === 'all' && this.seesCard(of, from);
    return visibility === 'all' || (visibility === 'owner' && scope === 'player' && isOwn(owner, from));
  }

  /** Paying in one resource may draw on any other, and on the cards that give them. */
  seesCosts(costs: readonly Cost[], from: Standpoint): boolean {
    const { definition, purse } = this.program;
    const seesMeans = ({ id, resource }: Tracker): boolean =>
      resource === undefined ||
      (this.seesTracker({ id }, from) && this.knowsAll({ zones: resource.cards?.zones }, from));
    return costs.every(
      ({ tracker, amount }) =>
        this.seesTracker({ id: tracker }, from) &&
        this.sees(amount, from) &&
        (!purse?.holds(tracker) || definition.trackers.every(seesMeans)),
    );
  }

  /** Whether a player can tell, of any card that they know, if it has a target. Only plain choices are proved. */
  private seesAnnouncing(): boolean {
    const from = naming({ isReader: true, known: [] }, true, '$card', '$source');
    const isPlain = ({ kind, script: { steps } }: Ability): boolean => {
      const [step] = steps;
      if (kind !== 'announced' || steps.length === 0 || step.do !== 'choose' || !step.required) return true;
      if ('aimed' in step && step.aimed !== undefined && !this.seesBars(false)) return false;
      if (step.what === 'player') return this.sees(step.where, ONLOOKER);
      if (step.what !== 'cards' || step.such_that !== undefined) return false;
      return this.seesWhich(step.cards, from) && this.sees([step.min ?? null, step.max ?? null], from);
    };
    return this.once('announcing', () =>
      this.program.definition.cards.every(({ abilities }) => abilities.every(isPlain)),
    );
  }

  /** Whether anyone who knows a card can work out this attribute of it. */
  seesAttribute(name: string): boolean {
    const { definition, survey } = this.program;
    return this.once(`attributes.${name}`, () => {
      const formulas = survey.designs.map((design) => definition.cards[design].attributes[name] ?? null);
      return (
        this.sees(formulas, naming(ONLOOKER, true, '$card', '$source')) &&
        (!survey.modifiedAttributes.has(name) ||
          this.seesWatches((step) => step.kind === 'modifier' && step.attribute === name, true))
      );
    });
  }

  /** Whether anyone can tell if a player, or a card (known to them or not), may be aimed at. */
  seesBars(isCardKnown: boolean): boolean {
    return this.once(`bars.${isCardKnown}`, () =>
      this.seesWatches(({ kind }) => kind === 'bar', isCardKnown),
    );
  }

  private seesWatches(matters: (step: WatchStep) => boolean, isCardKnown: boolean): boolean {
    const { definition, survey } = this.program;
    const designs = survey.designs.map((design) => definition.cards[design]);
    const inPlay = definition.zones.filter(({ in_play }) => in_play).map(({ id }) => id);
    const isCarrierKnown = new Map<WatchStep, boolean>();
    for (const ability of designs.flatMap(({ abilities }) => abilities)) {
      if (ability.kind !== 'passive') continue;
      const liesOpen = this.knowsAll({ zones: ability.zones?.length ? ability.zones : inPlay }, ONLOOKER);
      for (const step of ability.script.steps as WatchStep[])
        isCarrierKnown.set(step, step.cards === '$source' ? isCardKnown : liesOpen);
    }
    return inRules({ ...definition, cards: designs }).steps.every((step) => {
      if (step.do !== 'watch' || !matters(step)) return true;
      const { add = null, where }: { add?: Expr; where?: Expr; do: string } = step;
      const carrier = isCarrierKnown.get(step);
      const from = naming(naming(ONLOOKER, carrier === true, '$source', '$card'), isCardKnown, '$event');
      // An installed modifier worked out its amount once.
      const amount = carrier === undefined ? null : add;
      return (
        carrier !== false &&
        this.sees([step.if ?? null, amount], from) &&
        this.sees(where, testing(from, isCardKnown))
      );
    });
  }

  /** Something that depends on itself counts as unseen. */
  private once(key: string, judge: () => boolean): boolean {
    if (!this.shared.has(key)) this.shared.set(key, false).set(key, judge());
    return this.shared.get(key) === true;
  }

  private seesCard(of: Cards | undefined, from: Standpoint): boolean {
    return this.knowsAll(of, from, true) && this.seesWhich(of, from);
  }

  private seesCards(cards: Cards, from: Standpoint): boolean {
    return this.knowsAll(cards, from) && this.seesWhich(cards, from);
  }

  private seesOnEach(cards: Selection, value: Expr, from: Standpoint): boolean {
    return this.seesWhich(cards, from) && this.sees(value, testing(from, this.knowsAll(cards, from)));
  }

  private seesForAnyPlayer(value: Expr, from: Standpoint): boolean {
    return this.sees(value, { ...from, isReader: false });
  }

  /** Whether the viewer can tell what combinations all these cards make. */
  private seesCombinations(
    from: Standpoint,
    attribute: string | undefined,
    ...cards: (Cards | undefined)[]
  ): boolean {
    const inner = naming({ ...from, known: [] }, true, '$card');
    const seesOne = (combination: Combination): boolean => {
      const { min, max, sizes, total, wild, most_wild, only, points, rank, suit, weight } = combination;
      return (
        [min, max, sizes, total, wild, most_wild, only, points].every((expr) => this.sees(expr, inner)) &&
        [rank, suit, weight].every((name) => name === undefined || this.seesAttribute(name))
      );
    };
    return (
      cards.every((part) => part === undefined || this.seesCards(part, from)) &&
      (attribute === undefined || this.seesAttribute(attribute)) &&
      (this.program.definition.combinations ?? []).every(seesOne)
    );
  }

  private seesTrick(rules: TableOperators['wins_trick'], from: Standpoint): boolean {
    const { trick, suit, rank, trump_rank, bowers, trumps, trump_cards = null, excuses = null } = rules;
    return (
      this.seesZone(trick, 'all', from) &&
      [suit, rank, trump_rank, bowers].every((name) => name === undefined || this.seesAttribute(name)) &&
      this.sees(trumps, from) &&
      this.sees([trump_cards, excuses], testing(from, true))
    );
  }

  private isPrinted(tag: string): boolean {
    return this.program.definition.cards.some(({ tags }) => tags.includes(tag));
  }

  private readonly judges: Judges = {
    by_player_count: ({ map, default: rest = null }, from) => this.sees([...Object.values(map), rest], from),
    count_cards: (cards, from) => this.seesWhich(cards, from),
    total_cards: (cards, from) => this.seesOnEach(cards, cards.value, from) && this.sees(cards.default, from),
    over_groups: (cards, from) =>
      this.seesCards(cards, from) &&
      (!cards.attribute || this.seesAttribute(cards.attribute)) &&
      this.sees(cards.value, naming(from, true, '$group', '$card')),
    over_players: ({ value }, from) => this.seesForAnyPlayer(value, from),
    rank: ({ value }, from) => this.seesForAnyPlayer(value, from),
    award: ({ value, prizes, minimum = null }, from) =>
      this.seesForAnyPlayer(value, from) && this.sees([...prizes, minimum], from),
    attribute: ({ name, of }, from) => this.seesCard(of, from) && this.seesAttribute(name),
    tracker: (argument, from) => this.seesTracker(argument, from),
    // Marks stay where they are when designs are dealt again.
    has_tag: ({ tags, of }, from) =>
      tags.some((tag) => this.isPrinted(tag)) ? this.seesCard(of, from) : this.seesWhich(of, from),
    is_design: ({ of }, from) => this.seesCard(of, from),
    in_zone: ({ of }, from) => this.seesWhich(of, from),
    matches: ({ cards, by, attribute, of }, from) =>
      by === 'card'
        ? this.seesWhich(of, from) && this.seesWhich(cards, from)
        : this.seesCard(of, from) &&
          this.seesCards(cards, from) &&
          (!attribute || this.seesAttribute(attribute)),
    shares_tag: ({ cards, of }, from) => this.seesCard(of, from) && this.seesCards(cards, from),
    space_of: ({ of }, from) => this.seesWhich(of, from),
    on_top: ({ of }, from) => this.seesWhich(of, from),
    lies: ({ cards, of }, from) => this.seesWhich(of, from) && this.seesWhich(cards, from),
    spaces: () => true,
    targets: ({ cards, of }, from) => this.seesWhich(of, from) && this.seesWhich(cards, from),
    can_pay: ({ of }, from) =>
      this.seesCard(of, from) &&
      this.seesCosts(printedPrice(this.program.definition.trackers), testing(from, true)),
    can_announce: ({ of }, from) => from.isReader && this.seesCard(of, from) && this.seesAnnouncing(),
    empty_piles: () => true,
    count_events: () => true,
    player_fact: ({ fact }) =>
      fact === 'score'
        ? this.once('score', () => this.sees(this.program.definition.scoring.score, ONLOOKER))
        : fact !== 'protected' || this.seesBars(true),
    is_player: () => true,
    may_play_to_trick: (rules, from) =>
      this.seesTrick(rules, from) &&
      this.seesCard('$card', from) &&
      this.seesZone(rules.hand, undefined, from) &&
      this.sees(rules.lead, testing(from, true)),
    wins_trick: (rules, from) => this.seesTrick(rules, from),
    trick_is_complete: () => true,
    is_combination: ({ cards, beating }, from) => this.seesCombinations(from, undefined, cards, beating),
    adds_up: ({ cards, attribute, total }, from) =>
      this.seesCards(cards, from) && this.seesAttribute(attribute) && this.sees(total, from),
    best_combination: ({ cards }, from) => this.seesCombinations(from, undefined, cards),
    combination_points: ({ cards }, from) => this.seesCombinations(from, undefined, cards),
    deadwood: ({ cards, attribute, melds }, from) => this.seesCombinations(from, attribute, cards, melds),
    meld_number: ({ cards, attribute, of }, from) =>
      this.seesCombinations(from, attribute, cards) && this.seesWhich(of, from),
    extends_meld: ({ melds, of }, from) =>
      this.seesCombinations(from, undefined, melds) && this.seesCard(of, from),
    at_start: ({ value }) => this.sees(value, ONLOOKER),
  };
}
