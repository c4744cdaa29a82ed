import { cellText, type ReportTable } from '../../lab/document/tables';
import { section, table } from '../text';

export const describeTable = ({ title, columns, rows }: ReportTable): ReturnType<typeof section> =>
  section(
    title,
    table([
      columns.map(({ label }) => label),
      ...rows.map((row) => row.map((cell, at) => cellText(cell, columns[at]))),
    ]),
  );
