import { partsOf } from '../../fx/clauses';
import { asThey, capitalize } from '../../fx/english';
import { wordNumber } from '../../fx/wording/numbers';
import { cardNames, checkIds, eachEntry, named, placeAt, type Build } from '../build';
import type { Ending, Phase, Scoring, Trigger } from '../definition';
import { ENDING_FIELDS, PHASE_FIELDS, TRIGGER_FIELDS } from '../format/entries';
import { GAME_FIELDS, type GameSource } from '../format/sections';
import { compileFields } from './fields';

const ONLY_PHASE = { id: 'main', automatic: false, on_enter: [], on_exit: [] };

/** A game that lists no phases has one, `main`. */
export function phasesOf(source: GameSource): GameSource['phases'] {
  return source.phases.length > 0 ? source.phases : [ONLY_PHASE];
}

export function compilePhases(build: Build, source: GameSource): Phase[] {
  checkIds(build, source.phases, 'phases');
  return phasesOf(source).flatMap((phase, index) => ({
    ...named(phase.id, phase),
    ...compileFields(PHASE_FIELDS, phase, placeAt(build, `phases.${index}`)).values,
  }));
}

export function compileTriggers(build: Build, source: GameSource): Trigger[] {
  return eachEntry('triggers', source.triggers, (trigger, id, path) => {
    const { values, texts } = compileFields(
      TRIGGER_FIELDS,
      trigger,
      placeAt(build, path, cardNames('event')),
    );
    const { effects: script, ...rest } = values;
    build.summaries.set(
      path,
      `When ${texts.on}${texts.if ? `, if ${texts.if}` : ''}: ${texts.effects || 'nothing happens yet.'}`,
    );
    return { ...named(id, trigger), ...rest, script };
  });
}

const TIMING_ENGLISH: Record<Ending['timing'], string> = {
  immediately: 'at once',
  turn_end: 'after a turn',
  round_end: 'after a round',
};

/** Each player reads an ending's condition for themselves. */
const ofAnyPlayer = (condition: string): string =>
  asThey(
    condition.replace(/\byou(r| have| are)\b/, (_, rest: string) =>
      rest === 'r' ? "a player's" : `a player ${rest === ' have' ? 'has' : 'is'}`,
    ),
  );

export function compileEndings(build: Build, source: GameSource): Ending[] {
  checkIds(build, source.endings, 'endings');
  return source.endings.flatMap((ending, index) => {
    const path = `endings.${index}`;
    const { values, texts } = compileFields(ENDING_FIELDS, ending, placeAt(build, path));
    const { timing, result, when = false } = values;
    const cause =
      when === false
        ? 'when a card or a rule says so'
        : `${TIMING_ENGLISH[timing]}${when === true ? '' : ` if ${ofAnyPlayer(texts.when ?? '?')}`}`;
    const isLowest = result === 'highest_score' && source.scoring.lowest_wins;
    const outcome = isLowest ? 'The lowest score wins' : capitalize(ENDING_FIELDS.result.choices[result]);
    const lastTurns = timing !== 'round_end' && values.last_turns;
    const delay = lastTurns ? ` First, ${ENDING_FIELDS.last_turns.choices[lastTurns]}.` : '';
    const ends = lastTurns ? 'The end is set off' : 'The game ends';
    build.summaries.set(path, `${ends} ${cause}.${delay} ${outcome}.`);
    return { ...named(ending.id, ending), ...values, when };
  });
}

export function compileScoring(build: Build, { scoring }: GameSource): Scoring {
  const { values, texts } = compileFields(GAME_FIELDS.scoring.fields, scoring, placeAt(build, 'scoring'));
  const { lowest_wins, score, tie_breaks } = values;
  build.summaries.set(
    'scoring.score',
    `Your score is ${texts.score}.${lowest_wins ? ' Lower is better.' : ''}`,
  );
  const ties = tie_breaks.map((value) => {
    const [operator, [first, second]] = partsOf(value);
    const isReversed = operator === '-' && first === 0;
    return `${wordNumber(isReversed ? second : value, build)} (${isReversed ? 'lower' : 'higher'} wins)`;
  });
  if (ties.length > 0)
    build.summaries.set('scoring.tie_breaks', `Ties are broken by ${ties.join(', then by ')}.`);
  if (!lowest_wins) return { score, tie_breaks };
  return { score: typeof score === 'number' ? 0 - score : { '-': [0, score] }, lowest_wins, tie_breaks };
}
