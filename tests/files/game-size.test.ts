import { expect, test } from 'vitest';
import { makeGameFile, parseGameFile } from '../../src/files/game-json';
import { refuseLargePictures } from '../../src/files/pictures';
import { refuseOversizedGame } from '../../src/files/refusal';

const MB = 2 ** 20;
const game = (more) => ({ format_version: 1, cards: { axe: { image: 'a' } }, ...more });
const picture = (size) => ({ a: `data:image/png;base64,${'A'.repeat(size)}` });

test('pictures do not count against the game’s limit, but have their own', () => {
  expect(parseGameFile(makeGameFile(game({ images: picture(21 * MB) }))).ok).toBe(true);
  const wordy = JSON.stringify(game({ images: picture(8), notes: 'a'.repeat(21 * MB) }));
  expect(parseGameFile(wordy).message).toMatch(
    /Without its pictures the file is 21.1 MB, over the limit of 20 MB/,
  );
  expect(refuseOversizedGame(221 * MB).message).toMatch(/20 MB for a game and 200 MB for its pictures/);
  const pictures = (count) => Array(count).fill({ type: 'image/png', size: 1.5 * MB });
  expect(refuseLargePictures(pictures(99))).toBeNull();
  expect(refuseLargePictures(pictures(101)).message).toMatch(/202.1 MB, over the limit of 200 MB/);
});

test('a game that indents would take past the limit is written without them', () => {
  const draft = game({ notes: 'a'.repeat(20 * MB - 2000), list: Array(500).fill(1) });
  expect(parseGameFile(makeGameFile(draft)).draft.list).toHaveLength(500);
});
