import { createBot, nameOfBot, type BotSpec } from '../../bots/registry';
import type { Match, Move } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import { GameLoop } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';
import { addCount, mergeCounts, NO_SIDE, winningSide, type Counts } from '../../sim/tally';
import { plural } from '../figures';
import { toExample } from './example';
import type { GameRange } from './job';
import type { AuditExample } from './report';
import { stopOf, type Stop } from './stops';
import { moveOf, roleOf, type Role } from './takes';

/** A bot that ends its turn only when it must, and so walks into any loop that the rules allow. */
export const RESTLESS = 'restless';
/** Only a run's first games are kept as examples of wins. */
const EXAMPLE_GAMES = 40;

export interface CensusPlan {
  task: 'census';
  bot: BotSpec;
  /** Keeps results and stops alone, which is quicker. */
  resultsOnly?: boolean;
}

/** What happened in games of one bot against itself. */
export interface Census {
  games: number;
  /** Of finished games, in turns. */
  lengths: Counts<number>;
  /** A measure of cost that is the same on every machine. */
  work: number;
  /** The games that were watched closely. */
  watched: number;
  /** Games in which each thing happened, by the keys of `fact`. */
  facts: Counts<string>;
  stops: Map<string, Stop>;
  /** The first game in which it happened, for some of the facts. */
  examples: Map<string, AuditExample>;
}

export const fact = {
  won: (side: number): string => `won ${side}`,
  /** These two count only games that one side won. */
  dealt: (deck: string): string => `dealt ${deck}`,
  wonWith: (deck: string): string => `won with ${deck}`,
  /** It reached this ending before anybody moved. */
  unplayed: (reason: string): string => `unplayed ${reason}`,
  seen: (card: string, zone: string): string => `seen ${card} ${zone}`,
  /** The card could be got or played from there. */
  offered: (card: string, role: Role, zone: string): string => `offered ${role} ${card} ${zone}`,
  legal: (id: string, role: Role | 'verb'): string => `legal ${role} ${id}`,
  /** It was one of several things to do. */
  chance: (id: string, role: Role | 'verb'): string => `chance ${role} ${id}`,
  taken: (id: string, role: Role | 'verb'): string => `taken ${role} ${id}`,
};

export const gamesWith = ({ facts }: Census, key: string): number => facts.get(key) ?? 0;

export const createCensus = (): Census => ({
  games: 0,
  lengths: new Map(),
  work: 0,
  watched: 0,
  facts: new Map(),
  stops: new Map(),
  examples: new Map(),
});

export function mergeCensus(into: Census, from: Census): void {
  for (const total of ['games', 'work', 'watched'] as const) into[total] += from[total];
  mergeCounts(into.lengths, from.lengths);
  mergeCounts(into.facts, from.facts);
  for (const [key, stop] of from.stops) {
    const known = into.stops.get(key);
    into.stops.set(key, { ...(known ?? stop), games: stop.games + (known?.games ?? 0) });
  }
  for (const [key, example] of from.examples) if (!into.examples.has(key)) into.examples.set(key, example);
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
class CensusRecorder {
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
    for (const [{ site, design, zone = '' }, { role, flags }] of this.met) {
      if (site.verb) note(site.verb.id, 'verb', flags);
      if (role) note(cards[design].id, role, flags);
      if (role && flags & CHANCE) facts.add(fact.offered(cards[design].id, role, zone));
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

function resultFacts({ sides, kernel }: KernelArena, side: number): string[] {
  const decks = side === NO_SIDE ? [] : kernel.setup.decks;
  const winning = decks.filter((_, seat) => sides[seat] === side);
  return [fact.won(side), ...decks.map(fact.dealt), ...winning.map(fact.wonWith)];
}

function describeWin({ sides }: KernelArena, side: number): string {
  if (sides.every((other) => other === sides[0])) return side === NO_SIDE ? 'A loss' : 'A win';
  return side === NO_SIDE ? 'A tie' : `Player ${side + 1} wins`;
}

/** `arenas` are taken in turn. */
export function takeCensus(arenas: readonly KernelArena[], plan: CensusPlan & GameRange): Census {
  const census = createCensus();
  const recorders: CensusRecorder[] = [];
  for (let game = plan.first; game < plan.first + plan.count; game++) {
    const arena = arenas[game % arenas.length];
    const recorder = (recorders[game % arenas.length] ??= new CensusRecorder(arena, plan.bot));
    const { table } = recorder;
    const seed = seedOfGame(plan.seed, game);
    const played: number[] = [];
    const example = (title: string): AuditExample =>
      toExample(arena, { title, seed, bot: nameOfBot(plan.bot) }, played);
    const workBefore = arena.kernel.work;
    table.start(seed);
    table.finish(recorder.bots, (seat, action) => {
      played.push(action);
      if (!plan.resultsOnly) recorder.see(seat, action);
    });
    census.games++;
    census.work += arena.kernel.work - workBefore;
    if (!plan.resultsOnly) census.watched++;
    const facts = plan.resultsOnly ? [] : [...recorder.endGame()];
    const outcome = table.position.outcome();
    const side = winningSide(outcome, arena.sides);
    if (outcome.unfinished) {
      const stop = stopOf(arena, outcome, seed, played);
      const known = census.stops.get(stop.key);
      if (known) known.games++;
      else census.stops.set(stop.key, { ...stop, games: 1, example: example('A game that does not end') });
    } else {
      addCount(census.lengths, table.position.turn());
      facts.push(...resultFacts(arena, side), ...(played.length > 0 ? [] : [fact.unplayed(outcome.reason)]));
    }
    for (const key of facts) addCount(census.facts, key);
    if (outcome.unfinished || plan.resultsOnly || game >= EXAMPLE_GAMES) continue;
    const firsts = facts.filter((key) => /^(won|unplayed|taken) /.test(key) && !census.examples.has(key));
    const title = `${describeWin(arena, side)} in ${plural(table.position.turn(), 'turn')}`;
    const shown = firsts.length > 0 && example(title);
    for (const key of firsts) if (shown) census.examples.set(key, shown);
  }
  return census;
}
