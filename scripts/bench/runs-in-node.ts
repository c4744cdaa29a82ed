import { BUDGETS, COST_REACH, type RunKind } from './budgets';
import { withCommandLine, type CommandLine } from './commands';
import type { Filter } from './suite';
import { againstCeiling, COST_HEADINGS, costCells, median, printRow, whole } from './yardstick';

const COMMANDS: Record<RunKind, (game: string, cli: CommandLine) => string[]> = {
  verify: (game) => ['verify', game],
  train: (game, { write }) => ['train', game, '--out', write('bot.json', {})],
  review: (game) => ['review', game],
  balance: (game) => ['balance', game, '--costs', String(COST_REACH)],
};

export function measureInNode(kind: RunKind, isWanted: Filter): Promise<void> {
  const { title, budgets } = BUDGETS[kind];
  return withCommandLine(async (cli) => {
    console.log(`\n${title}, by a fresh command on two workers`);
    printRow('', 'CPU seconds', 'peak MB', ...COST_HEADINGS);
    for (const { game, draft, aim, rounds } of budgets.filter(({ game }) => isWanted(game))) {
      const args = [...COMMANDS[kind](draft ? cli.write('game.json', draft()) : game, cli), '--workers', '2'];
      const runs = await againstCeiling(rounds, () => cli.run(...args));
      printRow(
        game,
        median(runs.map(({ cpuSeconds }) => cpuSeconds)).toFixed(1),
        whole(Math.max(...runs.map(({ peakMegabytes }) => peakMegabytes))),
        ...costCells(runs, aim),
      );
    }
  });
}
