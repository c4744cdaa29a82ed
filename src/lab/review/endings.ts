// Do games end, and with a winner?
import { roundedPercent } from '../figures';
import type { Estimate } from '../report';
import { stopSentences } from '../stops';
import type { GameRecord } from '../trust/match-job';
import { adviseOnStops, SIMPLE_BOTS } from '../trust/trust';
import { shareOf } from './estimates';
import { MOST_TIES, MOST_UNFINISHED } from './limits';
import type { Figures, Findings } from './report';
import { isBorneOut, witnesses, type Case } from './witnesses';

/** Past this share of ties, good play is taken to force one, whatever the simple bots do. */
const FORCED_TIES = 0.9;

/** No side did better than another. Where several of many share the win, somebody has still lost. */
export const isTied = ({ outcome, wins }: GameRecord): boolean =>
  !outcome.unfinished && wins.length > 1 && wins.every((win) => win === wins[0]);

const unfinishedIn = (games: GameRecord[]): Estimate => shareOf(games, ({ outcome }) => outcome.unfinished);

export const endingFigures = (mirror: GameRecord[], sides: number): Figures => ({
  unfinished: unfinishedIn(mirror),
  ...(sides > 1 && { ties: shareOf(mirror, isTied) }),
});

async function judgeStalls(subject: Case, found: Findings): Promise<void> {
  const capped = subject.playtest.stopsIn(subject.mirror);
  const told = stopSentences(capped, 'Between equal bots').at(0);
  if (!told) return;
  const stalls = (games: GameRecord[], share: number): boolean =>
    unfinishedIn(games).interval[0] > share * MOST_UNFINISHED;
  // A turn that never ends, or a formula that fails, is the rules' doing whoever meets it.
  const isProof = capped.stops[0].reason !== 'turn_limit';
  // Stalls cost a bot its trust, so that cannot be asked for here. Most of the simple bots must stall too.
  async function isSeenAgain(): Promise<boolean> {
    if (subject.isTrusted) return isBorneOut(subject, stalls);
    let stalled = 0;
    for await (const games of witnesses(subject.playtest)) stalled += Number(stalls(games, 1));
    return stalled > SIMPLE_BOTS.length / 2;
  }
  if (stalls(subject.mirror, 1) && (isProof || (await isSeenAgain())))
    found.faults.push({ kind: 'stalls', message: told.text, ...adviseOnStops(capped) });
  else
    found.notes.push({ about: 'endings', tone: told.tone === 'bad' ? 'unclear' : 'note', text: told.text });
}

async function judgeTies(subject: Case, found: Findings): Promise<void> {
  const ties = (games: GameRecord[], share: number): boolean =>
    shareOf(games, isTied).interval[0] > share * MOST_TIES;
  if (!ties(subject.mirror, 1)) return;
  const { value, interval } = shareOf(subject.mirror, isTied);
  const message = `${roundedPercent(value)} of games between equal bots end in a tie.`;
  const next = 'Add a tie-break, or let the players’ scores differ by more.';
  if ((subject.isTrusted && interval[0] > FORCED_TIES) || (await isBorneOut(subject, ties)))
    found.faults.push({ kind: 'always_tied', message, next, path: 'scoring' });
  else {
    const text = `${message} Simpler bots tie less, so this may come from how the trained bot plays.`;
    found.notes.push({ about: 'endings', tone: 'unclear', text });
  }
}

export async function judgeEndings(subject: Case, found: Findings): Promise<void> {
  await judgeStalls(subject, found);
  await judgeTies(subject, found);
}
