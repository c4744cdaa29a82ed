// What the tests that probe whole games need, as one module for `bundled`.
import { probe } from '../../src/lab/probe/probe';
import { verify } from '../../src/lab/verify/verify';
import { definitionFrom } from '../support/games';

export const probeGame = (game, settings) => probe({ definition: definitionFrom(game) }, settings);
export const verifyGame = (game, settings) => verify({ definition: definitionFrom(game) }, settings);

export { BOT_NAMES, createBot } from '../../src/bots/registry';
export { createKernelArena } from '../../src/sim/kernel-arena';
export { seatToMove } from '../../src/sim/game-loop';
