// Does it meet the designer's own goals?
import type { Goal } from '../../game/records';
import { goalFindings } from '../goals/document';
import { checkGoals } from '../goals/goals';
import { SettingsError } from '../settings';
import { MIN_GAMES_FOR_VERDICT } from '../statistics';
import type { TrainedBot } from '../trust/fit-bot';
import type { Findings } from './report';
import type { Case } from './witnesses';

/** Checks the goals that hold at the player count under review. */
export async function judgeGoals(
  { playtest, mirror }: Case,
  bot: TrainedBot,
  all: Goal[],
  found: Findings,
): Promise<void> {
  const { definition, runner, seed, control } = playtest;
  const [{ players, options }] = playtest.setups;
  const goals = all.flatMap((goal) => ((goal.players ?? players) === players ? { ...goal, players } : []));
  if (goals.length === 0 || playtest.isCancelled) return;
  const settings = {
    goals,
    bot,
    seed,
    options,
    decks: playtest.settings.decks,
    games: Math.max(MIN_GAMES_FOR_VERDICT, Math.ceil(mirror.length / 2)),
  };
  try {
    const report = await checkGoals({ definition }, settings, { runner, signal: control.signal });
    playtest.count(report.progress.played);
    for (const { tone, text } of goalFindings(report)) {
      const next = 'Sweep a number that bears on the goal, or change the goal.';
      if (tone === 'bad') found.faults.push({ kind: 'missed_goal', message: text, next });
      else found.notes.push({ about: 'goals', tone, text });
    }
  } catch (error) {
    // A goal that is half written must not cost the rest of the review.
    if (!(error instanceof SettingsError)) throw error;
    found.notes.push({ about: 'goals', tone: 'unclear', text: error.message });
  }
}
