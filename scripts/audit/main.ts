// npm run audit:flaws -- [WORKERS [GAME...]]: audits each planted flaw, each unchanged game and the control, with
// default settings. Naming games, or `control`, runs only those, and judges no target.
import { audit } from '../../src/lab/audit/audit';
import type { Finding } from '../../src/lab/audit/report';
import { createNodePool } from '../../src/workers/node-thread';
import { definitionFrom } from '../../tests/support/games';
import { CONTROL } from './control';
import { FLAWS, plant, shippedGame, type Flaw } from './flaws';

const TOP = 3;
const FLAWS_TO_FIND = 18;
const CONTROL_SEEDS = 20;
const CLEAN_CONTROLS = 17;

const pool = createNodePool(process.argv[2] ? Number(process.argv[2]) : undefined);

const only = process.argv.slice(3);
const parts = only.length > 0 ? only : [...new Set(FLAWS.map(({ game }) => game)), 'control'];

async function findingsOf(name: string, draft: object, seed?: number): Promise<Finding[]> {
  const subject = { definition: definitionFrom(draft) };
  const before = process.cpuUsage();
  const { findings, progress } = await pool.withRunner(subject, (runner) =>
    audit(subject, { seed }, { runner }),
  );
  const { user, system } = process.cpuUsage(before);
  const found = findings.map(({ kind, subject: id }) => `${kind} ${id}`).join(', ') || 'nothing';
  console.log(`${name} (${progress.played} games, ${((user + system) / 1e6).toFixed(0)} CPU s): ${found}`);
  return findings;
}

const rankOf = ({ kind, subject }: Flaw, findings: Finding[]): number =>
  findings.filter((finding) => finding.kind === kind).findIndex((finding) => finding.subject === subject) + 1;

let found = 0;
for (const game of parts.filter((part) => part !== 'control')) {
  const unchanged = await findingsOf(`${game}, unchanged`, shippedGame(game));
  for (const flaw of FLAWS.filter((one) => one.game === game)) {
    const rank = rankOf(flaw, await findingsOf(`${game}, ${flaw.what}`, plant(flaw)));
    const wasThere = rankOf(flaw, unchanged) > 0;
    const isFound = rank > 0 && rank <= TOP && !wasThere;
    found += Number(isFound);
    console.log(
      `  ${isFound ? 'found' : 'MISSED'}: ${rank > 0 ? `number ${rank} of its kind` : 'not reported'}${wasThere ? ', but reported for the unchanged game' : ''}`,
    );
  }
}

let clean = 0;
for (let seed = 1; parts.includes('control') && seed <= CONTROL_SEEDS; seed++) {
  clean += Number((await findingsOf(`control, seed ${seed}`, CONTROL, seed)).length === 0);
}
pool.close();

console.log(
  `\nFound ${found} of ${FLAWS.filter(({ game }) => parts.includes(game)).length} flaws (target ${FLAWS_TO_FIND} of ${FLAWS.length}).`,
);
if (parts.includes('control'))
  console.log(`The control had no finding in ${clean} of ${CONTROL_SEEDS} seeds (target ${CLEAN_CONTROLS}).`);
process.exitCode = only.length > 0 || (found >= FLAWS_TO_FIND && clean >= CLEAN_CONTROLS) ? 0 : 1;
