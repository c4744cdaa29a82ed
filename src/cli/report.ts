import { REPORT_FORMATS } from '../files/reports/formats';
import { documentAsText } from '../files/reports/text';
import type { ReportDocument } from '../lab/document/document';
import type { Arguments } from './arguments';
import type { Flag, Result } from './command';
import { lines } from './text';
import { withWarnings } from './untrue';
import { writeText } from './write';

export const REPORT_FLAGS = {
  csv: { value: 'FILE', help: 'Write every table as CSV', isOutput: true },
  html: { value: 'FILE', help: 'Write the report as one self-contained page', isOutput: true },
} satisfies Record<string, Flag>;

/** Writes the files that the flags ask for. `game` is the game's label, and `closing` is for the terminal alone. */
export async function deliver(
  args: Arguments,
  game: string,
  json: object,
  report: ReportDocument,
  closing?: string,
): Promise<Result> {
  const document = withWarnings(report);
  for (const extension of ['csv', 'html'] as const) {
    const path = args.text(extension);
    if (path) await writeText(path, REPORT_FORMATS[extension].write(document, game));
  }
  return { json, text: lines(documentAsText(document, game), closing && `\n${closing}`) };
}
