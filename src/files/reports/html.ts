import { describePoint, layOutChart, type Chart } from '../../lab/document/chart';
import { percent, plural } from '../../lab/figures';
import { botLabel, probeFindings, type GameNames } from '../../lab/probe/findings';
import {
  cardTable,
  deckTable,
  outcomeTables,
  STRENGTH_EXPLANATION,
  strengthChart,
  trackerCharts,
  verbTable,
} from '../../lab/probe/tables';
import type { ProbeReport } from '../../lab/report';
import { cellText, type ReportTable } from '../../lab/document/tables';

const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#bb5f93', '#a88400', '#77736b'];
const DASHES = ['', '6 3', '2 3', '9 3 2 3', '12 4', '1 3'];

const STYLE = `
:root { color-scheme: light dark; --line: #8884 }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 14px/1.5 system-ui, sans-serif }
h1, h2 { font-family: Georgia, serif; margin: 1.5rem 0 .5rem } h2 { font-size: 1.15rem }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 2rem }
section { overflow-x: auto; break-inside: avoid }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .5rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
th:first-child { padding-left: 0; text-align: left } tbody th { font-weight: 400 }
svg { width: 100%; font-size: 11px } text { fill: currentColor } line { stroke: var(--line) }
.note, dl { opacity: .75; font-size: 12px } dt { float: left; margin-right: .4em; font-weight: 600 } dd { margin: 0 }`;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const each = <Item>(items: readonly Item[], write: (item: Item, index: number) => string): string =>
  items.map(write).join('');

function tableHtml({ title, columns, rows }: ReportTable): string {
  const head = each(columns, ({ label }) => `<th scope="col">${escaped(label)}</th>`);
  const body = each(rows, (row) => {
    const [name, ...cells] = row.map((cell, at) => escaped(cellText(cell, columns[at])));
    return `<tr><th scope="row">${name}</th>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>\n`;
  });
  const terms = each(columns, ({ label, explanation }) =>
    explanation ? `<dt>${escaped(label)}</dt><dd>${escaped(explanation)}</dd>` : '',
  );
  return `<section><h2>${escaped(title)}</h2><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>${terms && `<dl>${terms}</dl>`}</section>\n`;
}

function chartHtml(chart: Chart, width = 480, height = 220, note = ''): string {
  const { area, xTicks, yTicks, series } = layOutChart(chart, width, height);
  const text = (x: number, y: number, anchor: string, words: string): string =>
    `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${escaped(words)}</text>`;
  const axes =
    each(
      yTicks,
      ({ at, text: words }) =>
        `<line x1="${area.left}" x2="${area.right}" y1="${at}" y2="${at}"/>${text(area.left - 6, at, 'end', words)}`,
    ) +
    each(xTicks, ({ at, text: words }) => text(at, area.bottom + 12, 'middle', words)) +
    text((area.left + area.right) / 2, height - 8, 'middle', chart.xLabel);
  const marks = each(series, ({ label, path, points }, index) =>
    chart.joined
      ? `<path d="${path}" fill="none" stroke="${COLOURS[index]}" stroke-width="2" stroke-dasharray="${DASHES[index]}"/>`
      : each(points, (point) => {
          const name = point.anchor
            ? text(
                point.left + (point.anchor === 'start' ? 7 : -7),
                point.top,
                point.anchor,
                point.label ?? '',
              )
            : '';
          return `<circle cx="${point.left}" cy="${point.top}" r="4" fill="${COLOURS[index]}"><title>${escaped(describePoint(chart, label, point))}</title></circle>${name}`;
        }),
  );
  const legend =
    series.length > 1
      ? each(
          series,
          ({ label }, index) => `<span style="color:${COLOURS[index]}">━</span> ${escaped(label)} `,
        )
      : escaped(note);
  return `<section><h2>${escaped(chart.title)}</h2><svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(chart.title)}">${axes}${marks}</svg><p class="note">${legend}</p></section>\n`;
}

function lengthChart({ length, games }: ProbeReport): Chart[] {
  const shares = new Map(length?.counts.map(({ value, count }) => [value, count / games]));
  const shortest = Math.min(...shares.keys());
  const span = shares.size > 0 ? Math.max(...shares.keys()) - shortest + 1 : 0;
  const points = Array.from({ length: span }, (_, at) => ({
    x: shortest + at,
    y: shares.get(shortest + at) ?? 0,
  }));
  return points.length > 1
    ? [
        {
          title: 'Length',
          xLabel: 'Turns',
          format: percent,
          joined: true,
          series: [{ label: 'Games', points }],
        },
      ]
    : [];
}

/** One page with no script, that loads nothing. */
export function probeAsHtml(label: string, report: ProbeReport, names: GameNames): string {
  const { detail, games, seed, bots } = report;
  const title = escaped(`${label}: ${bots.map(({ name }) => botLabel(names, name)).join(', ')}`);
  const small = [
    ...outcomeTables(report, names).filter(({ id }) => id !== 'length'),
    detail && deckTable(detail, names),
  ];
  const strength = detail && strengthChart(detail);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head><body>
<h1>${title}</h1>
<p class="note">A Verb Forge probe of ${plural(games, 'game')}, seed ${seed}${report.status === 'complete' ? '' : ', stopped early'}. From and To bound a 95% interval.</p>
<ul>${each(probeFindings(report, names), ({ text }) => `<li>${escaped(text)}</li>`)}</ul>
<div class="grid">${each(small, (table) => (table ? tableHtml(table) : ''))}
${each([...lengthChart(report), ...(detail ? trackerCharts(detail) : [])], (chart) => chartHtml(chart))}</div>
${detail ? tableHtml(verbTable(detail)) : ''}${strength ? chartHtml(strength, 960, 420, STRENGTH_EXPLANATION) : ''}${detail?.cards.length ? tableHtml(cardTable(detail)) : ''}</body></html>
`;
}
