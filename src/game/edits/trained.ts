import { entriesOf, isObject } from '../../fx/json';
import type { Draft } from '../draft';
import { asList, asObject, getAt, removeAt, type Keys } from './keys';

const STRATEGIES = ['bots', 'strategies'];

const trainedIn = (draft: Draft): [id: string, strategy: Record<string, unknown>][] =>
  entriesOf(getAt(draft, STRATEGIES)).flatMap(([id, strategy]) =>
    isObject(strategy) && strategy.trained !== undefined ? [[id, strategy]] : [],
  );

/** The fields that hold a network's weights: each trained bot's, and its checkpoints'. */
export const networkFields = (draft: Draft): Keys[] =>
  trainedIn(draft)
    .flatMap(([id, { trained }]): Keys[] => {
      const keys = [...STRATEGIES, id, 'trained'];
      const checkpoints = asList(asObject(trained).checkpoints).map((_, at) => [...keys, 'checkpoints', at]);
      return [keys, ...checkpoints].map((holder) => [...holder, 'network']);
    })
    .filter((keys) => typeof getAt(draft, keys) === 'string');

/** Without all that bots have learned. A strategy that has rules of its own keeps them. */
export const untrained = (draft: Draft): Draft =>
  trainedIn(draft).reduce(
    (rest, [id, { rules }]) =>
      removeAt(rest, [...STRATEGIES, id, ...(asList(rules).length > 0 ? ['trained'] : [])]),
    draft,
  );
