// npm run published [-- [--effort E] GAME...]: reviews published games and lists every fault. The figures of
// shipped ones go to published.json, which reviews are set beside. A GAME may also be a file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openVersion, type Version } from '../src/game/changes/version';
import { readDraft } from '../src/game/draft';
import { setAt } from '../src/game/edits/keys';
import { unbuiltCards } from '../src/game/unbuilt';
import { PEER_FIGURES, type Peer } from '../src/lab/review/peers';
import { review } from '../src/lab/review/review';
import { CLASSICS, draftOf } from '../tests/support/games';

const DATA = 'src/lab/review/published.json';
const PUBLISHED = [
  ...['star-realms', 'dominion', 'jaipur', 'love-letter', 'crazy-eights', 'kuhn-poker'],
  ...CLASSICS.map((name) => name.replace('classics/', '')),
];

const { values, positionals } = parseArgs({
  options: { effort: { type: 'string' } },
  allowPositionals: true,
});
const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/** A shipped game comes with its trained bot. */
function open(name: string): Version {
  const read = readDraft(name.endsWith('.json') ? readJson(name) : draftOf(name));
  if (!read.ok) throw new Error(`${name}: ${read.problem.message}`);
  const bot = `presets/bots/${name}.bot.json`;
  const keys = ['bots', 'strategies', 'trained'];
  return openVersion(existsSync(bot) ? setAt(read.draft, keys, readJson(bot)) : read.draft, name);
}

for (const name of positionals.length > 0 ? positionals : PUBLISHED) {
  const { draft, definition, faces } = open(name);
  const start = process.cpuUsage();
  const unbuilt = unbuiltCards(draft, definition, faces);
  const report = await review({ definition }, { effort: Number(values.effort ?? 1), unbuilt });
  const { user, system } = process.cpuUsage(start);
  const figures = PEER_FIGURES.flatMap((id) => {
    const figure = report.figures[id];
    return figure ? [[id, Number(figure.value.toFixed(2))] as const] : [];
  });
  const { trust, bot, sides, isOneDeal } = report;
  console.log(`${name}: ${trust}; ${bot?.origin ?? 'no'} bot; ${((user + system) / 1e6).toFixed(1)} CPU s`);
  console.log(
    `  ${[...figures.map((figure) => figure.join(' ')), isOneDeal ? 'one deal' : 'whole game'].join(', ')}`,
  );
  for (const { text } of [...report.doubts, ...report.notes]) console.log(`  ${text}`);
  for (const { kind, message } of report.faults) console.log(`  FAULT ${kind}: ${message}`);
  if (!PUBLISHED.includes(name) || trust === 'none') continue;
  const peer: Peer = { label: definition.label, sides, isOneDeal, figures: Object.fromEntries(figures) };
  const peers = { ...(readJson(DATA) as object), [name]: peer };
  writeFileSync(DATA, `${JSON.stringify(peers, null, 2)}\n`);
}
