import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeLinkId, parseLinkId } from '../../src/files/links/link';
import { embedPictures, extractPictures } from '../../src/files/pictures';
import { loadShippedRules } from '../../src/files/shipped';
import { canonicalGame } from '../../src/game/canonical';
import { hashParts } from '../../src/game/hash';

function linkOf(text) {
  const data = deflateSync(text).toString('base64url');
  return `link.1.${data.length}.${data}z`;
}
const gameOf = (parts) => JSON.stringify({ format_version: 1, label: 'Big', ...parts });
const entries = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`e${index}`, {}]));

test('a link gives the same game from its authored halves alone', async () => {
  const game = canonicalGame(await loadShippedRules('starforge'));
  const id = await makeLinkId(game);
  expect(id).toMatch(/^[\w.-]+z$/);
  expect(JSON.stringify(game)).toContain('"steps"');
  expect(inflateSync(Buffer.from(id.split('.')[3].slice(0, -1), 'base64url')).toString()).not.toContain(
    '"steps"',
  );
  expect(hashParts((await parseLinkId(id)).draft)).toEqual(hashParts(game));
  expect((await parseLinkId(`${id.slice(0, 70)}\n${id.slice(70)}).`)).ok).toBe(true);
});

test('pictures travel in a file, but not in a link', async () => {
  const game = { format_version: 1, cards: { ace: { label: 'Ace', image: 'abc' } } };
  const file = await embedPictures(game, async () => new Blob(['pixels'], { type: 'image/png' }));
  const { draft, pictures } = extractPictures(file);
  expect([draft, pictures[0].hash, await pictures[0].blob.text()]).toEqual([game, 'abc', 'pixels']);
  expect((await parseLinkId(await makeLinkId(file))).draft).toEqual({
    format_version: 1,
    cards: { ace: { label: 'Ace' } },
  });
  expect(extractPictures({ ...game, images: { abc: 'data:image/svg+xml;base64,AAAA' } }).pictures).toEqual(
    [],
  );
});

test('a link cut anywhere says so, and a changed one is damaged', async () => {
  const id = linkOf(gameOf({}));
  for (let end = 'link.'.length; end < id.length - 1; end++)
    expect((await parseLinkId(id.slice(0, end))).message).toMatch(/cut off/);
  expect((await parseLinkId(`${id.slice(0, 20)}AAAA${id.slice(24)}`)).message).toMatch(/damaged/);
  expect((await parseLinkId('link.2.anything')).message).toMatch(/newer Verb Forge/);
});

test.each([
  ['a bomb', () => Buffer.alloc(60 * 2 ** 20, ' '), /limit of 20 MB/],
  ['designs', () => gameOf({ cards: entries(5001) }), /card designs; the limit is 5,000/],
  ['copies', () => gameOf({ cards: { ace: { copies: 20_001 } } }), /physical cards; the limit is 20,000/],
  ['zones', () => gameOf({ zones: entries(501) }), /zones; the limit is 500/],
  ['trackers', () => gameOf({ trackers: entries(501) }), /trackers; the limit is 500/],
  ['verbs', () => gameOf({ action_definitions: entries(501) }), /verbs; the limit is 500/],
  ['nesting', () => '['.repeat(100_000), /limit of 64 levels/],
])('a link is refused by the limit on %s', async (_name, content, limit) => {
  expect((await parseLinkId(linkOf(content()))).message).toMatch(limit);
});
