import { createBot, nameOfBot, type BotSpec } from '../../bots/registry';
import type { Match, Move } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import { GameLoop } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';
import { addCount, mergeCounts, NO_SIDE, winningSide, type Counts } from '../../sim/tally';
import { plural } from '../figures';
import { toExample } from './example';
import type { AuditExample } from './report';
import { stopOf, type Stop } from './stops';
import { moveOf, roleOf, type Role } from './takes';

/** A bot that ends its turn only when it must, and so walks into any loop that the rules allow. */
export const RESTLESS = 'restless';
const SEAT_EXAMPLES = 2;
/** The work of weighing one action in an imagined position, where taking one from a table of likings is 1. */
const LOOKING_AHEAD = 2;

export interface CensusPlan {
  task: 'census';
  bot: BotSpec;
  seed: number;
  first: number;
  count: number;
  /** Keeps results and stops alone, which is quicker. */
  resultsOnly?: boolean;
}

/** What happened in games of one bot against itself. */
export interface Census {
  games: number;
  /** Of finished games, in turns. */
  lengths: Counts<number>;
  longest: AuditExample | null;
  /** Actions applied or weighed: a measure of cost that is the same on every machine. */
  work: number;
  /** Sole wins by side. */
  wins: Counts<number>;
  /** The games that `work` and `facts` are of. */
  watched: number;
  /** Games in which each thing happened, by the keys of `fact`. */
  facts: Counts<string>;
  stops: Map<string, Stop>;
  /** Games that reached an ending before anybody moved, by that ending. */
  unplayed: Map<string, { games: number; example: AuditExample }>;
  /** By winning side, or `NO_SIDE`. */
  examples: Map<number, AuditExample[]>;
}

export const fact = {
  seen: (card: string, zone: string): string => `seen ${card} ${zone}`,
  /** A verb could be taken on it. */
  legal: (id: string, role: Role | 'verb'): string => `legal ${role} ${id}`,
  /** It was one of several things to do. */
  chance: (id: string, role: Role | 'verb'): string => `chance ${role} ${id}`,
  taken: (id: string, role: Role | 'verb'): string => `taken ${role} ${id}`,
};

export const createCensus = (): Census => ({
  games: 0,
  lengths: new Map(),
  longest: null,
  work: 0,
  watched: 0,
  wins: new Map(),
  facts: new Map(),
  stops: new Map(),
  unplayed: new Map(),
  examples: new Map(),
});

/** The first entry under a key stays, with the games of all. */
function addGames<Entry extends { games: number }>(
  into: Map<string, Entry>,
  key: string,
  entry: Entry,
): void {
  const known = into.get(key);
  into.set(key, { ...(known ?? entry), games: entry.games + (known?.games ?? 0) });
}

export function mergeCensus(into: Census, from: Census): void {
  into.games += from.games;
  mergeCounts(into.lengths, from.lengths);
  if ((from.longest?.turns ?? 0) > (into.longest?.turns ?? 0)) into.longest = from.longest;
  into.work += from.work;
  into.watched += from.watched;
  mergeCounts(into.wins, from.wins);
  mergeCounts(into.facts, from.facts);
  for (const [key, stop] of from.stops) addGames(into.stops, key, stop);
  for (const [reason, entry] of from.unplayed) addGames(into.unplayed, reason, entry);
  for (const [side, examples] of from.examples) {
    into.examples.set(side, [...(into.examples.get(side) ?? []), ...examples].slice(0, SEAT_EXAMPLES));
  }
}

function createRestlessBot({ verbs }: KernelArena): Bot {
  const busy: number[] = [];
  return {
    choose(seat) {
      const count = seat.countActions();
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const action = seat.actionAt(i);
        if (verbs[seat.verbOf(action)]?.category !== 'flow') busy[kept++] = action;
      }
      const pick = Math.floor(seat.random.float() * (kept || count));
      return kept > 0 ? busy[pick] : seat.actionAt(pick);
    },
  };
}

const LEGAL = 1;
const CHANCE = 2;
const TAKEN = 4;

/** Gathers the facts of one game after another at one table. */
class Clerk {
  readonly table: GameLoop;
  readonly bots: Bot[];
  private readonly arena: KernelArena;
  private readonly met = new Map<Move, { role: Role | null; flags: number }>();
  private readonly seen: Uint8Array;
  private lastTurn = -1;

