import { probe } from '../../src/lab/probe/probe';
import { verify } from '../../src/lab/verify/verify';
import { definitionFrom } from '../support/games';

export const probeGame = (game, settings) => probe({ definition: definitionFrom(game) }, settings);
export const verifyGame = (game, settings) => verify({ definition: definitionFrom(game) }, settings);
