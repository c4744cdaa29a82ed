import { expect, test } from 'vitest';
import { parseGameFile } from '../../src/files/game-json';
import { loadShipped } from '../../src/files/shipped';
import { compileGame } from '../../src/game/compile';
import { hashParts } from '../../src/game/hash';

const inQuotes = (game) =>
  JSON.stringify(game, (_key, value) =>
    typeof value === 'number' || typeof value === 'boolean' ? String(value) : value,
  );

test.each(['starforge', 'dominion', 'jaipur'])(
  '%s has the same rules with every number and flag in quotes',
  async (id) => {
    const game = await loadShipped(id);
    const { draft } = parseGameFile(inQuotes(game));
    expect(compileGame(draft).problems).toEqual(compileGame(game).problems);
    expect(hashParts(draft).rules).toBe(hashParts(game).rules);
  },
);

test('text that only looks like a number stays text', () => {
  const cards = {
    two: { label: '2', zone: '7', copies: '4', attributes: { rank: '2', code: '007' } },
    king: { attributes: { rank: 'K' } },
  };
  const { draft } = parseGameFile(JSON.stringify({ format_version: 1, cards }));
  expect(draft.cards.two).toEqual({ ...cards.two, copies: 4 });
});

test('copies in quotes count against the limit', () => {
  expect(parseGameFile(inQuotes({ format_version: 1, cards: { ace: { copies: 20_001 } } })).message).toMatch(
    /20,000/,
  );
});
