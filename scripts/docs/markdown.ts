export const code = (text: unknown): string => `\`${String(text)}\``;

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

/** Text from the app, safe among Markdown. GitHub would read what lies between two dollar signs as mathematics. */
export const prose = (text: string): string => text.replace(/[*_<$]/g, '\\$&');

export const sections = (level: string, bodies: [title: string, body: string][]): string =>
  bodies.map(([title, body]) => `${level} ${title}\n\n${body}`).join('\n\n');
