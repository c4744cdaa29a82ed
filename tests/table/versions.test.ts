import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { retypeName } from '../../src/game/edits/change-name';
import { setAt } from '../../src/game/edits/keys';
import { changedPart } from '../../src/ui/table/versions';
import { draftOf } from '../support/games';

test('a card’s new name is no change to the bots, though the trained bot’s habits spell it', () => {
  const keys = ['bots', 'strategies', 'trained'];
  const bot = JSON.parse(readFileSync('presets/bots/dominion.bot.json', 'utf8'));
  const began = setAt(draftOf('dominion'), keys, setAt(bot, ['trained', 'habits'], ['Buys Smithy.']));
  const partAfter = (draft) => changedPart({ draft: began }, { draft, compiled: compileGame(draft) });
  expect(partAfter(retypeName(began, ['cards', 'smithy', 'label'])('Forge').draft)).toBeUndefined();
  expect(partAfter(setAt(began, keys, undefined))).toBe('bots');
});
