import { memoize } from '../../fx/memoize';
import type { Definition, Design } from '../../game/definition';
import type { Step } from '../../game/steps';
import { allSteps } from '../../game/steps';
import { compress, keyOf } from './list';

/** A design as a learner sees it: its own key, and the keys and sizes of what it shares with others. */
export interface CardTraits {
  identity: number;
  keys: number[];
  values: number[];
}

/** An attribute with more values than this is read as a number only. */
const MOST_NAMED_VALUES = 20;
const MOST_TRAITS = 32;
/** An amount that a formula decides is taken to be this. */
const UNKNOWN_AMOUNT = 2;

const amountOf = (expr: unknown): number => (typeof expr === 'number' ? expr : UNKNOWN_AMOUNT);

/** What a step does, in few enough words that like cards share them, and how much. */
function effectOf(step: Step): [string, number] | null {
  switch (step.do) {
    case 'adjust':
      return [`${step.tracker}/${step.cards ? 'card' : (step.owner ?? 'player')}`, amountOf(step.add)];
    case 'move': {
      const from = typeof step.cards === 'string' ? null : step.cards;
      return [`${from?.zones?.join() ?? 'named'}>${step.to}`, from ? amountOf(from.count) : 1];
    }
    case 'create':
      return [`create>${step.to}`, amountOf(step.count ?? 1)];
    case 'flow':
      return [step.action, 1];
    case 'watch':
      return [step.kind, 'add' in step ? amountOf(step.add) : 1];
    case 'for_each':
      return step.players ? [step.players, 1] : null;
    default:
      return [step.do, 1];
  }
}

function effectsOf({ abilities }: Design): Map<string, number> {
  const effects = new Map<string, number>();
  for (const { kind, script } of abilities) {
    for (const [name, amount] of allSteps(script.steps).flatMap((step) => [effectOf(step) ?? []])) {
      if (amount !== undefined)
        effects.set(`${kind}/${name}`, (effects.get(`${kind}/${name}`) ?? 0) + amount);
    }
  }
  return effects;
}

/** Reads an attribute's printed value as traits. Numbers are standardised over the game's cards. */
function attributeReader(cards: Design[], name: string): (value: unknown) => [string, number][] {
  const printed = cards.flatMap(({ attributes }) =>
    Object.hasOwn(attributes, name) ? [attributes[name]] : [],
  );
  const sizes = printed.filter((value) => typeof value === 'number').map(compress);
  const mean = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  const spread = Math.sqrt(
    sizes.reduce((sum, size) => sum + (size - mean) * (size - mean), 0) / sizes.length,
  );
  const isNamed = new Set(printed.filter((value) => typeof value !== 'object')).size <= MOST_NAMED_VALUES;
  return (value) => {
    if (typeof value === 'object') return [[`${name}/varies`, 1]];
    const isNumber = typeof value === 'number';
    const named: [string, number][] = isNamed ? [[`${name}=${String(value)}`, isNumber ? 0.5 : 1]] : [];
    return isNumber && spread > 0 ? [...named, [name, (0.8 * (compress(value) - mean)) / spread]] : named;
  };
}

/** By design. They come from the definition alone, so a card that was never met is judged by its likes. */
function findCardTraits({ cards }: Definition): CardTraits[] {
  const names = new Set(cards.flatMap(({ attributes }) => Object.keys(attributes)));
  const readers = new Map([...names].map((name) => [name, attributeReader(cards, name)]));
  const all = cards.map((design): [string, number][] => [
    ...design.tags.map((tag): [string, number] => [`tag/${tag}`, 1]),
    ...Object.entries(design.attributes).flatMap(([name, value]) => readers.get(name)?.(value) ?? []),
    ...[...effectsOf(design)].map(([name, amount]): [string, number] => [name, compress(amount)]),
  ]);
  const holders = new Map<string, number>();
  for (const [name, value] of all.flat())
    holders.set(`${name}:${value}`, (holders.get(`${name}:${value}`) ?? 0) + 1);
  return all.map((traits, design) => {
    // What every card has tells none apart.
    const telling = traits
      .filter(([name, value]) => value !== 0 && holders.get(`${name}:${value}`) !== cards.length)
      .slice(0, MOST_TRAITS);
    return {
      identity: keyOf('card', cards[design].id),
      keys: telling.map(([name]) => keyOf('trait', name)),
      values: telling.map(([, value]) => value),
    };
  });
}

export const cardTraitsOf = memoize(findCardTraits);
