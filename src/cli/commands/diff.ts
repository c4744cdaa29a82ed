import { describeChanges } from '../../game/changes';
import { diffDocument } from '../../lab/diff/document';
import { namesOf } from '../../lab/names';
import { trustedDiff } from '../../lab/trust/trusted-studies';
import type { Command } from '../command';
import { COMPARE_FLAGS, readCompareSettings, readTrust, readVersion, withoutBot } from '../compare';
import { playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';

export const diffCommand: Command = {
  summary: 'Say what changed between two versions, and what it did to play',
  operands: ['GAME', 'GAME'],
  flags: {
    ...COMPARE_FLAGS,
    'seed-after': { value: 'S', help: 'Play the second version on this seed; by default both share --seed' },
    temperature: { value: 'T', help: 'Use this T instead of calibrating it on the first version' },
    'own-bots': { help: "Give each version its own bots and score, instead of the first one's" },
  },
  async run(args) {
    const { workers } = readPlayArguments(args);
    const method = {
      seedAfter: args.integer('seed-after'),
      temperature: args.positive('temperature'),
      ownBots: args.has('own-bots'),
    };
    const before = await readVersion(args.operands[0]);
    const after = await readVersion(args.operands[1]);
    const settings = {
      ...(await readCompareSettings(args, before.definition)),
      ...method,
      ...readTrust(args, before),
      before: before.definition,
      after: after.definition,
      changes: describeChanges(before, after),
    };
    const report = await playStudy(trustedDiff, before.definition, settings, workers);
    const document = diffDocument(report, namesOf(before.definition), settings);
    return deliver(args, after.definition.label, withoutBot(report), document);
  },
};
