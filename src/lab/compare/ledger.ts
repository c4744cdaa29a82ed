import type { Sample } from '../../sim/observe/samples';
import type { Definition } from '../../game/definition';
import { sumOf } from '../math';
import { Paired, type GameSample } from '../statistics';

const NOTHING: GameSample = [0, 1];

type Result = Pick<Sample, 'outcome' | 'payoffs' | 'turns' | 'margin' | 'isSimultaneous'>;

/** The figures that follow from how one game ended, by name. */
export function resultReadings({
  outcome,
  payoffs,
  turns,
  margin,
  isSimultaneous,
}: Result): Map<string, GameSample> {
  const isTie = !outcome.unfinished && payoffs.includes(0.5);
  const readings = new Map<string, GameSample>([
    ['turns', [turns, 1]],
    ['turns_per_player', [turns, isSimultaneous ? 1 : payoffs.length]],
    ['winning_margin', margin === null ? [0, 0] : [margin, 1]],
    ['win_rate', [Number(payoffs[0] === 1), 1]],
    ['tie_rate', [Number(isTie), 1]],
    ['unfinished_rate', [Number(outcome.unfinished), 1]],
  ]);
  payoffs.forEach((payoff, seat) => {
    // Among several rivals a shared win is worth less than half.
    const share =
      payoffs.length === 2 || payoff !== 0.5 ? payoff : 1 / payoffs.filter((other) => other === 0.5).length;
    readings.set(`seats.${seat}`, [share, 1]);
  });
  return readings;
}

/** Every figure of one game, by name. Endings are counted apart, since any reason may turn up. */
function readingsOf(sample: Sample, { verbs, cards }: Definition): Map<string, GameSample> {
  const actions = sumOf(sample.verbs, (count) => count);
  const readings = resultReadings(sample)
    .set('first_bot', [sample.firstBot, 1])
    .set('actions_per_turn', [actions, sample.turns])
    .set('decision_density', [sample.legalActions, sample.decisions]);
  verbs.forEach(({ id }, verb) => {
    readings.set(`verbs.${id}`, [sample.verbs[verb], 1]);
    readings.set(`shares.${id}`, [sample.verbs[verb], actions]);
  });
  cards.forEach(({ id }, design) => {
    readings.set(`cards.${id}.taken`, [sample.taken[design], 1]);
    readings.set(`cards.${id}.played`, [sample.played[design], 1]);
  });
  return readings;
}

/** One matchup's figures under two versions. Its size does not depend on the number of games. */
export class Ledger {
  games = 0;
  private readonly columns = new Map<string, Paired>();
  private readonly reasons = new Map<string, Paired>();
  private readonly definitions: [Definition, Definition];

  constructor(before: Definition, after: Definition) {
    this.definitions = [before, after];
  }

  add(before: Sample, after: Sample): void {
    const earlier = readingsOf(before, this.definitions[0]);
    const later = before === after ? earlier : readingsOf(after, this.definitions[1]);
    this.games++;
    for (const [name, reading] of earlier) this.column(name).add(reading, later.get(name) ?? NOTHING);
    for (const [name, reading] of later) if (!earlier.has(name)) this.column(name).add(NOTHING, reading);
    for (const reason of new Set([before.outcome.reason, after.outcome.reason])) {
      const [was, now] = [before, after].map(({ outcome }): GameSample => [
        Number(outcome.reason === reason),
        1,
      ]);
      this.column(reason, this.reasons).add(was, now);
    }
  }

  column(name: string, columns = this.columns): Paired {
    let column = columns.get(name);
    if (!column) columns.set(name, (column = new Paired()));
    return column;
  }

  /** The reasons met, and the share of games that ended for one. */
  get reasonsMet(): string[] {
    return [...this.reasons.keys()];
  }

  ending(reason: string): Paired {
    return (this.reasons.get(reason) ?? new Paired()).asShareOf(this.games);
  }
}
