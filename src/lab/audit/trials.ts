import { createBot, nameOfBot, type BotSpec } from '../../bots/registry';
import { mixSeed } from '../../engine/chance';
import type { Match, Move } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import { GameLoop, type Watcher } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';
import { toExample } from './example';
import type { AuditExample } from './report';
import { moveOf, roleOf, type Role } from './takes';

/**
 * A trial splits one game in two at a decision. In one half the player takes a card or verb; in the other
 * their side is barred from it to the end. Both halves share the deal and all play up to there.
 */
export interface Ask {
  id: string;
  role: Role | 'verb';
  /** Split where the bot first takes it of its own accord, or where it could and is made to. */
  mode: 'chosen' | 'forced';
  /** A forced take must not displace a card that costs more than this. */
  priceCap: number | null;
  /** The most games to split in this job. */
  quota: number;
  /** How many times the two halves are played on from each split, with what is hidden dealt again. */
  repeats: number;
  wantsExamples: boolean;
}

export interface TrialsPlan {
  task: 'trials';
  bot: BotSpec;
  seed: number;
  first: number;
  count: number;
  asks: Ask[];
  /** By card id. */
  prices: Record<string, number>;
  /** A forced take waits for a turn drawn from 0 to this, so that it is tried early and late. */
  latestTurn: number;
}

/** Sums over split games. A game is one observation, however often it was played on. */
export interface Trial {
  /** Whole games in which a split was looked for. */
  tried: number;
  games: number;
  /** Of the taker's result less the barred player's. */
  sum: number;
  squares: number;
  /** Of the barred player's result alone, on the real deal. */
  barredWins: number;
  /** Times taken, in the half that allows it. */
  takes: number;
  /** Games in which a card that was forced on the bot could be used, and those in which it then was. */
  usable: number;
  used: number;
  /** Both halves of a game that taking it won, and of one that it lost. */
  won: AuditExample[];
  lost: AuditExample[];
}

export interface TrialsResult {
  /** Halves count as games. */
  played: number;
  /** In the order of the asks. */
  trials: Trial[];
}

export const createTrial = (): Trial => ({
  tried: 0,
  games: 0,
  sum: 0,
  squares: 0,
  barredWins: 0,
  takes: 0,
  usable: 0,
  used: 0,
  won: [],
  lost: [],
});

export function mergeTrial(into: Trial, from: Trial): void {
  for (const field of ['tried', 'games', 'sum', 'squares', 'barredWins', 'takes', 'usable', 'used'] as const)
    into[field] += from[field];
  if (into.won.length === 0) into.won = from.won;
  if (into.lost.length === 0) into.lost = from.lost;
}

/** One ask at one table, with the place where the current game splits. */
interface Fork {
  ask: Ask;
  trial: Trial;
  design: number;
  saved: Match | null;
  /** By the verb that it may not use on the card; '' where it may not get the card at all. */
  barred: Map<string, Bot>;
  /** How many actions came before the split; -1 until there is one. */
  at: number;
  player: number;
  action: number;
  takes: number;
}

class Splitter {
  played = 0;
  private readonly arena: KernelArena;
  private readonly plan: TrialsPlan;
  private readonly table: GameLoop;
  private readonly half: GameLoop;
  private readonly bots: Bot[];
  private readonly forks: Fork[];
  private readonly actions: number[] = [];
  private chosen: Fork[] = [];
  private forced: Fork[] = [];
  private firstForcedTurn = 0;

  constructor(arena: KernelArena, plan: TrialsPlan, trials: Trial[]) {
    const bot = createBot(arena, plan.bot);
    this.arena = arena;
    this.plan = plan;
    this.table = new GameLoop(arena);
    this.half = new GameLoop(arena);
    this.bots = arena.sides.map(() => bot);
    this.forks = plan.asks.map((ask, index) => {
      const design = ask.role === 'verb' ? -1 : arena.definition.cards.findIndex(({ id }) => id === ask.id);
      return {
        ask,
        trial: trials[index],
        design,
        saved: null,
        barred: new Map(),
        at: -1,
        player: 0,
        action: 0,
        takes: 0,
      };
    });
  }

