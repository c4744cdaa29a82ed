import type { GameNames } from '../../lab/probe/findings';
import type { ProbeReport } from '../../lab/report';
import type { ReportTable } from '../../lab/document/tables';
import { downloadText, fileStem } from '../widgets/download';
import { attempt } from '../widgets/toasts.svelte';

export const downloadCsv = (name: string, tables: ReportTable[]): Promise<boolean> =>
  attempt(async () => {
    const { tablesAsCsv } = await import('../../files/reports/csv');
    downloadText(`${fileStem(name)}.csv`, tablesAsCsv(tables), 'text/csv');
  });

export const downloadHtml = (label: string, report: ProbeReport, names: GameNames): Promise<boolean> =>
  attempt(async () => {
    const { probeAsHtml } = await import('../../files/reports/html');
    downloadText(`${fileStem(`${label} probe`)}.html`, probeAsHtml(label, report, names), 'text/html');
  });
