import { abilityIn, DECLINE, PICK, subjectIn, verbIn } from '../../engine/actions';
import type { Rules } from '../../engine/play/rules';
import type { SeatView } from '../../engine/play/seat-view';
import { NOBODY } from '../../engine/state/fields';
import type { Category } from '../../game/definition';
import type { ChooseStep } from '../../game/steps';
import { choiceSites, verbSites, type Site } from '../../engine/sites';
import { buildsDecks, familiesOf, traitsOf, type Trait } from './traits';

export type Whose = 'own' | 'ally' | 'rival' | 'shared';
const WHOSE: Whose[] = ['own', 'ally', 'rival', 'shared'];

/** A kind of action, as its chooser sees it: "buy a Witch", whichever copy that is. */
export interface Move {
  /** Dense, and given out as moves are met: for indexing only. */
  index: number;
  key: string;
  site: Site;
  /** -1 if it is about no card, or an unseen one. */
  design: number;
  whose: Whose | null;
  /** What is picked, if not a card: an option's id, a number, a zone's id, or `decline`. */
  pick: string | null;
  /** Whether it makes the card the player's own. */
  acquires: boolean;
  /** The rows of the learned table that add up to its liking, each with its share. */
  rows: [string, number][];
  /** Its liking before any training. */
  instinct: number;
}

type Subject = Pick<Move, 'design' | 'whose' | 'pick'> & { zone?: string; ability?: string };

/** Before training a deck-builder attacks, buys what costs most and keeps its cards. */
const INSTINCTS: Record<Category, number> = { attack: 4, gain: 1, acquire: -0.5, remove: -2, flow: -1 };
const PRICE_INSTINCT = 4;
/** Numbers beyond this are one move. */
const LARGEST_NUMBER = 30;
const DECLINING = -1;

/** Names each legal action of one setup by its move. */
export class Moves {
  readonly traits: Trait[];
  readonly families: number[][];
  readonly buildsDecks: boolean;
  readonly gainVerbs: number[];
  readonly all: Move[] = [];
  private readonly rules: Rules;
  private readonly verbs: Site[];
  private readonly choices: Map<ChooseStep, Site>;
  private readonly known = new Map<Site, Map<number, Move>>();

  constructor(rules: Rules) {
    const { definition } = rules.program;
    this.rules = rules;
    this.traits = traitsOf(rules);
    this.families = familiesOf(rules);
    this.buildsDecks = buildsDecks(definition);
    this.gainVerbs = rules.verbs.flatMap(({ verb, index, concedes }) =>
      verb.category === 'gain' && !concedes ? index : [],
    );
    this.verbs = verbSites(definition);
    this.choices = choiceSites(rules);
    for (const site of [...this.verbs, ...this.choices.values()]) this.known.set(site, new Map());
  }

  /** `action` is one of several legal ones, of `player`, who must decide. */
  of(view: SeatView, player: number, action: number): Move {
    const step = verbIn(action) === PICK ? view.sight.choice() : null;
    const site = step === null ? this.verbs[verbIn(action)] : (this.choices.get(step) as Site);
    const code = this.codeOf(view, player, site, action);
    const known = this.known.get(site) as Map<number, Move>;
    let move = known.get(code);
    if (move === undefined)
      known.set(code, (move = this.create(site, this.subjectOf(view, player, site, action))));
    return move;
  }

  private whose(player: number, owner: number): number {
    const { sides } = this.rules.program;
    return owner === NOBODY ? 3 : owner === player ? 0 : sides[owner] === sides[player] ? 1 : 2;
  }

  /** One number for all that `subjectOf` reads. */
  private codeOf(view: SeatView, player: number, site: Site, action: number): number {
    const { layout, definition } = this.rules.program;
    const what = site.step?.what ?? site.verb?.offer.kind;
    if (what === 'none') return 0;
    if (site.step !== null && subjectIn(action) === DECLINE) return DECLINING;
    if (what === 'option') return view.sight.valueOf(action);
    if (what === 'number') return LARGEST_NUMBER + clampNumber(view.sight.valueOf(action));
    if (what === 'player') return this.whose(player, valueIn(view, action) - 1);
    const place = what === 'zone' ? valueIn(view, action) : view.sight.placeOf(action);
    const card = what === 'zone' ? 0 : (view.designOf(action) + 1) * 8 + abilityIn(action);
    return (
      (card * definition.zones.length + layout.zoneOf[place]) * 4 + this.whose(player, layout.ownerOf[place])
    );
  }

