import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReplayFile } from '../../src/files/replay';
import { Timeline } from '../../src/ui/table/timeline';
import { HIDDEN_GAMES } from '../engine/hidden-games';
import { definitionFrom } from '../support/games';

// Random play on the engine of version 0.1.0. Never record these again.
const FOLDER = 'tests/table/release-replays';

test.each(readdirSync(FOLDER))('%s, recorded with the first release, plays as it did', (file) => {
  const name = file.replace('.json', '');
  const { setup, seed, actions, result } = parseReplayFile(readFileSync(`${FOLDER}/${file}`)).replay;
  const timeline = new Timeline(definitionFrom(HIDDEN_GAMES[name] ?? name), setup, seed);
  expect(timeline.follow(actions)).toBeNull();
  expect(timeline.stateAt().result).toMatchObject(result ?? { done: false });
});
