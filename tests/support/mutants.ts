import { Random } from '../../src/engine/chance';
import { compileGame } from '../../src/game/compile';
import { draftOf, SHIPPED } from './games';

/** Every `[holder, key]` inside a piece of JSON whose value passes the test. */
function sitesIn(holder, test) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) =>
    test(value) ? [[holder, key]] : sitesIn(value, test),
  );
}

/** Changes of the kind that a designer makes, most of which hide something that a rule reads. */
function mutationsOf(draft, one) {
  const { zones, trackers = {}, action_definitions: verbs = {}, cards } = draft;
  const zone = () => one(Object.keys(zones));
  const replace = (within, test, value) => {
    const [holder, key] = one(sitesIn(within, test)) ?? [{}];
    holder[key] = value;
  };
  const isZone = (value) => typeof value === 'string' && Object.hasOwn(zones, value);
  const holdsOne = () => ({
    count_cards: {
      zones: [zone()],
      owner: one(['player', 'left']),
      where: { is_design: { designs: [one(Object.keys(cards))] } },
    },
  });
  return [
    () => (zones[zone()].visibility = one(['nobody', 'nobody', 'owner', 'top'])),
    () => ((one(Object.values(trackers)) ?? {}).visibility = one(['nobody', 'owner'])),
    () => replace(verbs, isZone, zone()),
    () => replace(cards, isZone, zone()),
    () => replace([verbs, cards], (value) => typeof value === 'number', one([0, 1, 2, 3, 5])),
    () => ((one(Object.values(verbs)) ?? {}).requires = { expr: { [one(['>', '=='])]: [holdsOne(), 0] } }),
  ];
}

/** A shipped game with a few random changes that leave it valid, compiled. The same for the same seed. */
export function mutantOf(seed) {
  const random = new Random(seed);
  const one = (items) => items[random.below(items.length)];
  const name = SHIPPED[seed % SHIPPED.length];
  for (;;) {
    const draft = { ...draftOf(name), label: `Mutant of ${name}` };
    for (let left = 1 + random.below(3); left > 0; left--) one(mutationsOf(draft, one))();
    const { definition } = compileGame(draft);
    if (definition) return definition;
  }
}
