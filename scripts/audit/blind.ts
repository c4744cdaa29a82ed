// npm run audit:blind -- [WORKERS [PART...]]: gives each flaw of blind-flaws.json to the built `audit` or `review`, with
// default settings. A PART is a flaw's id, game, kind or command.
// The list was fixed before its first run, so a flaw that is missed stays as it is.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AuditReport } from '../../src/lab/audit/report';
import type { ReviewReport } from '../../src/lab/review/report';
import BLIND_FLAWS from './blind-flaws.json';
import { plant } from './flaws';

const [workers, ...only] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'blind-flaws-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

function reportOf(command: string, file: string): AuditReport | ReviewReport {
  const args = ['dist/node/cli.js', command, file, '--json', ...(workers ? ['--workers', workers] : [])];
  const json = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
  return JSON.parse(json) as AuditReport | ReviewReport;
}

/** Each as `KIND` or `KIND SUBJECT`. A review names a verb only by its path. */
const namesIn = (report: AuditReport | ReviewReport): string[] =>
  'findings' in report
    ? report.findings.map(({ kind, subject }) => `${kind} ${subject}`)
    : report.faults.map(({ kind, path }) => (kind === 'dead_verb' ? `${kind} ${path?.split('.')[1]}` : kind));

const flaws = BLIND_FLAWS.filter(
  ({ id, game, kind, command }) =>
    only.length === 0 || [id, game, kind, command].some((name) => only.includes(name)),
);
let found = 0;
for (const flaw of flaws) {
  const file = join(folder, `${flaw.id}.json`);
  writeFileSync(file, JSON.stringify(plant(flaw)));
  const report = reportOf(flaw.command, file);
  const names = namesIn(report);
  const isFound = names.includes(flaw.subject ? `${flaw.kind} ${flaw.subject}` : flaw.kind);
  if (isFound) found++;
  console.log(
    `${isFound ? 'found' : 'MISSED'} ${flaw.id} (trust ${report.trust}): ${names.join(', ') || 'nothing'}`,
  );
}
console.log(`Flaws found: ${found} of ${flaws.length}.`);