  constructor(arena: KernelArena, spec: BotSpec) {
    const bot = spec === RESTLESS ? createRestlessBot(arena) : createBot(arena, spec);
    this.arena = arena;
    this.table = new GameLoop(arena);
    this.bots = arena.sides.map(() => bot);
    this.seen = new Uint8Array(arena.definition.cards.length * arena.definition.zones.length);
  }

  see(seat: Seat, chosen: number): void {
    const count = seat.countActions();
    for (let i = 0; i < count; i++) {
      const action = seat.actionAt(i);
      const move = moveOf(seat, action);
      if (move === null) continue;
      let entry = this.met.get(move);
      if (!entry) this.met.set(move, (entry = { role: roleOf(this.arena.definition, move), flags: 0 }));
      if (move.site.verb) entry.flags |= LEGAL;
      if (count > 1) entry.flags |= action === chosen ? CHANCE | TAKEN : CHANCE;
      else if (move.site.verb) entry.flags |= TAKEN;
    }
    const match = this.table.position as Match;
    if (match.turn() === this.lastTurn) return;
    this.lastTurn = match.turn();
    const { inspector } = match;
    const zones = this.arena.definition.zones.length;
    for (const card of inspector.allCards())
      this.seen[inspector.designOf(card) * zones + inspector.zoneOf(inspector.placeOf(card))] = 1;
  }

  endGame(): Set<string> {
    const { cards, zones } = this.arena.definition;
    const facts = new Set<string>();
    const note = (id: string, role: Role | 'verb', flags: number): void => {
      if (flags & LEGAL) facts.add(fact.legal(id, role));
      if (flags & CHANCE) facts.add(fact.chance(id, role));
      if (flags & TAKEN) facts.add(fact.taken(id, role));
    };
    for (const [{ site, design }, { role, flags }] of this.met) {
      if (site.verb) note(site.verb.id, 'verb', flags);
      if (role) note(cards[design].id, role, flags);
    }
    this.seen.forEach((wasSeen, at) => {
      if (wasSeen) facts.add(fact.seen(cards[Math.floor(at / zones.length)].id, zones[at % zones.length].id));
    });
    this.met.clear();
    this.seen.fill(0);
    this.lastTurn = -1;
    return facts;
  }
}

function describeWin({ sides }: KernelArena, side: number): string {
  if (sides.every((other) => other === sides[0])) return side === NO_SIDE ? 'A loss' : 'A win';
  return side === NO_SIDE ? 'A tie' : `Player ${side + 1} wins`;
}

/** `arenas` are taken in turn. */
export function takeCensus(arenas: readonly KernelArena[], plan: CensusPlan): Census {
  const census = createCensus();
  const clerks: Clerk[] = [];
  for (let game = plan.first; game < plan.first + plan.count; game++) {
    const arena = arenas[game % arenas.length];
    const clerk = (clerks[game % arenas.length] ??= new Clerk(arena, plan.bot));
    const { table } = clerk;
    const hasRoutine = arena.verbs.some(({ facts }) => facts?.routine);
    const seed = seedOfGame(plan.seed, game);
    const played: number[] = [];
    const example = (title: string): AuditExample =>
      toExample(arena, { title, seed, bot: nameOfBot(plan.bot) }, played);
    table.start(seed);
    table.finish(clerk.bots, (seat, action) => {
      played.push(action);
      if (plan.resultsOnly) return;
      census.work += hasRoutine ? 1 : LOOKING_AHEAD * seat.countActions();
      clerk.see(seat, action);
    });
    const outcome = table.position.outcome();
    const side = winningSide(outcome, arena.sides);
    census.games++;
    if (!plan.resultsOnly) census.watched++;
    if (!plan.resultsOnly) for (const key of clerk.endGame()) addCount(census.facts, key);
    if (outcome.unfinished) {
      const stop = stopOf(arena, outcome, seed, played);
      const known = census.stops.get(stop.key);
      if (known) known.games++;
      else census.stops.set(stop.key, { ...stop, games: 1, example: example('A game that does not end') });
      continue;
    }
    if (played.length === 0)
      addGames(census.unplayed, outcome.reason, { games: 1, example: example('A game without a move') });
    if (side !== NO_SIDE) addCount(census.wins, side);
    addCount(census.lengths, table.position.turn());
    if (plan.resultsOnly) continue;
    if (table.position.turn() > (census.longest?.turns ?? 0)) census.longest = example('The longest game');
    if (!census.examples.has(side))
      census.examples.set(side, [
        example(`${describeWin(arena, side)} in ${plural(table.position.turn(), 'turn')}`),
      ]);
  }
  return census;
}
