// Do the choices matter, and is every verb worth taking?
import type { Setup } from '../../engine/setup';
import type { GameOption, Trained } from '../../game/definition';
import { createKernelArena } from '../../sim/kernel-arena';
import { plural, roundedPercent } from '../figures';
import { ratio, sumOf } from '../math';
import type { Estimate } from '../report';
import { around, widened, Z_95 } from '../statistics';
import { momentsBy } from '../trust/edge';
import type { GameRecord } from '../trust/match-job';
import { Playtest, type MatchSize } from '../trust/playtest';
import { coursesOf, ratioOf, shareOf } from './estimates';
import type { MovesJob, MovesJobResult } from './moves-job';
import type { Figures, Findings, VerbUse } from './report';
import { witnesses, type Case } from './witnesses';

const FAVOURITES: MatchSize = { games: 300, work: 35e6 };
const VERB_TRIAL: MatchSize = { games: 600, work: 70e6 };
const OTHER_SETUP: MatchSize = { games: 100, work: 5e6 };
/** A bot that leaves more verbs than this aside has found one narrow line, which says little of any of them. */
const MOST_SELDOM = 2;
/** A verb is seldom taken below this share of its offers, and as good as never below this share of the games. */
const SELDOM = 0.03;
const NEVER = 0.03;
/** A verb that is on offer in fewer of the games is for special cases, of which the bot has met too few. */
const LEAST_OFFERED = 0.2;
/** Fewer cannot show that a verb is never on offer, or never gains. */
const FEWEST = { games: 200, positions: 8 };

async function tryMoves(
  playtest: Playtest,
  { network = '' }: Trained,
  size: MatchSize,
  verb?: number,
): Promise<MovesJobResult[]> {
  const { setups, settings } = playtest;
  const jobs = playtest
    .split(`moves ${verb ?? 'all'}`, { ...size, games: Math.min(size.games, settings.games ?? Infinity) })
    .map((part, job): MovesJob => ({
      ...part,
      kind: 'moves',
      network,
      verb,
      setup: setups[job % setups.length],
    }));
  const results: MovesJobResult[] = [];
  for await (const result of playtest.run(jobs)) {
    if (result.kind !== 'moves') continue;
    results.push(result);
    playtest.count(result.games);
  }
  return results;
}

export async function choiceFigures(
  playtest: Playtest,
  trained: Trained,
  mirror: GameRecord[],
): Promise<Figures> {
  const courses = coursesOf(mirror);
  const clear = (await tryMoves(playtest, trained, FAVOURITES)).flatMap((result) => result.clear);
  return {
    ...(clear.length > 0 && { clear_choices: shareOf(clear, Boolean) }),
    forced_moves: ratioOf(courses, ({ moves, decisions }) => [moves - decisions, moves]),
    decisions: ratioOf(courses, ({ decisions }) => [decisions, playtest.setups[0].players]),
  };
}

export function verbUses({ playtest, mirror }: Case): VerbUse[] {
  const courses = coursesOf(mirror);
  return playtest.definition.verbs.map(({ id, label }, verb) => ({
    id,
    label,
    offered: shareOf(courses, ({ offered }) => offered[verb] > 0).value,
    taken: shareOf(courses, ({ taken }) => taken[verb] > 0).value,
  }));
}

function settingsOf(option: GameOption): (string | number)[] {
  if (option.type === 'choice') return option.choices.map(({ id }) => id);
  return option.type === 'number' ? [option.min, option.max] : ['random'];
}

/** The same game with the fewest and the most players, and with each option set otherwise. */
function otherSetups({ definition, setups: [{ players, options }] }: Playtest): Setup[] {
  const counts = [definition.players.min, definition.players.max].filter((count) => count !== players);
  const varied = definition.options.flatMap((option) =>
    settingsOf(option).map((value) => ({ players, options: { ...options, [option.id]: value } })),
  );
  return [...counts.map((count) => ({ players: count, options })), ...varied];
}

