import { memoize } from '../../fx/memoize';
import type { Definition, Limits, Script } from '../../game/definition';
import { analyse, type Facts } from '../../game/facts';
import { Compiler } from '../compiler/compiler';
import { compileTrigger } from '../events/listeners';
import { addEventCounters, countsOfVerb } from '../events/patterns';
import { compileExpr } from '../formulas/dialect';
import { Amount } from '../formulas/values';
import { OfferSight } from '../hidden/offer-sight';
import { Valuation } from '../score/valuation';
import { resolveSetup, type Setup } from '../setup';
import type { Channel } from '../state/channel';
import { Program } from '../state/program';
import type { Routine } from '../state/routine';
import { Reset } from '../state/trackers';
import { compileStep } from '../steps/compile';
import { compileDesign, type Activated } from '../verbs/designs';
import { CompiledVerb } from '../verbs/verb';
import { Endings } from './endings';
import { Forecast } from './forecast';
import { Opening } from './opening';
import { compileRefills, type Refill } from './refills';

export interface CompiledPhase {
  id: string;
  automatic: boolean;
  onEnter: Routine | null;
  onExit: Routine | null;
  /** Each null unless something may listen for this phase. */
  starts: Channel | null;
  ends: Channel | null;
  /** Those offered here, apart from conceding. */
  verbs: CompiledVerb[];
  /** By verb index, conceding included. */
  allows: boolean[];
  /** The same, for finding out whether any can be taken. */
  quickestFirst: CompiledVerb[];
  alwaysHasAction: boolean;
  /** Those that commute. */
  freeGains: CompiledVerb[];
  /** `verbs` without those. */
  otherVerbs: CompiledVerb[];
}

/** The `action` event of one verb. */
interface Announcement {
  /** Rows of counted events. */
  counts: number[];
  channel: Channel | null;
  /** False if settling after it could do nothing. */
  settles: boolean;
}

/** One setup of a game, compiled in full and ready to play. */
export class Rules {
  readonly compiler: Compiler;
  readonly facts: Facts;
  /** By player, the places of their holdings. */
  readonly holdings: number[][];
  readonly limits: Limits;
  readonly verbs: CompiledVerb[];
  readonly phases: CompiledPhase[];
  readonly setup: Routine | null;
  readonly roundSetup: Routine | null;
  readonly refills: Refill[];
  readonly resetEachTurn: Reset;
  readonly resetEachRound: Reset;
  readonly endings: Endings;
  /** Whether there are refills, or anything that can end the game at once. */
  readonly checksEachAction: boolean;
  /** Whether any mark, use or lasting effect can come to an end. */
  readonly expires: boolean;
  /** By a verb's index plus 1, where 0 is an automatic part of the game. */
  readonly announcements: Announcement[];
  readonly settlesAutomaticParts: boolean;
  /** Each null unless something may listen. */
  readonly turnStart: Channel | null;
  readonly turnEnd: Channel | null;
  readonly roundStart: Channel | null;
  readonly roundEnd: Channel | null;
  readonly valuation: Valuation;
  readonly forecast: Forecast;
  readonly opening: Opening;
  readonly offerSight: OfferSight;

