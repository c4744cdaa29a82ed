import type { ShuffleStep } from '../../game/steps';
import { Places } from '../formulas/places';
import type { StepScope } from '../compiler/scope';
import { shufflePlace } from '../state/shuffles';

export function compileShuffle({ zone, owner }: ShuffleStep, scope: StepScope): void {
  const places = new Places([zone], owner, scope);
  scope.emit((next) => (table) => {
    for (const place of places.of(table)) shufflePlace(table, place);
    return next;
  });
}
