import { readRecords } from '../../game/records';
import { unbuiltCards } from '../../game/unbuilt';
import { reviewDocument } from '../../lab/review/document';
import { review } from '../../lab/review/review';
import { MAX_PLAYERS } from '../../lab/settings';
import type { Command } from '../command';
import { readVersion } from '../compare';
import { PLAY_FLAGS, playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';

export const reviewCommand: Command = {
  summary: 'Judge skill, fairness, tension and choices by a trained bot, beside published games',
  operands: ['GAME'],
  flags: {
    players: { value: 'P', help: "The player count (the game's usual one by default)" },
    games: { value: 'N', help: 'The most games of any one match; training is not counted' },
    effort: { value: 'E', help: 'The budget of any training, as a multiple of the usual one' },
    ...PLAY_FLAGS,
  },
  async run(args) {
    const { workers, settings } = readPlayArguments(args);
    const method = { players: args.integer('players', 1, MAX_PLAYERS), effort: args.positive('effort') };
    const { draft, definition, faces } = await readVersion(args.operands[0]);
    const written = { goals: readRecords(draft, 'goals'), unbuilt: unbuiltCards(draft, definition, faces) };
    const wanted = { ...settings, ...method, ...written };
    const { trained, ...report } = await playStudy(review, definition, wanted, workers);
    const closing =
      trained && 'A bot was trained for this review. A game that keeps its own is reviewed sooner.';
    return deliver(args, definition.label, report, reviewDocument(report), closing);
  },
};
