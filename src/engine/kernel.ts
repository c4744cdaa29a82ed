import type { Expr, PlayerRef } from '../fx/expr';
import { memoize } from '../fx/memoize';
import type { Definition } from '../game/definition';
import type { Facts } from '../game/facts';
import { Features } from './features/features';
import { Players } from './formulas/players';
import { compileTest } from './formulas/values';
import type { ActionMask, Match } from './match';
import { KernelMatch } from './play/kernel-match';
import { paceOf } from './play/pace';
import { rulesOf, type Rules } from './play/rules';
import type { ResolvedSetup, Setup } from './setup';
import type { Survey } from './state/survey';

/** A condition, as one player reads it. */
export type Condition = (match: Match, player: number) => boolean;

/** One setup of a game, compiled: the way into the engine for whoever plays without JSON. */
export class Kernel {
  readonly setup: ResolvedSetup;
  /** Each seat's side. */
  readonly sides: readonly number[];
  readonly facts: Facts;
  /** The cards that the setup has, and what its steps can do. */
  readonly survey: Pick<Survey, 'designs' | 'lots' | 'stepsEndGames'>;
  /** By phase, the verbs that it offers, apart from conceding. */
  readonly verbsByPhase: number[][];
  /** Whether the legal actions provably follow from what the deciding player sees. */
  readonly offersAreSeen: boolean;
  /** Whether a player may have to decide in another's turn. */
  readonly hasOffTurnChoices: boolean;
  readonly #rules: Rules;

  constructor(rules: Rules) {
    const { program } = (this.#rules = rules);
    this.setup = program.setup;
    this.sides = program.sides;
    this.facts = rules.facts;
    this.survey = program.survey;
    this.verbsByPhase = rules.phases.map(({ verbs }) => verbs.map(({ index }) => index));
    this.offersAreSeen = rules.offerSight.isComplete && program.isQuick;
    this.hasOffTurnChoices = program.hasOffTurnChoices;
  }

  /** A count of all that its matches have done, which is the same on every machine. */
  get work(): number {
    const { work, workPerTry, searches } = this.#rules.program;
    return work + workPerTry * searches.tries;
  }

  /** From now on each action taken or listed, and each try of a search, adds to `work` what one costs in `model`, on average. */
  meterLike(model: Kernel): void {
    Object.assign(this.#rules.program, paceOf(model.#rules));
  }

  createMatch(mask: ActionMask | null = null): Match {
    return new KernelMatch(this.#rules, mask);
  }

  createFeatures(): Features {
    return new Features(this.#rules);
  }

  /** A formula that fails does not hold; with `stopsGame` it also stops the game at its next action. */
  compileCondition(expr: Expr, path: string, stopsGame: boolean): Condition {
    const holds = compileTest(expr, this.#rules.compiler.at(path));
    return (match, player) => {
      const { table } = match as KernelMatch;
      table.readAs(player, 0);
      try {
        return holds(table);
      } catch (error) {
        if (stopsGame) table.stopSoon(error);
        else table.clearScratch();
        return false;
      }
    };
  }

  /** Whether `player` is among those that the deciding player means by `ref`. */
  compilePlayers(ref: PlayerRef, path: string): Condition {
    const players = new Players(ref, this.#rules.compiler.at(path));
    return (match, player) => {
      const { table } = match as KernelMatch;
      table.readAs(match.decider(), 0);
      return players.includes(table, player);
    };
  }
}

const kernels = memoize((rules: Rules) => new Kernel(rules));

/** Compiles a setup once. Throws a `SetupError` for one that the game does not allow. */
export const kernelOf = (definition: Definition, setup?: Setup): Kernel =>
  kernels(rulesOf(definition, setup));
