import * as h from '../tests/support/heavy';
import { createKernelArena } from '../src/sim/kernel-arena';
for (const a of process.argv.slice(2)) {
  const [m, s] = a.split(':');
  const d = m === 'mut' ? h.mutantOf(+s) : h.definitionFrom(h.randomGame(+s));
  try {
    m === 'conf'
      ? h.checkConformance(d, {}, { seeds: [+s], closeness: 2, bots: ['baseline'] })
      : h.checkLegality(d, +s);
  } catch (e0) {
    const e = e0.cause ?? e0;
    console.log('##', a, e0.message.slice(0, 90));
    if (typeof e.actual === 'string') {
      let i = 0;
      while (e.actual[i] === e.expected[i]) i++;
      console.log(' got ', e.actual.slice(Math.max(0, i - 120), i + 160));
      console.log(' want', e.expected.slice(Math.max(0, i - 120), i + 160));
    } else console.log(e.stack.slice(0, 900));
    console.log(
      [
        ...new Set(
          createKernelArena(d)
            .rules.offerSight.unproved.flat()
            .map((v) => v.verb.id),
        ),
      ].join(),
      d.zones.map((z) => z.id + ':' + z.visibility).join(' '),
      d.trackers.map((z) => z.id + ':' + z.visibility).join(' '),
    );
    if (m !== 'mut')
      console.log(
        JSON.stringify(
          d.verbs
            .filter((v) => ['search', 'bribe'].includes(v.id))
            .map((v) => [v.offer, v.requires, v.play_costs]),
        ),
      );
  }
}