  private subjectOf(view: SeatView, player: number, site: Site, action: number): Subject {
    const { zone, owner, ability, decline, option, number, player: target } = view.describe(action);
    const design = view.designOf(action);
    const whose =
      zone === undefined && target === undefined
        ? null
        : WHOSE[this.whose(player, target ?? owner ?? NOBODY)];
    const isZone = (site.step?.what ?? site.verb?.offer.kind) === 'zone';
    const pick = decline
      ? 'decline'
      : number === undefined
        ? (option ?? (isZone ? zone : null))
        : String(clampNumber(number));
    return { design, whose, pick: pick ?? null, zone, ability };
  }

  private acquires({ verb, destination, raiser }: Site, { design, whose }: Subject): boolean {
    if (design < 0) return false;
    if (verb) return verb.category === 'acquire' && whose === 'shared';
    const { zones } = this.rules.program.definition;
    const isKept = zones.some(
      ({ id, scope, out_of_game }) => id === destination && scope === 'player' && !out_of_game,
    );
    if (whose !== 'own') return isKept && whose === 'shared';
    // A draft: the game's own rules have the player keep a card out of a hand that is passed on.
    return isKept && raiser.kind === 'rule' && this.verbs.length === 0;
  }

  private instinctOf(
    { verb, destination }: Site,
    { design, whose, pick }: Subject,
    acquires: boolean,
  ): number {
    if (!this.buildsDecks) return verb?.category === 'flow' || pick === 'decline' ? -1 : 0;
    const price = design >= 0 && this.traits[0]?.isPrice ? this.traits[0].values[design] : 0;
    if (verb) return INSTINCTS[verb.category] + (acquires ? PRICE_INSTINCT * price : 0);
    const givesUp = whose === 'own' && destination !== null;
    return (givesUp ? -PRICE_INSTINCT : PRICE_INSTINCT) * price;
  }

  private create(site: Site, subject: Subject): Move {
    const { design, whose, pick, zone, ability } = subject;
    const acquires = this.acquires(site, subject);
    const card = design < 0 ? null : `card:${this.rules.program.definition.cards[design].id}`;
    const where = whose && `${whose}:${zone ?? 'player'}`;
    const rows = new Map<string, number>();
    const add = (share: number, ...parts: (string | null | undefined)[]): void => {
      if (share !== 0) rows.set(parts.filter(Boolean).join('/'), share);
    };
    for (const scope of [site.kind, site.key]) add(1, scope, where, pick && `pick:${pick}`);
    if (site.step?.what === 'number') add(Number(pick) / 3, site.key, 'amount');
    if (card) {
      // However a card is come by, wanting it is one lesson.
      const scope = acquires ? 'acquire' : `${site.kind}/${whose}`;
      add(1, scope, card, ability && `ability:${ability}`);
      if (site.step) add(0.5, site.key, whose, card);
      for (const { name, values } of this.traits) add(values[design], scope, `attribute:${name}`);
    }
    const key = [site.key, where, card, ability, pick].filter(Boolean).join('/');
    const instinct = this.instinctOf(site, subject, acquires);
    const move = {
      index: this.all.length,
      key,
      site,
      design,
      whose,
      pick,
      acquires,
      rows: [...rows],
      instinct,
    };
    this.all.push(move);
    return move;
  }
}

const clampNumber = (value: number): number => Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, value));

const valueIn = (view: SeatView, action: number): number =>
  verbIn(action) === PICK ? view.sight.valueOf(action) : subjectIn(action);

const kept = new WeakMap<Rules, Moves>();

export function movesOf(rules: Rules): Moves {
  const moves = kept.get(rules) ?? new Moves(rules);
  kept.set(rules, moves);
  return moves;
}
