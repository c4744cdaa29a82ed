// npm run published [-- [--effort E] GAME...]: reviews published games and lists every fault. The figures of
// shipped ones go to published.json, which reviews are set beside. A GAME may also be a file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDraft } from '../src/game/draft';
import { setAt } from '../src/game/edits/keys';
import { PEER_FIGURES, type Peer } from '../src/lab/review/peers';
import { review } from '../src/lab/review/review';
import { CLASSICS, definitionFrom, draftOf } from '../tests/support/games';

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

function open(name: string): ReturnType<typeof definitionFrom> {
  const read = readDraft(name.endsWith('.json') ? readJson(name) : draftOf(name));
  if (!read.ok) throw new Error(`${name}: ${read.problem.message}`);
  const bot = `presets/bots/${name}.bot.json`;
  return definitionFrom(
    existsSync(bot) ? setAt(read.draft, ['bots', 'strategies', 'trained'], readJson(bot)) : read.draft,
  );
}

for (const name of positionals.length > 0 ? positionals : PUBLISHED) {
  const definition = open(name);
  const report = await review({ definition }, { effort: Number(values.effort ?? 1) });
  console.log(`${name}: ${report.trust}, with a ${report.bot?.origin} bot. ${report.reasons.join(' ')}`);
  for (const { kind, message } of report.faults) console.log(`  ${kind}: ${message}`);
  if (!PUBLISHED.includes(name) || report.trust === 'none') continue;
  const figures = PEER_FIGURES.flatMap((id) => {
    const figure = report.figures[id];
    return figure ? [[id, Number(figure.value.toFixed(2))] as const] : [];
  });
  const { sides, isOneDeal } = report;
  const peer: Peer = { label: definition.label, sides, isOneDeal, figures: Object.fromEntries(figures) };
  writeFileSync(DATA, `${JSON.stringify({ ...(readJson(DATA) as object), [name]: peer }, null, 2)}\n`);
}
