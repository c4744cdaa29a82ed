import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { Random } from '../src/engine/chance';
import { Timeline } from '../src/ui/table/timeline';
import { makeReplayFile, versionOf } from '../src/files/replay';
import { definitionFrom, draftOf, SHIPPED } from '../tests/support/games';
import { HIDDEN_GAMES } from '../tests/engine/hidden-games';
const old = await import(/* @vite-ignore */ process.argv[2]);
const games = {
  ...Object.fromEntries(SHIPPED.map((n) => [n.replace('games/', ''), draftOf(n)])),
  ...HIDDEN_GAMES,
};
for (const f of readdirSync('/work/shared/outside-games'))
  games['outside/' + f] = JSON.parse(readFileSync('/work/shared/outside-games/' + f, 'utf8'));
const keep = ['dominion', 'jaipur', 'love-letter', 'draft', ...Object.keys(HIDDEN_GAMES)];
let total = 0,
  bad = 0;
for (const [name, draft] of Object.entries(games)) {
  const e = old.loadGame(draft),
    d = definitionFrom(draft);
  let best = null,
    fails = 0;
  const N = HIDDEN_GAMES[name] ? 40 : 4;
  for (let seed = 1; seed <= N; seed++) {
    const r = new Random(seed);
    let s = e.init({}, seed);
    const setup = s.setup,
      actions = [];
    while (!s.result.done && actions.length < 250) {
      let l = s.legalActions;
      const k = l.filter((a) => !/^end/.test(a.type));
      if (k.length && r.below(4)) l = k;
      const a = l[r.below(l.length)];
      actions.push(a);
      s = e.step({ ...s, history: [] }, a).state;
    }
    const t = new Timeline(d, setup, seed);
    const m = t.follow(actions);
    const z = (x) => JSON.stringify([x.zones, x.trackers, x.result]);
    total++;
    if (m || z(t.stateAt()) !== z(s)) {
      bad++;
      if (fails++ < 2) console.log(name, seed, m, m && actions[m.move - 1]);
      continue;
    }
    const lenient = (() => {
      let x = t.engine.init(setup, seed);
      try {
        for (const a of actions) x = t.engine.step({ ...x, history: [] }, a).state;
        return 0;
      } catch {
        return 1;
      }
    })();
    const score = lenient * 1000 + (s.result.done ? 500 : 0) - Math.abs(actions.length - 60);
    if (!best || score > best.score)
      best = {
        score,
        replay: {
          game: versionOf(draft),
          setup,
          seed,
          seats: Array(setup.players).fill('random'),
          actions,
          result: s.result.done ? { winners: s.result.winners, reason: s.result.reason } : undefined,
        },
      };
  }
  if (fails) console.log(name, fails, 'of', N);
  if (process.argv[3] && keep.includes(name)) {
    console.log(name, best.score, best.replay.actions.length, best.replay.result);
    writeFileSync(`tests/table/release-replays/${name}.json`, makeReplayFile(best.replay));
  }
}
console.log({ total, bad });
