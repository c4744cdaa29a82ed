import { parseJsonFile } from '../../files/json';
import { previewValue } from '../../fx/preview';
import type { Command } from '../command';
import { lines } from '../text';

export const fxCommand: Command = {
  summary: 'Preview a ƒx value, written as JSON, at 2, 3 and 4 players',
  operands: ['VALUE'],
  flags: {},
  failure: () => ({ success: false }),
  async run({ operands: [text] }) {
    if (!text.trim()) throw new Error('The value is empty.');
    const parsed = parseJsonFile(text);
    if (!parsed.ok) throw new Error(`The value is not valid JSON. ${parsed.message}`);
    const answer = previewValue(parsed.value);
    if (!answer.success) throw new Error(answer.error);
    const values = Object.entries(answer.preview).map(
      ([players, value]) => `${players}p: ${JSON.stringify(value)}`,
    );
    return {
      json: answer,
      text: lines(values.join(' · '), `Compiled: ${JSON.stringify(answer.compiled)}`, answer.note || null),
    };
  },
};
