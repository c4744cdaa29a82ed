import { expect, test } from 'vitest';
import { gameHref, parseRoute } from '../../src/ui/routes';

test('an address carries any id', () => {
  const route = parseRoute(gameHref('a/b', 'design', 'cards', '100% ⚔?'));
  expect(route).toEqual({ screen: 'game', id: 'a/b', tab: 'design', path: ['cards', '100% ⚔?'] });
});

test.each([
  ['', 'library'],
  ['#/', 'library'],
  ['#/games', 'unknown'],
  ['#/games/%E0%A4', 'unknown'],
])('"%s" is the %s screen', (hash, screen) => {
  expect(parseRoute(hash)).toEqual({ screen });
});
