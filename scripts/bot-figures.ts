// npm run bot-figures [-- PART...] [--scale=S] [--budget=N] [--game=ID] [--ship]: the figures of docs/bots.md. S scales the games that are
// played to measure, and not those of training. The parts are dominion, kingdoms, trained and expert.
// --ship stores each bot that is trained on a game's default setup in that game's file.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser';
import { nameOfBot, TRAINED, type BotSpec } from '../src/bots/registry';
import { resolveSetup, type Setup } from '../src/engine/setup';
import type { Definition, Strategy } from '../src/game/definition';
import { writeTrained } from '../src/game/trained-file';
import { playContest } from '../src/lab/contest';
import { runnerFor } from '../src/lab/plan';
import { train, type TrainReport } from '../src/lab/train/train';

import { definitionFrom } from '../tests/support/games';
import { EXPERT_GAMES } from './bench/expert';

const { values, positionals } = parseArgs({
  options: {
    scale: { type: 'string' },
    budget: { type: 'string' },
    game: { type: 'string' },
    ship: { type: 'boolean' },
  },
  allowPositionals: true,
});
/** Training derives its own seeds from 1. */
const MEASURING_SEED = 2025;
const INTRODUCTORY = 'cellar,market,merchant,militia,mine,moat,remodel,smithy,village,workshop';
const OTHER_KINGDOMS = [
  'artisan,bandit,bureaucrat,chapel,festival,gardens,sentry,smithy,throne_room,workshop',
  'council_room,harbinger,laboratory,library,merchant,moneylender,poacher,smithy,vassal,village',
];

const isWanted = (game: string): boolean => (values.game ?? game) === game;
const cpuSeconds = (): number => process.cpuUsage().user / 1e6;

/** The oracle's bots: play what is in hand, then buy down a list. */
function money(id: string, ...buys: [card: string, most?: number][]): Strategy {
  const discards = ['curse', 'estate', 'duchy', 'province', 'copper', 'silver'];
  const rules = [
    { choice: 'moat' },
    ...discards.map((card) => ({ choice: 'militia', card })),
    { verb: 'play_action' },
    { verb: 'play_treasures' },
    ...buys.map(([card, max_owned]) => ({ verb: 'buy', card, max_owned })),
    { verb: 'end_phase' },
  ];
  return { id, label: id, rules };
}

const BM = money('BM', ['province'], ['gold'], ['silver']);
const SMITHY1 = money('Smithy1', ['province'], ['gold'], ['smithy', 1], ['silver']);
const WITCH2 = money('Witch2', ['province'], ['witch', 2], ['gold'], ['silver']);

async function measure(
  definition: Definition,
  setup: Setup,
  bot: BotSpec,
  rival: BotSpec,
  games: number,
  target: number,
): Promise<void> {
  const scaled = 2 * Math.ceil((games * Number(values.scale ?? 1)) / 2);
  const contest = {
    bot,
    rival,
    games: scaled,
    seed: MEASURING_SEED,
    setup: resolveSetup(definition, { players: 2, ...setup }),
  };
  const { value, interval } = await playContest(definition, contest, runnerFor({ definition }));
  const figures = `${value.toFixed(3)} (${interval.map((end) => end.toFixed(2)).join(' to ')}, ${scaled} games)`;
  console.log(
    `  ${nameOfBot(bot)} v ${nameOfBot(rival)}: ${figures}, ${value >= target ? 'meets' : 'MISSES'} ${target}`,
  );
  if (value < target) process.exitCode = 1;
}

function ship(game: string, { label, rules, trained }: TrainReport['strategy']): void {
  const file = `presets/games/${game}.json`;
  const text = readFileSync(file, 'utf8');
  const strategy = { label, rules, trained: writeTrained(trained) };
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  writeFileSync(
    file,
    applyEdits(text, modify(text, ['bots', 'strategies', TRAINED], strategy, { formattingOptions })),
  );
}

async function trainAfresh(
  game: string,
  usualBudget: number,
  setup: Setup = {},
): Promise<[Definition, Strategy]> {
  const definition = definitionFrom(game);
  const games = Number(values.budget ?? usualBudget);
  const started = cpuSeconds();
  const { strategy } = await train(definition, { ...setup, games, from: null });
  const kingdom = setup.options ? ` (${String(setup.options.kingdom)})` : '';
  console.log(`${game}${kingdom}: trained on ${games} games in ${(cpuSeconds() - started).toFixed(0)} CPU s`);
  if (values.ship && !setup.options) ship(game, strategy);
  return [definition, strategy];
}

const PARTS: Record<string, () => Promise<void>> = {
  async dominion() {
    const [definition, bot] = await trainAfresh('dominion', 300_000);
    await measure(definition, {}, bot, BM, 4000, 0.95);
    await measure(definition, {}, bot, SMITHY1, 4000, 0.88);
    await measure(definition, {}, bot, WITCH2, 4000, 0.85);
    await measure(definition, {}, bot, 'strong', 1000, 0.7);
  },
  async kingdoms() {
    for (const kingdom of [INTRODUCTORY, ...OTHER_KINGDOMS]) {
      const setup = { options: { kingdom } };
      const [definition, bot] = await trainAfresh('dominion', 20_000, setup);
      await measure(definition, setup, bot, SMITHY1, 4000, 0.7);
    }
  },
  async trained() {
    for (const [game, games, rival, target] of [
      ['starforge', 200_000, 'strong', 0.7],
      ['star-realms', 60_000, 'strong', 0.7],
      ['jaipur', 8000, 'baseline', 0.6],
    ] as const) {
      if (!isWanted(game)) continue;
      const [definition, bot] = await trainAfresh(game, games);
      await measure(definition, {}, bot, rival, 1000, target);
    }
  },
  async expert() {
    for (const game of EXPERT_GAMES.filter(isWanted)) {
      const definition = definitionFrom(game);
      console.log(game);
      await measure(definition, {}, 'expert', 'strong', 100, 0.6);
    }
  },
};

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part))
    throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}, not "${part}".`);
  await PARTS[part]();
}
