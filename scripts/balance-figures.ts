// npm run figures:balance -- [CASE...] [--seeds N] [--from SEED] [--proposals N] [--workers W]: spoils shipped games,
// has Balance mend them, and checks each confirmed proposal with another bot on other seeds. It also runs Balance on
// games that need no change.
import { parseArgs } from 'node:util';
import { withValues } from '../src/game/changes/numbers';
import { openVersion } from '../src/game/changes/version';
import type { Draft } from '../src/game/draft';
import type { Goal } from '../src/game/records';
import { balance } from '../src/lab/balance/balance';
import type { BalanceReport, Change } from '../src/lab/balance/report';
import { costRanges, type Range } from '../src/lab/balance/variables';
import type { GoalResult } from '../src/lab/goals/checks';
import { checkGoals } from '../src/lab/goals/goals';
import { fitBot } from '../src/lab/trust/fit-bot';
import { createNodePool } from '../src/workers/node-thread';
import { shippedGame, SPOILED_STARFORGE_COSTS } from './audit/flaws';

interface Case {
  game: string;
  /** New costs, by card. */
  spoiled?: Record<string, number>;
  /** Ranges, or by how much every cost may change. */
  vary: Range[] | number;
  goals: Goal[];
}

const EVEN_DECKS: Goal[] = [{ metric: 'deck_win_rate', min: 0.45, max: 0.55 }];
const SOUND_CARDS: Goal[] = [{ metric: 'flawed_cards', max: 0 }];

const SPOILED: Record<string, Case> = {
  starforge: {
    game: 'starforge',
    spoiled: SPOILED_STARFORGE_COSTS,
    vary: 5,
    goals: SOUND_CARDS,
  },
  duel: {
    game: 'duel',
    spoiled: { flare_rider: 2, slag_brute: 4, fenfire_drake: 5 },
    vary: 2,
    goals: EVEN_DECKS,
  },
  'co-op': {
    game: 'co-op',
    vary: [
      { path: 'cards.leaking_wall.attributes.strength', min: 1, max: 5 },
      { path: 'cards.rumour.attributes.strength', min: 1, max: 5 },
      { path: 'cards.breach.attributes.strength', min: 3, max: 8 },
      { path: 'cards.stampede.attributes.strength', min: 3, max: 8 },
      { path: 'cards.broken_pane.attributes.strength', min: 2, max: 6 },
    ],
    goals: [{ metric: 'win_rate', min: 0.35, max: 0.45 }],
  },
};
const SOUND: Record<string, Case> = {
  'sound-cards': { game: 'starforge', vary: 2, goals: SOUND_CARDS },
  'sound-decks': { game: 'duel', vary: 2, goals: [{ metric: 'deck_gap', max: 0.1 }] },
};
const CHECKING_GAMES = 6000;
const OTHER_SEEDS = 5000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '1' },
    from: { type: 'string', default: '1' },
    proposals: { type: 'string', default: '3' },
    workers: { type: 'string' },
  },
});
const pool = createNodePool(flags.workers ? Number(flags.workers) : undefined);

const describe = (goals: GoalResult[]): string =>
  goals.map(({ metric, checks }) => `${metric} ${checks[0].value?.toFixed(3)}`).join(', ');

/** Whether the goals' figures lie inside them for a bot that Balance never used, on deals that it never saw. */
async function holds(game: Draft, changes: Change[], goals: Goal[], seed: number): Promise<boolean> {
  const changed = withValues(
    game,
    changes.map(({ path, after }) => ({ path, value: after })),
  );
  const { definition } = openVersion(changed, 'The proposal');
  const own = goals.map((goal) => ({ ...goal, players: definition.players.default }));
  const report = await pool.withRunner({ definition }, async (runner) => {
    const isAudit = goals === SOUND_CARDS;
    const bot = isAudit ? undefined : (await fitBot(definition, { seed }, { runner })).strategy;
    return checkGoals({ definition }, { goals: own, bot, seed, games: CHECKING_GAMES }, { runner });
  });
  const isInside = report.goals.every(
    ({ target: { min, max }, checks: [{ value }] }) =>
      value !== null && value >= (min ?? 0) && value <= (max ?? Infinity),
  );
  console.log(`    ${isInside ? 'holds' : 'DOES NOT HOLD'}: ${describe(report.goals)}`);
  return isInside;
}

async function run(
  name: string,
  { game, spoiled = {}, vary, goals }: Case,
  seed: number,
): Promise<[Draft, BalanceReport]> {
  const costs = Object.entries(spoiled).map(([card, value]) => ({
    path: `cards.${card}.attributes.cost`,
    value,
  }));
  const draft = withValues(shippedGame(game), costs);
  const { definition } = openVersion(draft, game);
  const ranges = typeof vary === 'number' ? costRanges(draft, definition, vary) : vary;
  const before = process.cpuUsage();
  const report = await pool.withRunner({ definition }, (runner) =>
    balance(
      { definition },
      { draft, vary: ranges, goals, seed, proposals: Number(flags.proposals) },
      { runner },
    ),
  );
  const { user, system } = process.cpuUsage(before);
  const cost = `${report.progress.played} games, ${((user + system) / 1e6).toFixed(0)} CPU s`;
  console.log(
    `${name}, seed ${seed} (${cost}): ${describe(report.start?.goals ?? [])} at first, ${report.met ? 'met' : 'NOT MET'}`,
  );
  return [draft, report];
}

const tally = { proposals: 0, held: 0, sound: 0, untouched: 0 };
for (const [name, one] of Object.entries({ ...SPOILED, ...SOUND })) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (let seed = Number(flags.from); seed < Number(flags.from) + Number(flags.seeds); seed++) {
    const [draft, { proposals }] = await run(name, one, seed);
    if (name in SOUND) tally.sound++;
    if (name in SOUND && proposals.length === 0) tally.untouched++;
    for (const [at, { changes, goals, met }] of proposals.entries()) {
      const listed = changes.map(({ label, before, after }) => `${label} ${before} to ${after}`).join('; ');
      console.log(`  ${listed}: ${describe(goals)}${met ? '' : ', not confirmed'}`);
      if (!met) continue;
      tally.proposals++;
      if (await holds(draft, changes, one.goals, OTHER_SEEDS + 10 * seed + at)) tally.held++;
    }
  }
}
pool.close();
console.log(`\n${tally.held} of ${tally.proposals} confirmed proposals held.`);
console.log(`Nothing was proposed in ${tally.untouched} of ${tally.sound} runs on sound games.`);