  constructor(readonly program: Program) {
    const compiler = (this.compiler = new Compiler(program, { formula: compileExpr, step: compileStep }));
    const { definition, layout, survey, isQuick } = program;
    const scriptOf = (script: Script, id: string, label: string): Routine | null =>
      script.steps.length === 0 ? null : compiler.routine([script], { kind: 'rule', id, label });

    this.limits = { ...definition.limits };

    const facts = (this.facts = analyse(
      definition,
      survey.designs.map((design) => definition.cards[design]),
    ));
    const held = layout.places.filter((place) => facts.zones[layout.zoneOf[place]].holding);
    this.holdings = program.sides.map((_, player) =>
      held.filter((place) => layout.ownerOf[place] === player),
    );
    for (const counter of program.trackers) {
      for (const field of ['start', 'min', 'max'] as const) {
        const { id, [field]: expr } = counter.tracker;
        if (expr != null) counter[field] = new Amount(expr, compiler.at(`trackers.${id}.${field}`));
      }
    }
    const resetEach = (when: string): Reset =>
      new Reset(
        program.trackers.filter(({ tracker }) => tracker.reset === when),
        program,
      );
    this.resetEachTurn = resetEach('turn');
    this.resetEachRound = resetEach('round');
    addEventCounters(compiler);
    for (const { id, label, on, if: condition, script } of definition.triggers) {
      const scope = compiler.at(script.path);
      const raiser = { kind: 'rule', id, label } as const;
      const trigger = compileTrigger({ on, if: condition, steps: script.steps }, scope, raiser, true);
      for (const channel of trigger.channels) channel.addRule(trigger.listener);
    }
    const dealtTo = new Map(survey.lots.map(({ design, zone }) => [design, zone]));
    const activated: Activated[][] = [];
    for (const design of survey.designs)
      activated[design] = compileDesign(
        compiler,
        design,
        definition.cards[design].zone ?? dealtTo.get(design),
      );
    this.verbs = definition.verbs.map((_, index) => new CompiledVerb(compiler, index, activated));
    this.setup = scriptOf(definition.setup, 'setup', 'Setup');
    this.roundSetup = scriptOf(definition.round_setup, 'round_setup', 'Round setup');
    const scripts = definition.phases.map(({ id, label, on_enter, on_exit }) => ({
      onEnter: scriptOf(on_enter, id, label),
      onExit: scriptOf(on_exit, id, label),
    }));
    compiler.finishRoutines();
    for (const part of [...program.trackers, ...this.verbs]) part.finish(program);
    for (const routine of program.routineAt) if (!routine.gains?.isPlain()) routine.gains = null;

    const events = program.channels.of;
    this.expires = !isQuick || survey.marks || survey.countsUses || survey.watches;
    const ifWatching = (channel: Channel, key: number): Channel | null =>
      isQuick ? channel.ifWatching(key) : channel;
    this.turnStart = ifWatching(events.turn_start, 0);
    this.turnEnd = ifWatching(events.turn_end, 0);
    this.roundStart = ifWatching(events.round_start, 0);
    this.roundEnd = ifWatching(events.round_end, 0);

    // Those that bring cards into play come before those that use their abilities.
    const freeGains = this.verbs
      .filter(({ index }) => facts.verbs[index].commutes)
      .sort((a, b) => Number(a.abilities !== null) - Number(b.abilities !== null));
    this.phases = definition.phases.map(({ id, automatic }, index) => {
      const allows = definition.verbs.map(
        ({ phase_types }) => !automatic && (phase_types.length === 0 || phase_types.includes(id)),
      );
      const verbs = this.verbs.filter((verb) => allows[verb.index] && !verb.concedes);
      return {
        id,
        automatic,
        onEnter: scripts[index].onEnter,
        onExit: scripts[index].onExit,
        starts: ifWatching(events.phase_start, index + 1),
        ends: ifWatching(events.phase_end, index + 1),
        verbs,
        allows,
        freeGains: freeGains.filter((verb) => verbs.includes(verb)),
        otherVerbs: verbs.filter((verb) => !freeGains.includes(verb)),
        quickestFirst: isQuick ? verbs.toSorted((a, b) => a.slowness - b.slowness) : verbs,
        alwaysHasAction: isQuick && verbs.some((verb) => verb.isAlwaysOffered),
      };
    });
    this.refills = compileRefills(compiler);
    this.endings = new Endings(compiler);
    this.checksEachAction =
      !isQuick || this.refills.length > 0 || this.endings.immediately.length > 0 || survey.stepsEndGames;
    this.announcements = Array.from({ length: this.verbs.length + 1 }, (_, key) => {
      const counts = key === 0 ? [] : countsOfVerb(program, definition.verbs[key - 1].id);
      const channel = ifWatching(events.action, key);
      return { counts, channel, settles: this.checksEachAction || channel !== null || counts.length > 0 };
    });
    this.settlesAutomaticParts = this.announcements[0].settles;
    this.valuation = new Valuation(compiler);
    this.forecast = new Forecast(this, this.valuation.scorecard);
    this.opening = new Opening(program);
    this.offerSight = new OfferSight(
      program,
      this.phases.map(({ allows }) => this.verbs.filter(({ index }) => allows[index])),
    );
  }
}

const KEPT_SETUPS = 64;
const setupsOf = memoize((_: Definition) => new Map<string, Rules>());

/** Compiles a setup once. Throws a `SetupError` for one that the game does not allow. */
export function rulesOf(definition: Definition, wanted?: Setup): Rules {
  const setup = resolveSetup(definition, wanted);
  const key = JSON.stringify(setup);
  const known = setupsOf(definition);
  const rules = known.get(key) ?? new Rules(new Program(definition, setup));
  if (known.size >= KEPT_SETUPS) known.clear();
  known.set(key, rules);
  return rules;
}
