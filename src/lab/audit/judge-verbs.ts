import type { Verb } from '../../game/definition';
import { analyse } from '../../game/facts';
import { hasFlow } from '../../game/steps';
import { count, roundedPercent, wholePoints } from '../figures';
import { sumOf } from '../math';
import { fact, gamesWith, type Census } from './census';
import {
  effectFigure,
  forcing,
  minus,
  readingOf,
  shareFigure,
  weigh,
  type Evidence,
  type Verdict,
} from './evidence';
import type { Item } from './stock';

/** A verb is out of reach when it can surely be taken in fewer games than this. */
const RARELY_LEGAL = 0.03;
/** One that was never legal needs only enough games to rule out this share. */
const SURELY_RARE = 0.15;
/** The bot shuns what it takes in fewer than this share of the games that offer it. */
const SHUNNED = { verb: 0.02, get: 0.1 };
const NOTABLE_CHANGE = 0.03;

const concedes = ({ script }: Verb): boolean => hasFlow(script.steps, 'concede');

function judgeReach(evidence: Evidence, { id, label, play_costs, requires, offer }: Verb): Verdict | null {
  const { mirror, baseline, restless, z } = evidence;
  const legalIn = (census: Census): number => gamesWith(census, fact.legal(id, 'verb'));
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
  const examples = [...mirror.examples.values()].slice(0, 1);
  const path = `action_definitions.${id}${field}`;
  return {
    findings: [
      { kind: 'dead_verb', subject: id, label, message, severity, path, evidence: [figure], examples },
    ],
  };
}

/** The bot's taste proves nothing, so what it shuns is forced on it, and the results decide. */
export function judgeUse(evidence: Evidence, subject: Verb | Item): Verdict {
  const { mirror, z } = evidence;
  const { id, label } = subject;
  const isCard = 'source' in subject;
  const role = isCard ? 'get' : 'verb';
  const [taken, chances] = [fact.taken, fact.chance].map((key) => gamesWith(mirror, key(id, role)));
  const use = shareFigure('Games in which the bot took it, when it could', taken, chances, z);
  if (chances < mirror.watched * RARELY_LEGAL || taken >= chances * SHUNNED[role]) return {};
  const wanted = forcing(isCard ? { card: id } : { verb: id });
  const [forced, free] = wanted.map((treatment) => readingOf(evidence, treatment));
  const gain = minus(forced, free);
  if (gain.error === Infinity) return { wanted };
  const remark = {
    subject: id,
    label,
    path: `${isCard ? 'cards' : 'action_definitions'}.${id}`,
    evidence: [use, effectFigure('Made to take it once', gain, z)],
    examples: [],
  };
  const [harm, help] = [minus(free, forced), gain].map((effect) => weigh(effect, NOTABLE_CHANGE, 0, z));
  // A verb that the game is built around must be worth taking; for anything else it is enough to do no harm.
  const isIdle = !isCard && subject.core && help === 'no' && gain.error < NOTABLE_CHANGE / 2;
  if (harm === 'yes' || isIdle) {
    const outcome = harm === 'yes' ? `loses ${wholePoints(gain.value)} of win rate` : 'gains nothing';
    const message = `${label} is not worth taking: the trained bot leaves it alone, and ${outcome} when made to take it once.`;
    return { findings: [{ ...remark, kind: isCard ? 'dead_card' : 'dead_verb', message, severity: 0.15 }] };
  }
  if (help === 'yes') {
    const message = `The bot leaves ${label} alone, but gains ${wholePoints(gain.value)} when made to take it. The fault is the bot’s.`;
    return { doubts: [{ ...remark, kind: 'bot_undervalues', message }] };
  }
  const message = `The bot leaves ${label} alone, and taking it once makes no clear difference. It may need a plan that the bot has not learned.`;
  return {
    doubts: [{ ...remark, kind: 'bot_cannot_use', message }],
    wanted: harm === 'unclear' || help === 'unclear' ? wanted : [],
  };
}

/** Conceding and free passes are there for rare positions, and a free gain may only repeat another verb. */
export function judgeVerbs(evidence: Evidence): Verdict[] {
  const facts = analyse(evidence.definition).verbs;
  return evidence.definition.verbs.map((verb, at) => {
    const isFlow = verb.category === 'flow';
    if (concedes(verb) || (isFlow && verb.play_costs.length === 0)) return {};
    return judgeReach(evidence, verb) ?? (isFlow || facts[at].commutes ? {} : judgeUse(evidence, verb));
  });
}
