// What the app's Verify button runs: the quick figures of the position score, and then the review.
import type { Definition } from '../../game/definition';
import type { VerifyReport } from '../report';
import type { RunControl, VerifySettings } from '../settings';
import type { Trusted, TrustedSettings } from '../trust/trusted-studies';
import { verify } from '../verify/verify';
import type { ReviewReport } from './report';
import { review, type ReviewSettings } from './review';

export interface ReviewedSettings extends VerifySettings, Pick<TrustedSettings, 'spare' | 'unbuilt'> {
  /** Left out, there is no review. */
  review?: ReviewSettings;
}

/** With a review, `status` and `progress` are those of both parts together. */
export interface ReviewedReport extends VerifyReport, Pick<Trusted, 'trained'> {
  review?: ReviewReport;
}

export async function verifyAndReview(
  subject: { definition: Definition },
  settings: ReviewedSettings,
  control: RunControl<ReviewedReport> = {},
): Promise<ReviewedReport> {
  const verified = await verify(subject, settings, control);
  if (!settings.review || verified.status !== 'complete') return verified;
  const both = ({ played, planned }: VerifyReport['progress']): VerifyReport['progress'] => ({
    played: verified.progress.played + played,
    planned: verified.progress.played + planned,
  });
  function joined({ trained, ...reviewed }: ReviewReport): ReviewedReport {
    const { status, progress } = reviewed;
    return { ...verified, status, progress: both(progress), review: reviewed, ...(trained && { trained }) };
  }
  const { spare, unbuilt } = settings;
  const onProgress: RunControl<ReviewReport>['onProgress'] = (progress, report) =>
    control.onProgress?.(both(progress), () => joined(report()));
  return joined(await review(subject, { ...settings.review, spare, unbuilt }, { ...control, onProgress }));
}
