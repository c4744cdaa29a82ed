import type { ReportDocument, Section } from '../document/document';
import { describeBasis } from '../document/parts';
import type { GameNames } from '../names';
import { verifyDocument } from '../verify/document';
import { reviewDocument } from './document';
import type { ReviewedReport, ReviewedSettings } from './with-verify';

const AWAITED: Section = {
  name: 'Review',
  title: 'The review comes next',
  lead: 'It starts when the quick figures below are in.',
  blocks: [],
};

/** The review stands above Verify's own sections, which keep their places as it fills in. */
export function reviewedDocument(
  report: ReviewedReport,
  names: GameNames,
  settings: ReviewedSettings,
): ReportDocument {
  const { review, status, applies } = report;
  if (!review) {
    const document = verifyDocument(report, names, settings, settings.review && status === 'running');
    if (!settings.review) return document;
    return { ...document, sections: [status === 'running' && AWAITED, null, ...document.sections] };
  }
  const { title, sections } = verifyDocument({ ...report, status: 'complete' }, names, settings, true);
  const reviewed = reviewDocument(review);
  const summary = review.status === 'complete' || !applies ? reviewed.summary : report.headline.text;
  return { title, summary, basis: describeBasis(report), sections: [...reviewed.sections, ...sections] };
}
