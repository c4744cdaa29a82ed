import type { Rules } from './rules';
import { PHASE, TURN_PLAYER } from '../state/fields';
import type { Table } from '../state/table';
import type { Shortfall } from '../formulas/bill';
import { isSpent, type AbilityOffer } from '../verbs/ability-offer';
import type { CompiledVerb } from '../verbs/verb';

/** What stops a verb. `no_candidate` and `cannot_finish` are about what it would be used on. */
export type Obstacle =
  | {
      kind:
        'disabled' | 'phase' | 'uses' | 'requires' | 'no_candidate' | 'filter' | 'barred' | 'cannot_finish';
    }
  | ({ kind: 'cost' } & Shortfall);

const costOf = (shortfall: Shortfall | null | undefined): Obstacle | null =>
  shortfall ? { kind: 'cost', ...shortfall } : null;

function abilityObstacle(
  table: Table,
  verb: CompiledVerb,
  offer: AbilityOffer,
  card: number,
  id: string | undefined,
): Obstacle | null {
  const obstacles = offer.abilitiesOf(table, card).flatMap((ability, index): (Obstacle | null)[] => {
    if (!offer.offers(ability) || (id !== undefined && ability.id !== id)) return [];
    table.source = table.card = card;
    if (isSpent(table, card, ability, index)) return [{ kind: 'uses' }];
    if (ability.requires && !ability.requires(table)) return [{ kind: 'requires' }];
    const cost = costOf(ability.costs.shortfall(table, card, verb.costs));
    return [cost ?? (verb.canBegin(table, card, index) ? null : { kind: 'cannot_finish' })];
  });
  return obstacles.includes(null) ? null : (obstacles[0] ?? { kind: 'filter' });
}

/**
 * Why the turn's player cannot take the verb now, or null if they can. With a card (else 0), and
 * perhaps one of its abilities, why not on that. A verb that is not about the card gives `no_candidate`.
 */
export function findObstacle(
  table: Table,
  rules: Rules,
  id: string,
  card: number,
  ability?: string,
): Obstacle | null {
  const verb = rules.verbs[table.program.indexOf('verbs', id)] as CompiledVerb | undefined;
  if (!verb) return { kind: 'disabled' };
  table.readAs(table.memory[TURN_PLAYER], 0);
  if (card !== 0 && !verb.cards?.reaches(table, card)) return { kind: 'no_candidate' };
  if (card !== 0 && !verb.cards?.passesFilter(table, card)) return { kind: 'filter' };
  table.readAs(table.memory[TURN_PLAYER], 0);
  if (!rules.phases[table.memory[PHASE]].allows[verb.index]) return { kind: 'phase' };
  if (!verb.hasUsesLeft(table)) return { kind: 'uses' };
  if (!verb.meetsRequirement(table)) return { kind: 'requires' };
  const unpaid = costOf(verb.costs.shortfall(table, 0, null));
  if (unpaid) return unpaid;
  if (card === 0 || !verb.cards) {
    if (verb.find(table, -1) >= 0) return null;
    return { kind: verb.verb.offer.kind === 'none' ? 'cannot_finish' : 'no_candidate' };
  }
  table.source = table.card = card;
  if (verb.cards.isBarred(table, card)) return { kind: 'barred' };
  const price = costOf(verb.cards.price?.shortfall(table, card, verb.costs));
  if (price) return price;
  if (verb.abilities) return abilityObstacle(table, verb, verb.abilities, card, ability);
  return verb.canBegin(table, card, 0) ? null : { kind: 'cannot_finish' };
}
