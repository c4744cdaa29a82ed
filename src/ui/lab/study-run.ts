import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { hashParts } from '../../game/hash';
import { unbuiltCards } from '../../game/unbuilt';
import type { ReportDocument } from '../../lab/document/document';
import { namesOf, type GameNames } from '../../lab/names';
import type { TrustedSettings } from '../../lab/trust/trusted-studies';
import { saveReport } from '../../store/reports';
import type { StudyKind, StudyReport, StudySettings } from '../../workers/studies';
import type { TabProps } from '../game/tabs';
import { startRun } from './run.svelte';
import { setSpareBot, spareBotOf } from './spare-bots.svelte';

/** What the list of earlier reports shows. Stored. */
export interface ReportSummary {
  text: string;
  games: number;
  seed: number;
  cancelled: boolean;
}

/** Stored beside the game as it was measured. The report holds its example games. */
export interface ReportBody<Kind extends StudyKind> {
  settings: StudySettings<Kind>;
  names: GameNames;
  report: StudyReport<Kind>;
  seconds: number;
}

export type Describe<Kind extends StudyKind> = (
  report: StudyReport<Kind>,
  names: GameNames,
  settings: StudySettings<Kind>,
) => ReportDocument;

export interface StudyRequest<Kind extends StudyKind> {
  kind: Kind;
  /** The open game's, or for a diff the earlier version's. */
  definition: Definition;
  settings: StudySettings<Kind>;
  describe: Describe<Kind>;
  /** Heads its line in the list of earlier reports. */
  label?: string;
  /** Hears of every report, partial or final, whichever screen is open. */
  onreport?: (gameId: string, settings: StudySettings<Kind>, report: StudyReport<Kind>) => Promise<void>;
}

export interface StudyState<Kind extends StudyKind> {
  settings: StudySettings<Kind>;
  names: GameNames;
  draft: Draft;
  report?: StudyReport<Kind>;
  savedAs?: string;
}

/** The studies that check their bots first, and train one if they must. */
const TRUSTING: StudyKind[] = ['verify', 'goals', 'diff', 'sweep'];

const trustSettings = ({
  game,
  compiled: { definition, faces },
}: Pick<TabProps, 'game' | 'compiled'>): TrustedSettings | null =>
  definition && {
    fitsBot: true,
    spare: spareBotOf(game.id, definition),
    unbuilt: unbuiltCards(game.draft, definition, faces),
  };

/** Runs a study under the name of its kind, and stores the report. */
export function startStudy<Kind extends StudyKind>(
  { game, compiled }: Pick<TabProps, 'game' | 'compiled'>,
  request: StudyRequest<Kind>,
): void {
  const { kind, definition, settings, describe, label, onreport } = request;
  const { draft } = game;
  const names = namesOf(definition);
  startRun<StudyState<Kind>>(game.id, kind, { settings, names, draft }, async (run) => {
    const started = performance.now();
    const checked = TRUSTING.includes(kind) && trustSettings({ game, compiled });
    const report = await run.play({ kind, definition, settings: { ...settings, ...checked } }, (partial) => {
      run.update({ report: partial });
      void onreport?.(run.gameId, settings, partial);
    });
    await onreport?.(run.gameId, settings, report);
    if (checked && 'trained' in report) {
      if (report.trained && compiled.definition) setSpareBot(run.gameId, compiled.definition, report.trained);
      delete report.trained;
    }
    const { progress, seed, status } = report;
    const cancelled = status === 'cancelled';
    run.update({ report: cancelled && progress.played === 0 ? undefined : report });
    if (progress.played === 0) return;

    const text = (label ? `${label}: ` : '') + describe(report, names, settings).summary;
    const summary: ReportSummary = { text, games: progress.played, seed, cancelled };
    const body: ReportBody<Kind> = { settings, names, report, seconds: (performance.now() - started) / 1000 };
    const hashes = hashParts(draft, compiled);
    run.update({ savedAs: await saveReport({ gameId: run.gameId, kind, hashes, summary, draft, body }) });
  });
}