  /** False, without playing, once every quota is met. */
  play(seed: number): boolean {
    const open = this.forks.filter(({ ask, trial }) => trial.games < ask.quota);
    if (open.length === 0) return false;
    for (const fork of open) {
      fork.at = -1;
      fork.trial.tried++;
    }
    this.chosen = open.filter(({ ask }) => ask.mode === 'chosen');
    this.forced = open.filter(({ ask }) => ask.mode === 'forced');
    this.firstForcedTurn = (mixSeed(seed, 1) >>> 0) % (this.plan.latestTurn + 1);
    this.actions.length = 0;
    this.table.start(seed);
    this.table.finish(this.bots, (seat, action) => this.see(seat, action));
    this.played++;
    for (const fork of open) if (fork.at >= 0) this.compare(fork, seed);
    return true;
  }

  private isTake({ ask, design }: Fork, move: Move | null): boolean {
    if (move === null) return false;
    if (ask.role === 'verb') return move.site.verb?.id === ask.id;
    return move.design === design && roleOf(this.arena.definition, move) === ask.role;
  }

  private see(seat: Seat, action: number): void {
    const move = moveOf(seat, action);
    if (move !== null) {
      for (const fork of this.chosen) {
        if (!this.isTake(fork, move)) continue;
        if (fork.at < 0 && seat.countActions() > 1) this.split(fork, seat, action);
        if (fork.at >= 0 && this.arena.sides[fork.player] === this.arena.sides[seat.player]) fork.takes++;
      }
      const isBusy = this.arena.verbs[seat.verbOf(action)]?.facts?.routine;
      if (!isBusy && this.forced.length > 0 && this.table.position.turn() >= this.firstForcedTurn)
        this.seekChances(seat, move);
    }
    this.actions.push(action);
  }

  private seekChances(seat: Seat, instead: Move): void {
    const count = seat.countActions();
    const isTaking = roleOf(this.arena.definition, instead) !== null;
    const isPassing = instead.site.verb === null || instead.site.verb.category === 'flow';
    // Until the bot spends or passes, there is no telling what a forced take would displace.
    const spent = isTaking
      ? (this.plan.prices[this.arena.definition.cards[instead.design].id] ?? 0)
      : isPassing
        ? 0
        : Infinity;
    for (let i = 0; i < count && count > 1; i++) {
      const action = seat.actionAt(i);
      const move = moveOf(seat, action);
      for (const fork of this.forced) {
        const isFair = fork.ask.priceCap === null || (spent <= fork.ask.priceCap && move?.site.verb != null);
        if (fork.at < 0 && isFair && this.isTake(fork, move)) this.split(fork, seat, action);
      }
    }
  }

  private split(fork: Fork, { player }: Seat, action: number): void {
    (fork.saved ??= this.arena.createPosition()).copyFrom(this.table.position as Match);
    Object.assign(fork, { at: this.actions.length, player, action, takes: 0 });
  }

  private barredBots(fork: Fork): Bot[] {
    const { arena, plan } = this;
    const { id, role } = fork.ask;
    const verb = role === 'get' ? '' : arena.verbs[(fork.saved as Match).verbOf(fork.action)].id;
    const bar = [{ ...(verb !== '' && { verb }), ...(role !== 'verb' && { card: id }) }];
    const barred = fork.barred.get(verb) ?? createBot(arena, { id: 'barred', bot: plan.bot, bar });
    fork.barred.set(verb, barred);
    return arena.sides.map((side, seat) => (side === arena.sides[fork.player] ? barred : this.bots[seat]));
  }

