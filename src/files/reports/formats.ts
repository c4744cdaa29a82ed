import { tablesOf, type ReportDocument } from '../../lab/document/document';
import { tablesAsCsv } from './csv';
import { documentAsHtml } from './html';
import { documentAsText } from './text';

/** The files that any report can become, by extension. `game` is the game's label. */
export const REPORT_FORMATS = {
  html: { type: 'text/html', write: documentAsHtml },
  csv: { type: 'text/csv', write: (document) => tablesAsCsv(tablesOf(document)) },
  txt: { type: 'text/plain', write: documentAsText },
} satisfies Record<string, { type: string; write: (document: ReportDocument, game: string) => string }>;
