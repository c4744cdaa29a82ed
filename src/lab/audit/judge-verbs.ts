import type { Verb } from '../../game/definition';
import { hasFlow } from '../../game/steps';
import { count, roundedPercent } from '../figures';
import { sumOf } from '../math';
import { fact } from './census';
import {
  effectFigure,
  effectOf,
  points,
  scaled,
  shareFigure,
  trialOf,
  weigh,
  type Evidence,
  type Question,
  type Verdict,
} from './evidence';

/** A verb is out of reach when it can surely be taken in fewer games than this. */
const RARELY_LEGAL = 0.03;
/** One that was never legal needs only enough games to rule out this share. */
const SURELY_RARE = 0.15;
/** The bot shuns a verb that it takes in fewer than this share of the games that offer it. */
const SHUNNED = 0.02;
const NOTABLE_CHANGE = 0.02;

const concedes = ({ script }: Verb): boolean => hasFlow(script.steps, 'concede');

function judgeReach(evidence: Evidence, { id, label, play_costs, requires, offer }: Verb): Verdict | null {
  const { mirror, baseline, restless, z } = evidence;
  const legalIn = ({ facts }: typeof mirror): number => facts.get(fact.legal(id, 'verb')) ?? 0;
  // The restless bot hoards and dawdles as no player would, so it can only show that a verb is possible.
  const runs = [mirror, baseline];
  const figure = shareFigure(
    'Games in which it could be taken',
    sumOf(runs, legalIn),
    sumOf(runs, (run) => run.watched),
    z,
  );
  const isNever = figure.value === 0 && figure.interval[1] < SURELY_RARE;
  if (!isNever && figure.interval[1] >= RARELY_LEGAL) return null;
  const field = play_costs.length > 0 ? '.play_costs' : requires === undefined ? '' : '.requires';
  const causes = [
    ...(play_costs.length > 0 ? ['its cost'] : []),
    ...(requires === undefined ? [] : ['its requirement']),
    ...(offer.kind === 'none' ? [] : ['what it is offered on']),
  ];
  const often = isNever
    ? `in any of ${count(figure.games)} games`
    : `in ${roundedPercent(1 - figure.value)} of games`;
  const message = `${label} could not be taken ${often}. Look at ${causes.join(', or at ') || 'the phases that allow it'}.`;
  const severity = isNever && legalIn(restless) === 0 ? 0.5 : 0.4;
  const examples = [...mirror.examples.values()].flat().slice(0, 1);
  const path = `action_definitions.${id}${field}`;
  return {
    findings: [
      { kind: 'dead_verb', subject: id, label, message, severity, path, evidence: [figure], examples },
    ],
  };
}

function judgeUse(evidence: Evidence, { id, label }: Verb): Verdict {
  const { mirror, z } = evidence;
  const chances = mirror.facts.get(fact.chance(id, 'verb')) ?? 0;
  const use = shareFigure(
    'Games in which the bot took it, when it could',
    mirror.facts.get(fact.taken(id, 'verb')) ?? 0,
    chances,
    z,
  );
  if (chances < mirror.watched * RARELY_LEGAL || use.value >= SHUNNED) return {};
  const question: Question = {
    id,
    role: 'verb',
    mode: 'forced',
    priceCap: null,
    rate: chances / mirror.watched,
  };
  const trial = trialOf(evidence, question);
  const effect = effectOf(trial);
  const figures = [use, effectFigure('Made to take it once, against never', effect, z)];
  const remark = { subject: id, label, path: `action_definitions.${id}`, evidence: figures };
  const harm = weigh(scaled(effect, -1), NOTABLE_CHANGE, 0, z);
  if (harm === 'yes') {
    const message = `${label} is not worth taking: the trained bot leaves it alone, and loses ${points(effect.value)} of win rate when made to take it once.`;
    return { findings: [{ ...remark, kind: 'dead_verb', message, severity: 0.15, examples: trial.lost }] };
  }
  const gain = weigh(effect, NOTABLE_CHANGE, 0, z);
  if (gain === 'yes') {
    const message = `The bot leaves ${label} alone, but gains ${points(effect.value)} when made to take it. The fault is the bot’s.`;
    return { doubts: [{ ...remark, kind: 'bot_undervalues', message, examples: trial.won }] };
  }
  const message = `The bot leaves ${label} alone, and taking it once makes no clear difference. It may need a plan that the bot has not learned.`;
  return {
    doubts: effect.error === Infinity ? [] : [{ ...remark, kind: 'bot_cannot_use', message, examples: [] }],
    questions: harm === 'unclear' ? [question] : [],
  };
}

/** Conceding, and passes that cost nothing, are there for rare positions: leaving them unused is no flaw. */
export function judgeVerbs(evidence: Evidence): Verdict[] {
  return evidence.definition.verbs
    .filter((verb) => !concedes(verb) && (verb.category !== 'flow' || verb.play_costs.length > 0))
    .map((verb) => judgeReach(evidence, verb) ?? (verb.category === 'flow' ? {} : judgeUse(evidence, verb)));
}
