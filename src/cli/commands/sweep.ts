import { sweepDocument } from '../../lab/sweep/document';
import { planSweep, valuesBetween } from '../../lab/sweep/plan';
import type { SweepGoal } from '../../lab/sweep/recommendation';
import { trustedSweep } from '../../lab/trust/trusted-studies';
import type { Arguments } from '../arguments';
import type { Command } from '../command';
import {
  COMPARE_FLAGS,
  readBound,
  readCompareSettings,
  readTrust,
  readVersion,
  withoutBot,
} from '../compare';
import { UsageError } from '../errors';
import { playStudy, readPlayArguments } from '../play';
import { deliver } from '../report';

function readValues(args: Arguments): number[] {
  const text = args.text('values');
  if (!text)
    throw new UsageError('--values is missing. Give a range or a list: --values 2..6, or --values 30,45,60.');
  const parts = text.split(text.includes('..') ? '..' : ',');
  const numbers = parts.map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (!numbers.every(Number.isFinite) || (text.includes('..') && parts.length !== 2)) {
    throw new UsageError(`--values takes FROM..TO, or numbers joined by commas, not "${text}".`);
  }
  return text.includes('..') ? valuesBetween(numbers[0], numbers[1], args.positive('step')) : numbers;
}

function readGoal(text: string | undefined): SweepGoal | undefined {
  if (text === undefined) return undefined;
  const { name, ...bounds } = readBound('goal', text);
  return { metric: name, ...bounds };
}

export const sweepCommand: Command = {
  summary: 'Vary the number at PATH, and show every figure against it',
  operands: ['GAME', 'PATH'],
  flags: {
    values: { value: 'A..B', help: 'A range, or numbers joined by commas' },
    step: { value: 'N', help: 'The step of a range (1 by default)' },
    goal: { value: 'BOUND', help: "Recommend a value for a goal, such as turns=20..30 or 'seat_gap<=0.1'" },
    ladder: { help: "Play Verify's whole ladder at each value, instead of Baseline alone" },
    ...COMPARE_FLAGS,
  },
  async run(args) {
    const { workers } = readPlayArguments(args);
    const values = readValues(args);
    const goal = readGoal(args.text('goal'));
    if (args.has('ladder') && args.has('bots'))
      throw new UsageError('--ladder plays its own bots: leave out --bots.');
    const version = await readVersion(args.operands[0]);
    const { draft, definition } = version;
    const given = await readCompareSettings(args, definition);
    const bots = args.has('ladder') ? undefined : (given.bots ?? ['baseline']);
    const settings = {
      ...given,
      ...readTrust(args, version),
      bots,
      goal,
      ...planSweep(draft, args.operands[1], values),
    };
    const report = await playStudy(trustedSweep, definition, settings, workers);
    return deliver(args, definition.label, withoutBot(report), sweepDocument(report));
  },
};
