import { expect, test } from 'vitest';
import { Pace, roughDuration } from '../../src/lab/pace';

/** Each reading is seconds, games played, games planned and perhaps a share. */
function timesLeft(...readings) {
  const pace = new Pace();
  return readings.map(([seconds, played, planned, share]) =>
    pace.timeLeft({ played, planned, share }, seconds * 1000),
  );
}

test('a run says how long it needs after a second, whatever starting up took', () => {
  expect(timesLeft([9, 10, 3110], [9.1, 20, 3110], [10, 110, 3110], [40, 3110, 3110])).toEqual([
    undefined,
    undefined,
    'about 30 seconds left',
    undefined,
  ]);
});

test('a plan that grows takes longer', () => {
  expect(timesLeft([0, 100, 300], [1, 200, 300], [2, 300, 4300]).slice(1)).toEqual([
    'a few seconds left',
    'about 40 seconds left',
  ]);
});

test('the share of the work counts, where games differ in cost', () => {
  expect(timesLeft([0, 0, 1000, 0], [2, 500, 1000, 0.01])[1]).toBe('about 3 minutes left');
});

test('nothing is promised while nothing has moved', () => {
  expect(timesLeft([0, 0, 0], [5, 0, 0], [9, 0, 100])).toEqual([undefined, undefined, undefined]);
});

test.each([
  [8, 'about 10 seconds'],
  [56, 'about a minute'],
  [95, 'about 2 minutes'],
  [1000, 'about 15 minutes'],
  [7000, 'about 2 hours'],
])('%i seconds are %s', (seconds, words) => expect(roughDuration(seconds)).toBe(words));