/** Of `verbs`, those that no bot is offered, in this setup or in another. */
async function neverOffered({ playtest }: Case, verbs: number[]): Promise<number[]> {
  let left = verbs;
  const strike = (games: GameRecord[]): void => {
    left = left.filter((verb) => coursesOf(games).every(({ offered }) => offered[verb] === 0));
  };
  if (left.length > 0) for await (const games of witnesses(playtest)) strike(games);
  const { definition, seed, runner, control } = playtest;
  for (const setup of otherSetups(playtest)) {
    if (left.length === 0) break;
    const other = new Playtest(definition, { ...setup, seed }, { runner, signal: control.signal });
    strike(await other.play('random', null, OTHER_SETUP));
    playtest.count(other.played);
  }
  return left;
}

function meanGain(gains: MovesJobResult['gains'], key: 'win' | 'margin'): Estimate {
  const { mean, squares, count } = momentsBy(gains, (gain) => gain[key]);
  return around(mean, widened(Z_95, count) * ratio(Math.sqrt(squares), count));
}

/** Whether it fails even where the bot likes it best. One that is never taken need only fail to gain. */
async function isWorthless({ playtest, mirror }: Case, trained: Trained, verb: number): Promise<boolean> {
  const gains = (await tryMoves(playtest, trained, VERB_TRIAL, verb)).flatMap((result) => result.gains);
  const [win, margin] = [meanGain(gains, 'win'), meanGain(gains, 'margin')];
  if (gains.length < FEWEST.positions || win.interval[0] > 0 || margin.interval[0] > 0) return false;
  const isNeverTaken = shareOf(coursesOf(mirror), ({ taken }) => taken[verb] > 0).interval[1] < NEVER;
  return isNeverTaken || (win.value <= 0 && margin.interval[1] < 0);
}

/** `trained` is null where its play cannot say what is worth taking. */
export async function judgeVerbs(subject: Case, trained: Trained | null, found: Findings): Promise<void> {
  const { playtest, mirror } = subject;
  const courses = coursesOf(mirror);
  if (courses.length < FEWEST.games) return;
  const { verbs } = createKernelArena(playtest.definition, playtest.setups[0]);
  const uses = verbUses(subject);
  const total = (key: 'offered' | 'forced' | 'taken', verb: number): number =>
    sumOf(courses, (course) => course[key][verb]);
  const judged = [...verbs.keys()].filter((verb) => verbs[verb].core && !verbs[verb].facts?.ends_turn);
  const blame = (verb: number, fact: string, next: string): void => {
    const { id, label } = verbs[verb];
    found.faults.push({
      kind: 'dead_verb',
      message: `“${label}” ${fact}`,
      next,
      path: `action_definitions.${id}`,
    });
  };

  const unseen = judged.filter((verb) => uses[verb].offered === 0);
  for (const verb of await neverOffered(subject, unseen))
    blame(
      verb,
      `was never on offer, to any bot, in over ${plural(courses.length, 'game')}.`,
      'Check the verb’s cost, its condition and its phases, or remove it.',
    );

  const seldom = judged.filter(
    (verb) =>
      uses[verb].offered >= LEAST_OFFERED &&
      total('forced', verb) === 0 &&
      total('taken', verb) < SELDOM * total('offered', verb),
  );
  for (const verb of seldom) {
    const { label, offered, taken } = uses[verb];
    const use = `is on offer in ${roundedPercent(offered)} of games, and taken in ${roundedPercent(taken)}.`;
    if (trained && seldom.length <= MOST_SELDOM && (await isWorthless(subject, trained, verb)))
      blame(
        verb,
        `${use} Even where the bot came nearest to taking it, it gained nothing.`,
        'Make the verb cheaper or stronger, or remove it.',
      );
    else if (taken < NEVER) found.notes.push({ about: 'choices', tone: 'note', text: `“${label}” ${use}` });
  }
}
