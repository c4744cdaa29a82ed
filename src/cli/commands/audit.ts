import { TRAINED } from '../../bots/registry';
import type { Definition, Trained } from '../../game/definition';
import { audit } from '../../lab/audit/audit';
import { auditDocument } from '../../lab/audit/document';
import type { Command } from '../command';
import { readBot, readGame, readPlayableGame } from '../input';
import { PLAY_FLAGS, playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';

/** Undefined leaves the choice to the audit. */
async function readTrainedBot(
  name: string | undefined,
  definition: Definition,
): Promise<Trained | undefined> {
  if (name === undefined || name === TRAINED) return undefined;
  const bot = await readBot(name, definition);
  if (typeof bot === 'object' && 'trained' in bot && bot.trained) return bot.trained;
  throw new Error(`${name} is not a trained bot. The audit needs one, for its chances of winning.`);
}

export const auditCommand: Command = {
  summary: 'Rank what is wrong: overpowered and dead cards, dead verbs, unfair seats, endless games',
  operands: ['GAME'],
  flags: {
    games: {
      value: 'N',
      help: 'About the most games to play, training included (by default, to suit the game)',
    },
    players: { value: 'P', help: "The player count (the game's usual one by default)" },
    bot: {
      value: 'BOT',
      help: "`trained`, which is the game's own trained bot or else a new one (the default), or a file from `train`",
    },
    ...PLAY_FLAGS,
    decks: { value: 'A,B', help: 'The named decks that take turns in the seats (all by default)' },
  },
  async run(args) {
    const { workers, settings } = readPlayArguments(args);
    const players = args.integer('players', 1);
    const draft = await readGame(args.operands[0]);
    const definition = await readPlayableGame(args.operands[0], draft);
    const from = await readTrainedBot(args.text('bot'), definition);
    const report = await playStudy(audit, definition, { ...settings, players, draft, from }, workers);
    return deliver(args, definition.label, report, auditDocument(report));
  },
};
