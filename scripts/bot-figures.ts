// npm run bot-figures [-- GAME...] [--scale=S] [--seed=N] [--ship | --shipped] [--expert]: the figures of docs/bots.md.
// It trains each game from nothing on the default budget, and measures the bot on other seeds. S scales the
// games that measure. --ship stores the bots in presets/bots, and --shipped measures those instead of training.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { nameOfBot, type BotSpec } from '../src/bots/registry';
import { resolveSetup } from '../src/engine/setup';
import type { Definition, Strategy } from '../src/game/definition';
import { compileStrategy } from '../src/game/strategy-file';
import { writeTrained } from '../src/game/trained-file';
import { playContest } from '../src/lab/contest';
import type { LabRunner } from '../src/lab/jobs';
import { train } from '../src/lab/train/train';
import { createNodePool } from '../src/workers/node-thread';
import { CLASSICS, definitionFrom } from '../tests/support/games';
import { kuhnExploitability } from '../tests/support/kuhn';
import { reliabilityOf } from '../tests/support/reliability';
import { measureCeiling } from './bench/yardstick';

const { values, positionals } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    ship: { type: 'boolean' },
    shipped: { type: 'boolean' },
    expert: { type: 'boolean' },
  },
  allowPositionals: true,
});
const MEASURING_SEED = 2025;
const MOST_MILLIONS = 15;
const OUTSIDE = '../shared/outside-games';

/** Big Money with one Smithy, as the oracle has it. */
const SMITHY1: Strategy = {
  id: 'Smithy1',
  label: 'Smithy1',
  rules: [
    { choice: 'moat' },
    ...['curse', 'estate', 'duchy', 'province', 'copper', 'silver'].map((card) => ({
      choice: 'militia',
      card,
    })),
    { verb: 'play_action' },
    { verb: 'play_treasures' },
    ...['province', 'gold'].map((card) => ({ verb: 'buy', card })),
    { verb: 'buy', card: 'smithy', max_owned: 1 },
    { verb: 'buy', card: 'silver' },
    { verb: 'end_phase' },
  ],
};

type Target = [rival: BotSpec, games: number, winRate: number];

/** `ID:N` is for N players. A target against `trained` is Expert's. */
const TARGETS: Record<string, Target[]> = {
  'love-letter': [['strong', 1000, 0.62]],
  'crazy-eights': [['strong', 1000, 0.57]],
  'starters/trick-taking': [['strong', 1000, 0.6]],
  draft: [],
  'draft:2': [['strong', 400, 0.7]],
  duel: [
    ['strong', 1000, 0.52],
    ['trained', 200, 0.55],
  ],
  jaipur: [
    ['strong', 400, 0.55],
    ['trained', 200, 0.55],
  ],
  starforge: [['strong', 1000, 0.68]],
  'star-realms': [['strong', 1000, 0.75]],
  dominion: [
    ['strong', 1000, 0.86],
    [SMITHY1, 1000, 0.85],
  ],
  'co-op': [['strong', 400, 0]],
  'kuhn-poker': [],
  'outside/german-whist': [
    ['strong', 1000, 0.7],
    ['trained', 200, 0.55],
  ],
  'outside/coup:2': [['strong', 1000, 0.63]],
  'outside/splendor': [['strong', 400, 0.82]],
  'outside/hearts': [['baseline', 1000, 0.75]],
  'outside/magic-duel': [['random', 1000, 0.95]],
  ...Object.fromEntries(CLASSICS.map((id: string) => [id.replace('classics/', ''), []])),
};
const CALIBRATED = ['starforge', 'star-realms', 'dominion'];

const fileOf = (game: string): string => `presets/bots/${game}.bot.json`;

