import type { Draft } from '../game/draft';
import { database, newId, transact, type ReportRow, type Undo } from './database';
import { stowWeights, withWeights } from './weights';

export type { ReportRow };

/** `summary` is what a list shows; `draft` is the game as it was measured. Each kind has its own shapes. */
export interface StoredReport<Summary = unknown, Body = unknown> extends ReportRow<Summary> {
  draft: Draft;
  body: Body;
}

const { reports, contents } = database;

function put({ draft, body, ...row }: StoredReport): Promise<void> {
  return transact('rw', async () => {
    await reports.put(row);
    await contents.put({ id: row.id, gameId: row.gameId, draft: await stowWeights(draft), body });
  });
}

export async function saveReport(report: Omit<StoredReport, 'id' | 'createdAt'>): Promise<string> {
  const id = newId('report');
  await put({ ...report, id, createdAt: Date.now() });
  return id;
}

/** The newest first. */
export async function listReports<Summary>(gameId: string, kind: string): Promise<ReportRow<Summary>[]> {
  const rows = await transact('r', () =>
    reports
      .where('[gameId+kind+createdAt]')
      .between([gameId, kind, -Infinity], [gameId, kind, Infinity])
      .reverse()
      .toArray(),
  );
  return rows as ReportRow<Summary>[];
}

export function getReport<Summary, Body>(id: string): Promise<StoredReport<Summary, Body> | undefined> {
  return transact('r', async () => {
    const [row, content] = await Promise.all([reports.get(id), contents.get(id)]);
    if (!row || !content) return undefined;
    return { ...row, draft: await withWeights(content.draft), body: content.body } as StoredReport<
      Summary,
      Body
    >;
  });
}

export function deleteReport(id: string): Promise<Undo> {
  return transact('rw', async () => {
    const report = await getReport(id);
    if (report) await Promise.all([reports.delete(id), contents.delete(id)]);
    return async () => report && put(report);
  });
}
