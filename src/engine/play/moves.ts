import { memoize } from '../../fx/memoize';
import type { ChooseStep } from '../../game/steps';
import { abilityIn, DECLINE, PICK, subjectIn, verbIn } from '../actions';
import { pendingChoice } from '../state/choice';
import { DECIDER, NOBODY, PLACE } from '../state/fields';
import type { Table } from '../state/table';
import { cardIn, describeAction, seenDesignIn } from './describe';
import type { Rules } from './rules';
import { choiceSites, verbSites, type Site } from './sites';

export type Whose = 'own' | 'ally' | 'rival' | 'shared';
const WHOSE: Whose[] = ['own', 'ally', 'rival', 'shared'];

/** A kind of action, as its chooser sees it: "buy a Witch", whichever copy that is. */
export interface Move {
  /** Dense, and given out as moves are met: for indexing only. */
  index: number;
  /** The same in every deal, and in every version of the game that keeps its ids. */
  key: string;
  site: Site;
  /** -1 if it is about no card, or an unseen one. */
  design: number;
  whose: Whose | null;
  /** What is picked, if not a card: an option's id, a number, a zone's id, or `decline`. */
  pick: string | null;
  zone?: string;
  ability?: string;
  /** Whether it makes the card the player's own. */
  acquires: boolean;
}

type Subject = Pick<Move, 'design' | 'whose' | 'pick' | 'zone' | 'ability'>;

/** Numbers beyond this are one move. */
const LARGEST_NUMBER = 30;
const DECLINING = -1;

/** Names each legal action of one setup by its move. */
export class Moves {
  private count = 0;
  private readonly verbs: Site[];
  private readonly choices: Map<ChooseStep, Site>;
  private readonly known = new Map<Site, Map<number, Move>>();

  constructor(private readonly rules: Rules) {
    this.verbs = verbSites(rules.program.definition);
    this.choices = choiceSites(rules);
    for (const site of [...this.verbs, ...this.choices.values()]) this.known.set(site, new Map());
  }

  of(table: Table, action: number): Move {
    const player = table.memory[DECIDER];
    const step = verbIn(action) === PICK ? pendingChoice(table).step : null;
    const site = step === null ? this.verbs[verbIn(action)] : (this.choices.get(step) as Site);
    const code = this.codeOf(table, player, site, action);
    const known = this.known.get(site) as Map<number, Move>;
    let move = known.get(code);
    if (move === undefined)
      known.set(code, (move = this.create(site, this.subjectOf(table, player, site, action))));
    return move;
  }

  private whose(player: number, owner: number): number {
    const { sides } = this.rules.program;
    return owner === NOBODY ? 3 : owner === player ? 0 : sides[owner] === sides[player] ? 1 : 2;
  }

  /** One number for all that `subjectOf` reads. */
  private codeOf(table: Table, player: number, site: Site, action: number): number {
    const { layout, definition } = this.rules.program;
    const what = site.step?.what ?? site.verb?.offer.kind;
    if (what === 'none') return 0;
    if (site.step !== null && subjectIn(action) === DECLINE) return DECLINING;
    if (what === 'option') return valueIn(table, action);
    if (what === 'number') return LARGEST_NUMBER + clampNumber(valueIn(table, action));
    if (what === 'player') return this.whose(player, valueIn(table, action) - 1);
    const place =
      what === 'zone' ? valueIn(table, action) : table.memory[cardIn(table, this.rules, action) + PLACE];
    const card = what === 'zone' ? 0 : (seenDesignIn(table, this.rules, action) + 1) * 8 + abilityIn(action);
    return (
      (card * definition.zones.length + layout.zoneOf[place]) * 4 + this.whose(player, layout.ownerOf[place])
    );
  }

  private subjectOf(table: Table, player: number, site: Site, action: number): Subject {
    const {
      zone,
      owner,
      ability,
      decline,
      option,
      number,
      player: target,
    } = describeAction(table, this.rules, action);
    const design = seenDesignIn(table, this.rules, action);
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
    const { facts, program } = this.rules;
    if (verb) return facts.verbs[program.indexOf('verbs', verb.id)].acquires && whose === 'shared';
    const isKept = facts.zones[program.indexOf('zones', destination ?? '')]?.holding === true;
    if (whose !== 'own') return isKept && whose === 'shared';
    // A draft: the game's own rules have the player keep a card out of a hand that is passed on.
    return isKept && raiser.kind === 'rule' && this.verbs.length === 0;
  }

  private create(site: Site, subject: Subject): Move {
    const { design, whose, pick, zone, ability } = subject;
    const card = design >= 0 && `card:${this.rules.program.definition.cards[design].id}`;
    const key = [site.key, whose && `${whose}:${zone ?? 'player'}`, card, ability, pick]
      .filter(Boolean)
      .join('/');
    return { ...subject, index: this.count++, key, site, acquires: this.acquires(site, subject) };
  }
}

const clampNumber = (value: number): number => Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, value));

const valueIn = (table: Table, action: number): number =>
  verbIn(action) === PICK ? pendingChoice(table).candidate(table, subjectIn(action)) : subjectIn(action);

export const movesOf = memoize((rules: Rules) => new Moves(rules));
