import { deleteReport, getReport, listReports, type ReportRow, type StoredReport } from '../../store/reports';
import type { StudyKind } from '../../workers/studies';
import { attempt, showToast } from '../widgets/toasts.svelte';
import type { ReportBody, ReportSummary } from './study-run';

export type LabReport<Kind extends StudyKind> = StoredReport<ReportSummary, ReportBody<Kind>>;

/** A game's stored reports of one kind, and the one that is open. */
export class StoredReports<Kind extends StudyKind> {
  readonly gameId: string;
  readonly kind: Kind;
  rows = $state.raw<ReportRow<ReportSummary>[]>([]);
  opened = $state.raw<LabReport<Kind>>();
  ready = $state(false);
  #wantedId: string | undefined;
  #reads = 0;

  constructor(gameId: string, kind: Kind) {
    this.gameId = gameId;
    this.kind = kind;
  }

  /** Without an id, the latest. */
  async open(id: string | undefined): Promise<void> {
    this.#wantedId = id;
    const read = ++this.#reads;
    try {
      const rows = await listReports<ReportSummary>(this.gameId, this.kind);
      const row = id === undefined ? rows[0] : rows.find((other) => other.id === id);
      const opened = row && (await getReport<ReportSummary, ReportBody<Kind>>(row.id));
      if (read !== this.#reads) return;
      this.rows = rows;
      this.opened = opened;
    } catch {
      // The store announces its own trouble, and a game can be measured without it.
    }
    this.ready = true;
  }

  /** Resolves to whether it worked. */
  remove(id: string): Promise<boolean> {
    return attempt(async () => {
      const undo = await deleteReport(id);
      const refresh = (): Promise<void> => this.open(this.#wantedId);
      showToast('Report deleted.', { undo: () => undo().then(refresh) });
      await refresh();
    });
  }
}

export const formatMoment = (time: number): string =>
  new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format(time);
