import { withoutUndefined } from '../../fx/json';
import { cardNames, checkIds, compileFx, eachEntry, named, numberAt, placeAt, type Build } from '../build';
import type { Ending, Phase, Scoring, Trigger } from '../definition';
import type { Source } from '../schema/file';
import { compileCondition, compileEvent, compileScript } from './script';

const ONLY_PHASE = { id: 'main', automatic: false, on_enter: [], on_exit: [] };

/** A game that lists no phases has one, `main`. */
export function phasesOf(source: Source): Source['phases'] {
  return source.phases.length > 0 ? source.phases : [ONLY_PHASE];
}

export function compilePhases(build: Build, source: Source): Phase[] {
  checkIds(build, source.phases, 'phases');
  return phasesOf(source).flatMap((phase, index) => ({
    ...named(phase.id, phase),
    automatic: phase.automatic,
    on_enter: compileScript(build, phase.on_enter, `phases.${index}.on_enter`).script,
    on_exit: compileScript(build, phase.on_exit, `phases.${index}.on_exit`).script,
  }));
}

export function compileTriggers(build: Build, source: Source): Trigger[] {
  const names = cardNames('event');
  return eachEntry('triggers', source.triggers, (trigger, id, path) => {
    const event = compileEvent(build, trigger.on, `${path}.on`, names);
    const condition = compileCondition(build, trigger.if, `${path}.if`, names);
    const { script, text } = compileScript(build, trigger.effects, `${path}.effects`, names);
    build.summaries.set(path, `When ${event.text}${condition.text && `, if ${condition.text}`}: ${text}`);
    return withoutUndefined({ ...named(id, trigger), on: event.on, if: condition.expr, script });
  });
}

const TIMING_ENGLISH: Record<Ending['timing'], string> = {
  immediately: 'at once',
  turn_end: 'after the turn',
  round_end: 'after the round',
};

const RESULT_ENGLISH: Record<Ending['result'], string> = {
  highest_score: 'The highest score wins',
  player_wins: 'That player wins',
  player_loses: 'That player loses',
  survivors_win: 'Whoever is still in wins',
  everyone_wins: 'Everyone wins',
  nobody_wins: 'Nobody wins',
};

export function compileEndings(build: Build, source: Source): Ending[] {
  checkIds(build, source.endings, 'endings');
  return source.endings.flatMap((ending, index) => {
    const { id, timing, result } = ending;
    const when = compileFx(ending.when, 'condition', placeAt(build, `endings.${index}.when`));
    const cause = when.expr === false ? 'an effect says so' : when.text;
    build.summaries.set(
      `endings.${index}`,
      `The game ends ${TIMING_ENGLISH[timing]} if ${cause}. ${RESULT_ENGLISH[result]}.`,
    );
    return { ...named(id, ending), timing, when: when.expr, result };
  });
}

export function compileScoring(build: Build, { scoring }: Source): Scoring {
  const score = compileFx(scoring.score, 'number', placeAt(build, 'scoring.score'));
  build.summaries.set('scoring.score', `Your score is ${score.text}.`);
  return {
    score: score.expr,
    tie_breaks: scoring.tie_breaks.flatMap((value, index) => [
      numberAt(build, value, `scoring.tie_breaks.${index}`),
    ]),
  };
}