  /** Plays one half, and returns the player's result. The first repeat keeps the real deal, so it can be replayed. */
  private playOn(fork: Fork, seed: number, repeat: number, isTaking: boolean, watch: Watcher | null): number {
    const { half } = this;
    const again = mixSeed(seed, repeat + 2);
    half.start(again);
    half.position.copyFrom(fork.saved as Match);
    if (repeat > 0) half.position.resample(fork.player, again);
    if (isTaking) half.position.apply(fork.action);
    half.finish(isTaking ? this.bots : this.barredBots(fork), watch);
    this.played++;
    return half.position.payoff(fork.player);
  }

  /** Plays the half in which the take is forced, and notes whether the bot makes use of what it was given. */
  private playForced(fork: Fork, seed: number, actions: number[]): number {
    let isUsable = false;
    let isUsed = false;
    const abilities = fork.design < 0 ? [] : this.arena.definition.cards[fork.design].abilities;
    const mustBeActivated = abilities.every(({ kind }) => kind === 'activated');
    const isUse = (seat: Seat, action: number): boolean => {
      const move = moveOf(seat, action);
      if (move?.design !== fork.design || move.whose !== 'own' || move.site.verb === null) return false;
      return !mustBeActivated || roleOf(this.arena.definition, move) === null;
    };
    const result = this.playOn(fork, seed, 0, true, (seat, action) => {
      actions.push(action);
      if (isUsed || fork.ask.role !== 'get' || seat.player !== fork.player) return;
      isUsed = isUse(seat, action);
      isUsable ||= isUsed;
      for (let i = 0; !isUsable && i < seat.countActions(); i++) isUsable = isUse(seat, seat.actionAt(i));
    });
    fork.takes = 1;
    fork.trial.usable += Number(isUsable);
    fork.trial.used += Number(isUsed);
    return result;
  }

  private compare(fork: Fork, seed: number): void {
    const { ask, trial, at, player } = fork;
    const isChosen = ask.mode === 'chosen';
    const taking = isChosen ? this.actions : [...this.actions.slice(0, at), fork.action];
    const barred = this.actions.slice(0, at);
    let gain = isChosen ? this.table.position.payoff(player) : this.playForced(fork, seed, taking);
    const barredResult = this.playOn(fork, seed, 0, false, (_, action) => barred.push(action));
    gain -= barredResult;
    trial.barredWins += barredResult;

    const shelf = gain > 0 ? trial.won : trial.lost;
    if (ask.wantsExamples && Math.abs(gain) === 1 && shelf.length === 0) {
      const game = { seed, bot: nameOfBot(this.plan.bot) };
      const who = `Player ${player + 1}`;
      const [result, other] = gain > 0 ? ['wins', 'loses'] : ['loses', 'wins'];
      const turn = (fork.saved as Match).turn();
      shelf.push(
        toExample(this.arena, { ...game, title: `${who} takes it on turn ${turn}, and ${result}` }, taking),
        toExample(
          this.arena,
          { ...game, title: `The same game: ${who} is barred from it, and ${other}` },
          barred,
        ),
      );
    }
    for (let repeat = 1; repeat < ask.repeats; repeat++) {
      gain += this.playOn(fork, seed, repeat, true, null) - this.playOn(fork, seed, repeat, false, null);
    }
    trial.games++;
    trial.sum += gain / ask.repeats;
    trial.squares += (gain / ask.repeats) * (gain / ask.repeats);
    trial.takes += fork.takes;
  }
}

/** Each game of the bot against itself is split for every ask that it gives a chance to. */
export function runTrials(arenas: readonly KernelArena[], plan: TrialsPlan): TrialsResult {
  const trials = plan.asks.map(createTrial);
  const splitters = new Map<KernelArena, Splitter>();
  for (let game = plan.first; game < plan.first + plan.count; game++) {
    const arena = arenas[game % arenas.length];
    const splitter = splitters.get(arena) ?? new Splitter(arena, plan, trials);
    splitters.set(arena, splitter);
    if (!splitter.play(seedOfGame(plan.seed, game))) break;
  }
  return { trials, played: [...splitters.values()].reduce((sum, { played }) => sum + played, 0) };
}
