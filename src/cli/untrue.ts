/* A game whose cards do not do what they say is marked before it is played, and in the report. */
import { untrueNotice } from '../game/card-face';
import { compileGame } from '../game/compile';
import type { Draft } from '../game/draft';
import type { ReportDocument } from '../lab/document/document';
import { print } from './output';

/** Of the games that this run of a command has opened. */
const notices = new Set<string>();

export async function warnOfUntrueCards(draft: Draft, { faces } = compileGame(draft)): Promise<void> {
  const notice = untrueNotice(faces);
  if (!notice || notices.has(notice)) return;
  notices.add(notice);
  await print(process.stderr, `Warning: ${notice}`);
}

export const withWarnings = (document: ReportDocument): ReportDocument => ({
  ...document,
  basis: [...notices, document.basis].join(' '),
});
