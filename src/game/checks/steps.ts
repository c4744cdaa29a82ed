import { checkShape, sizeOf } from '../../fx/check';
import { complain, nameMistake, withName, type Place } from '../../fx/place';
import { blockOf, type Block } from '../format/blocks';
import { OFFER_BLOCKS } from '../format/offers';
import { STEP_BLOCKS, bodiesOf, type Offer, type Step } from '../steps';

const MAX_SCRIPT_SIZE = 20_000;

/** Gives the place after a step or an offer, with whatever it named. */
function checkBlock(value: Step | Offer, block: Block, place: Place): Place {
  checkShape(value, block, place);
  const name = ('as' in value ? value.as : undefined) ?? block.usualName;
  if (block.result && name !== undefined) complain(place, nameMistake(name));
  const ends = bodiesOf(value, block.fields).map(({ key, steps }) =>
    walk(steps, block.placeOf?.(key, place, value as never) ?? place),
  );
  if (block.sharesNames) return { ...place, names: new Map(ends.flatMap(({ names = [] }) => [...names])) };
  return block.result && name !== undefined ? withName(place, name, block.result) : place;
}

const walk = (steps: readonly Step[], place: Place): Place =>
  steps.reduce((at, step) => checkBlock(step, blockOf(STEP_BLOCKS, step)!, at), place);

/** Checks the ids, names and formulas of well-shaped steps, and gives the place after them. */
export function checkSteps(steps: readonly Step[], place: Place): Place {
  if (sizeOf(steps, MAX_SCRIPT_SIZE) <= MAX_SCRIPT_SIZE) return walk(steps, place);
  complain(place, `This is too large; the limit is ${MAX_SCRIPT_SIZE} parts.`);
  return place;
}

/** Gives the place in which the verb's steps begin. */
export function checkOffer(offer: Offer, place: Place): Place {
  const block = blockOf(OFFER_BLOCKS, offer)!;
  const after = checkBlock(offer, block, place);
  return block.placeOf?.('steps', after, offer as never) ?? after;
}