async function botFor(
  game: string,
  definition: Definition,
  players: number,
  runner: LabRunner,
): Promise<Strategy> {
  if (values.shipped && existsSync(fileOf(game)))
    return compileStrategy(JSON.parse(readFileSync(fileOf(game), 'utf8')), definition, 'trained').strategy!;
  const ceiling = measureCeiling();
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const { strategy, retried } = await train(
    definition,
    { players, seed: Number(values.seed), from: null },
    { runner },
  );
  const [seconds, cpuSeconds] = [(performance.now() - started) / 1000, process.cpuUsage(cpu).user / 1e6];
  const { label, rules, trained } = strategy;
  const millions = (seconds * (ceiling + measureCeiling())) / 2e6;
  report(`as long as ${millions.toFixed(1)} million ceiling games`, millions <= MOST_MILLIONS, MOST_MILLIONS);
  console.log(
    `  ${trained.games} games in ${seconds.toFixed(0)} s (${cpuSeconds.toFixed(0)} CPU s) ${retried ?? ''}`,
  );
  console.log(
    `  its own measure: ${trained.standings?.map(({ bot, value }) => `${bot} ${value}`).join(', ')}`,
  );
  if (values.ship && !/[/:]/.test(game))
    writeFileSync(
      fileOf(game),
      `${JSON.stringify({ label, rules, trained: writeTrained(trained) }, null, 2)}\n`,
    );
  return strategy;
}

function report(figure: string, isMet: boolean, target: number | string): void {
  console.log(`  ${figure}, ${isMet ? 'meets' : 'MISSES'} ${target}`);
  if (!isMet) process.exitCode = 1;
}

async function measure(game: string, definition: Definition, runner: LabRunner): Promise<void> {
  const { sides } = definition.players;
  const { players } = resolveSetup(definition, { players: Number(game.split(':')[1]) || undefined });
  const bot = await botFor(game, definition, players, runner);
  const { network = '' } = bot.trained!;
  const play = async (player: BotSpec, rival: BotSpec, count: number): Promise<[number, string]> => {
    const games = players * Math.ceil((count * Number(values.scale)) / players);
    const contest = {
      bot: player,
      rival,
      games,
      seed: MEASURING_SEED,
      setup: resolveSetup(definition, { players }),
    };
    const { value, interval } = await playContest(definition, contest, runner);
    const range = interval.map((end) => end.toFixed(2)).join(' to ');
    return [
      value,
      `${nameOfBot(player)} v ${nameOfBot(rival)}: ${value.toFixed(3)} (${range}, ${games} games)`,
    ];
  };
  for (const [rival, games, target] of TARGETS[game]) {
    if (rival === 'trained' && !values.expert) continue;
    const expert = { id: 'expert', expert: { trained: bot.trained } };
    const [value, text] = await (rival === 'trained'
      ? play(expert, bot, games)
      : play(bot, sides === 'cooperative' ? bot : rival, games));
    const bar = sides === 'cooperative' ? (await play(rival, rival, games))[0] : target;
    report(text, value >= bar, bar);
  }
  if (game === 'kuhn-poker') {
    const gains = kuhnExploitability(definition, network);
    report(
      `a best response gains ${gains.map((gain) => gain.toFixed(3)).join(' and ')}`,
      Math.max(...gains) < 0.05,
      0.05,
    );
  }
  if (CALIBRATED.includes(game)) {
    const { brier, worstTenth } = reliabilityOf(
      definition,
      network,
      2000 * Number(values.scale),
      MEASURING_SEED,
    );
    report(`Brier ${brier.toFixed(3)}`, brier <= 0.19, 0.19);
    report(`worst tenth off by ${worstTenth.toFixed(3)}`, worstTenth <= 0.05, 0.05);
  }
}

const pool = createNodePool(2);
for (const game of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
  if (!Object.hasOwn(TARGETS, game))
    throw new Error(`The games are ${Object.keys(TARGETS).join(', ')}, not "${game}".`);
  const [id] = game.split(':');
  const outside = id.startsWith('outside/') && `${id.replace('outside', OUTSIDE)}.json`;
  console.log(game);
  if (outside && !existsSync(outside)) {
    console.log(`  Skipped: ${OUTSIDE} is absent.`);
    continue;
  }
  const definition = definitionFrom(outside ? JSON.parse(readFileSync(outside, 'utf8')) : id);
  await pool.withRunner({ definition }, (runner) => measure(game, definition, runner));
}
pool.close();
