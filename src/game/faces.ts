import type { CardFace } from './card-face';
import { compileGame, type VerbSummary } from './compile';
import type { Draft } from './draft';

export type { CardFace, VerbSummary };

/** In the file's order, even for a draft with errors. Where the game is compiled already, use its `faces`. */
export const cardFaces = (draft: Draft): CardFace[] => compileGame(draft).faces;

/** Every verb in the file's order, disabled and built-in ones too. */
export const verbSummaries = (draft: Draft): VerbSummary[] => compileGame(draft).verbs;
