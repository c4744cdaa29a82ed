// npm run audit:flaws -- [WORKERS [PART...]]: audits each planted flaw, each unchanged game and the control, with
// default settings. Then it misprices a game's cards all at once, applies their fixes, and audits again on another seed.
// A PART is a shipped game, a kind of finding, `unchanged`, `fixes`, `fixes:GAME`, `control`, or a game file to audit as it is.
// Naming parts runs only those, and judges no target.
import { audit } from '../../src/lab/audit/audit';
import { withValue } from '../../src/game/changes/numbers';
import type { Draft } from '../../src/game/draft';
import type { Finding } from '../../src/lab/audit/report';
import { createNodePool } from '../../src/workers/node-thread';
import { definitionFrom } from '../../tests/support/games';
import { CONTROL } from './control';
import { FLAWS, plant, readJson, shippedGame, type Flaw } from './flaws';

const TOP = 3;
const CONTROL_SEEDS = 20;
const FRESH_SEED = 2;
/** The share of each that must succeed. */
const TARGETS = { 'Flaws found': 0.9, 'Mispriced cards mended': 0.8, 'Controls with no finding': 0.85 };

const pool = createNodePool(process.argv[2] ? Number(process.argv[2]) : undefined);
const only = process.argv.slice(3);
const isWanted = (...names: string[]): boolean =>
  only.length === 0 || names.some((name) => only.includes(name));
const outcomes: [keyof typeof TARGETS, boolean][] = [];

async function findingsOf(name: string, draft: Draft, seed?: number): Promise<Finding[]> {
  const subject = { definition: definitionFrom(draft) };
  const before = process.cpuUsage();
  const { findings, progress, trust } = await pool.withRunner(subject, (runner) =>
    audit(subject, { seed, draft }, { runner }),
  );
  const { user, system } = process.cpuUsage(before);
  const found = findings.map(({ kind, subject: id }) => `${kind} ${id}`).join(', ') || 'nothing';
  const cost = `${progress.played} games, ${((user + system) / 1e6).toFixed(0)} CPU s`;
  console.log(`${name} (${cost}, trust ${trust}): ${found}`);
  return findings;
}

const isFindingOf = (flaw: Flaw, { kind, subject }: Finding): boolean =>
  kind === flaw.kind && subject === flaw.subject;

async function tryFlaw(flaw: Flaw, unchanged: Finding[]): Promise<void> {
  const isIt = (finding: Finding): boolean => isFindingOf(flaw, finding);
  const findings = await findingsOf(`${flaw.game}, ${flaw.what}`, plant(flaw));
  const ofKind = findings.filter(({ kind }) => kind === flaw.kind);
  const isFound = ofKind.slice(0, TOP).some(isIt) && !unchanged.some(isIt);
  outcomes.push(['Flaws found', isFound]);
  console.log(isFound ? '  found' : '  MISSED');
}

async function tryFixes(game: string): Promise<void> {
  const ofCards = FLAWS.filter((flaw) => flaw.game === game && flaw.kind.endsWith('_card'));
  const flaws = [...new Map(ofCards.map((flaw) => [flaw.subject, flaw])).values()];
  if (flaws.length === 0) return;
  const edits = Object.fromEntries(flaws.flatMap((flaw) => Object.entries(flaw.edits)));
  const draft = plant({ game, edits });
  const findings = await findingsOf(`${game}, ${flaws.map(({ what }) => what).join(', ')}`, draft);
  const fixes = flaws.map((flaw) => findings.find((finding) => isFindingOf(flaw, finding))?.fix);
  const mended = fixes.reduce((game, fix) => (fix ? withValue(game, fix.path, fix.value) : game), draft);
  const after = await findingsOf(`${game}, mended`, mended, FRESH_SEED);
  flaws.forEach(({ subject }, at) => {
    const fix = fixes[at];
    const isMended = fix !== undefined && after.every((finding) => finding.subject !== subject);
    outcomes.push(['Mispriced cards mended', isMended]);
    const change = fix ? `${fix.label} ${fix.before} -> ${fix.value}` : 'no fix';
    console.log(`  ${subject}: ${change}, ${isMended ? 'mended' : 'NOT MENDED'}`);
  });
}

for (const game of new Set(FLAWS.map((flaw) => flaw.game))) {
  const unchanged = isWanted(game, 'unchanged')
    ? await findingsOf(`${game}, unchanged`, shippedGame(game))
    : [];
  for (const flaw of FLAWS)
    if (flaw.game === game && isWanted(game, flaw.kind)) await tryFlaw(flaw, unchanged);
  if (isWanted(game, 'fixes', `fixes:${game}`)) await tryFixes(game);
}
for (const file of only.filter((part) => part.endsWith('.json'))) await findingsOf(file, readJson(file));
for (let seed = 1; isWanted('control') && seed <= CONTROL_SEEDS; seed++) {
  const findings = await findingsOf(`control, seed ${seed}`, CONTROL, seed);
  outcomes.push(['Controls with no finding', findings.length === 0]);
}
pool.close();

for (const [name, target] of Object.entries(TARGETS)) {
  const all = outcomes.filter(([other]) => other === name);
  const good = all.filter(([, isGood]) => isGood).length;
  if (all.length > 0) console.log(`${name}: ${good} of ${all.length}.`);
  if (only.length === 0 && good < target * all.length) process.exitCode = 1;
}
