import { expect, test } from 'vitest';
import { audit } from '../../src/lab/audit/audit';
import { diff } from '../../src/lab/diff/diff';
import { diffFindings, diffHeadline } from '../../src/lab/diff/findings';
import { trainingStopSentences } from '../../src/lab/stops';
import { sweepFindings } from '../../src/lab/sweep/findings';
import { sweep } from '../../src/lab/sweep/sweep';
import { planSweep } from '../../src/lab/sweep/plan';
import { train } from '../../src/lab/train/train';
import { definitionFrom } from '../support/games';
import { race } from './faulty-games';

const sound = definitionFrom(race());
const broken = definitionFrom(race({ gold: 0 }));
const ALL_STOPPED = { share: 1, stops: [{ reason: 'bad_value', place: 'the card “Windfall”' }] };
const NONE_STOPPED = { games: 0, share: 0, stops: [] };
const SETTINGS = { bots: ['baseline'], games: 20 };

test('training says why its games stop, and gives no win rate from them', async () => {
  const { capped, curve, strategy } = await train(broken, { games: 500 });
  expect(capped.stops).toMatchObject(ALL_STOPPED.stops);
  expect([curve, strategy.trained.curve]).toEqual([[], []]);
  expect(trainingStopSentences(capped)[0].text).toMatch(/stopped unfinished, at the card “Windfall”: /);
  expect((await train(sound, { games: 100 })).capped).toEqual(NONE_STOPPED);
});

test('a diff says under which version games stop', async () => {
  const report = await diff(
    { definition: sound },
    { ...SETTINGS, before: sound, after: broken, changes: [] },
  );
  expect(report.capped).toMatchObject({ before: NONE_STOPPED, after: { games: 20, ...ALL_STOPPED } });
  expect(diffHeadline(report)).toBe('Most games were stopped after the change');
  expect(diffFindings(report)[0]).toMatchObject({
    tone: 'bad',
    text: expect.stringMatching(/^After the change, 20 of 20 games.*Windfall/),
  });
  expect(diffHeadline({ ...report, capped: undefined })).toMatch(/changed by more than chance/);
});

test('a sweep says at which values games stop', async () => {
  const plan = planSweep(race(), 'trackers.gold.start', [0, 1, 2]);
  const report = await sweep({ definition: sound }, { ...SETTINGS, ...plan });
  expect(report.capped).toMatchObject([ALL_STOPPED, NONE_STOPPED, NONE_STOPPED]);
  expect(sweepFindings(report)[0].text).toMatch(/^With the value 0, 20 of 20 games.*Windfall/);
});

test('an audit of a game that always stops names the cause, and judges nothing else', async () => {
  const { capped, findings, notes } = await audit({ definition: broken }, { games: 500 });
  expect(capped).toMatchObject(ALL_STOPPED);
  expect(findings).toMatchObject([{ kind: 'rule_fault', subject: 'windfall' }]);
  expect(notes.join(' ')).toMatch(/Windfall.*were not judged/);
});

test('an audit says that games end before a move', async () => {
  const { findings } = await audit({ definition: definitionFrom(race({ points: 20 })) }, { games: 500 });
  expect(findings).toMatchObject([{ kind: 'rule_fault', subject: 'twenty', path: 'endings.0' }]);
  expect(findings[0].message).toMatch(/^100% of games end before a move/);
});
