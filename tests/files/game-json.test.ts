import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGameFile } from '../../src/files/game-json';
import { parseJsonFile } from '../../src/files/json';

const GAME = {
  format_version: 1,
  label: 'Café ⚔',
  zones: {},
  cards: { ace: { label: 'Ace', copies: 4 } },
  mine: [1],
};
const TEXT = JSON.stringify(GAME, null, 2);

const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a game as people save it', () => {
  test.each([
    ['pasted', TEXT],
    ['UTF-8', utf8(TEXT)],
    ['UTF-8 with a mark', utf8(`\uFEFF${TEXT}`)],
    ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
    ['UTF-16 without a mark', utf16(TEXT)],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${TEXT.replace('"zones"', '/* none yet */ "zones"')}`],
    ['a Markdown fence', `\`\`\`json\n${TEXT}\n\`\`\`\n`],
    ['trailing commas', TEXT.replace('"copies": 4', '"copies": 4,')],
  ])('%s', (_name, input) => {
    expect(parseGameFile(input)).toEqual({ ok: true, draft: GAME });
  });

  test('with errors, it is still a draft', () => {
    const broken = { ...GAME, cards: { ace: { zone: 'nowhere', copies: 'many' } } };
    expect(parseGameFile(JSON.stringify(broken))).toEqual({ ok: true, draft: broken });
  });
});

describe('a refusal names the cause', () => {
  test.each([
    ['nothing', ' \n', /empty/],
    ['a missing comma', '{\n  "a": 1\n  "b": 2\n}', /^Line 3, column 3: a comma is missing/],
    ['curly quotes', '{ “label”: 1 }', /^Line 1, column 3: .*straight double quotes/],
    ['a no-break space', '{\n\u00a0 "a": 1}', /^Line 2, column 1: .*special space/],
    ['NaN', '{"a": NaN}', /no NaN/],
    ['a repeated key', '{"cards": {"a": 1, "a": 2}}', /“a” appears twice, inside cards/],
    ['a cut', TEXT.slice(0, TEXT.indexOf('Ace') + 2), /^Line 7, .*ends too early, inside cards\.ace\.label/],
    ['Latin-1', Buffer.from('{"label": "Café!"}', 'latin1'), /^Line 1, column 15: .*UTF-8/],
    ['an image', Buffer.from('\x89PNG\r\n', 'latin1'), /an image/],
    ['a spreadsheet', utf8('PK\x03\x04'), /spreadsheet/],
    ['a table', 'name,cost\nAce,3\n', /CSV/],
    ['a web page', '<!doctype html>', /web page/],
    ['other JSON', '{"name": "left-pad"}', /not a Verb Forge game/],
    ['a list', '[1]', /not a Verb Forge game/],
    ['a newer format', '{"format_version": 99, "cards": {}}', /^format_version: .*newer/],
    ['deep nesting', '['.repeat(100_000), /limit of 64/],
    ['a huge file', new Uint8Array(21 * 1024 * 1024), /21 MB, over the limit of 20 MB/],
  ])('%s', (_name, input, cause) => {
    expect(parseGameFile(input)).toMatchObject({ ok: false, message: expect.stringMatching(cause) });
  });

  test('a file cut at any byte is said to be cut', () => {
    const bytes = utf8(TEXT);
    for (let length = 1; length < bytes.length; length++) {
      expect(parseGameFile(bytes.subarray(0, length)).message).toMatch(/^Line \d+, column \d+: .*cut off/);
    }
  });
});

test('a key named __proto__ stays a key', () => {
  const { value } = parseJsonFile('{"__proto__": {"label": "x"}}');
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect(value.label).toBeUndefined();
});

test('plain JSON reads as JSON.parse reads it', () => {
  const agrees = (text) => expect(parseJsonFile(text)).toEqual({ ok: true, value: JSON.parse(text) });
  fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), (text) => void agrees(`[${text}]`)),
    { seed: 1 },
  );
});

test('a damaged file gives a draft or a message, never an exception', () => {
  const damage = fc.array(fc.tuple(fc.nat(TEXT.length - 1), fc.nat(255)), { maxLength: 4 });
  const answers = (changes) => {
    const bytes = utf8(TEXT);
    for (const [at, byte] of changes) bytes[at] = byte;
    const result = parseGameFile(bytes);
    return result.ok ? typeof result.draft === 'object' : result.message.length > 10;
  };
  fc.assert(fc.property(damage, answers), { seed: 1, numRuns: 1000 });
});
